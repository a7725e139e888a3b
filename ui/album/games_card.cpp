#include "ui/album/games_card.h"

#include "core/model/library.h"
#include "core/storage/library/games.h"
#include "core/text/job_text.h"
#include "ui/album/game_list_view.h"
#include "ui/common/language_and_look.h"
#include "ui/common/messages.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace metro {

GamesCard::GamesCard(Library &library, const GameDocument &document, const QString &person)
    : m_library(library)
    , m_games(new GameListModel(library, document, person, Shelf::All, this))
    , m_list(new GameListView(*m_games))
{
    auto *tabs = new WrappingRow;
    for (const Shelf shelf : allShelves) {
        QPushButton *tab =
            panelButton("shelf" + QByteArray::number(static_cast<int>(shelf)), ButtonRole::Tab);
        tab->setCheckable(true);
        tab->setChecked(shelf == Shelf::All);
        m_tabs.addButton(tab, static_cast<int>(shelf));
        tabs->add(tab);
    }
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(false);
    auto *buttons = new WrappingRow;
    buttons->add(m_remark);
    buttons->addStretch();
    for (QPushButton *button : {m_erase, m_print, m_review, m_resume})
        buttons->add(button);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(tabs);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(&m_tabs, &QButtonGroup::idToggled, this, [this](int /*shelf*/, bool isOn) {
        if (isOn)
            showPerson(m_games->person());
    });
    connect(m_resume, &QPushButton::clicked, this, &GamesCard::open);
    connect(m_review, &QPushButton::clicked, this, [this] { emit reviewWanted(game()); });
    connect(m_print, &QPushButton::clicked, this, [this] {
        const Series *series = m_games->seriesAt(row());
        const bool isWhole = series != nullptr && !series->games.empty();
        emit printWanted(Game(isWhole ? series->games.back() : game()), isWhole);
    });
    connect(m_erase, &QPushButton::clicked, this, &GamesCard::erase);
    // Not activated(): on some desktops that is a single click, which must only choose the row.
    connect(m_list, &QListView::doubleClicked, m_resume, &QPushButton::click);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Delete}) {
        auto *shortcut = new QShortcut(key, m_list, key == Qt::Key_Delete ? m_erase : m_resume,
                                       &QPushButton::click, Qt::WidgetShortcut);
        shortcut->setAutoRepeat(false);
    }
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GamesCard::refresh);
    connect(m_games, &GameListModel::modelReset, this, &GamesCard::refresh);
    connect(m_games, &GameListModel::dataChanged, this, &GamesCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

QWidget *GamesCard::list() const
{
    return m_list;
}

int GamesCard::row() const
{
    return m_list->currentIndex().row();
}

void GamesCard::showPerson(const QString &person)
{
    m_games->choose(QString(person), static_cast<Shelf>(m_tabs.checkedId()));
}

void GamesCard::open()
{
    if (const Series *series = m_games->seriesAt(row()))
        emit seriesWanted(Series(*series));
    else
        emit resumeWanted(m_games->idAt(row()));
}

void GamesCard::refresh()
{
    const QStringList shelves{tr("All games"), tr("Unfinished"), tr("Duels"),
                              tr("Together"),  JobText::works(), tr("Daily deals")};
    for (int shelf = 0; shelf < shelves.size(); ++shelf)
        m_tabs.button(shelf)->setText(shelves[shelf]);
    const Game *game = m_games->gameAt(row());
    const bool hasMoves = game != nullptr && game->hasMoves;
    m_remark->setText(m_games->isLoading() ? tr("Looking for your games…")
                                           : tr("%Ln in this list", nullptr, m_games->rowCount()));
    m_resume->setText(m_games->isOpen(row()) ? tr("Continue") : tr("Open"));
    m_review->setText(tr("Review"));
    m_print->setText(tr("Print…"));
    m_erase->setText(tr("Delete…"));
    m_resume->setEnabled(hasMoves);
    // The games of a series are reviewed from its own page.
    m_review->setEnabled(hasMoves && game->save.cursor > 0 && !game->save.job
                         && m_games->seriesAt(row()) == nullptr);
    m_print->setEnabled(hasMoves);
    m_erase->setEnabled(row() >= 0 && !m_games->isOnTable(row())
                        && !m_games->isOnOtherTable(row()));
}

void GamesCard::erase()
{
    const Game *game = m_games->gameAt(row());
    QString id = m_games->idAt(row());
    QString question = tr("Delete this game? This cannot be undone.");
    if (const Series *series = m_games->seriesAt(row());
        series != nullptr && !series->games.empty()) {
        id = series->games.front().save.id;
        question = tr("Delete this series, with all its games? This cannot be undone.");
    } else if (game != nullptr && !game->isFinished() && game->counts().medal) {
        question = tr("Delete your first attempt at this deal? Another try earns no medal. This "
                      "cannot be undone.");
    } else if (game && game->reward) {
        question = tr("Delete this duel? The rating and the stars are then worked out without it. "
                      "This cannot be undone.");
    }
    const QString words = m_list->currentIndex().data(Qt::AccessibleTextRole).toString();
    if (messages::confirm(this, question + QStringLiteral("\n\n") + words, tr("&Delete")))
        m_library.write([id](Database &db) { library::deleteGame(db, id); });
}

} // namespace metro

#include "moc_games_card.cpp"
