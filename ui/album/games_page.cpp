#include "ui/album/games_page.h"

#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/language_and_look.h"
#include "ui/common/messages.h"

#include "core/model/library.h"
#include "core/storage/library/games.h"
#include "ui/common/wrapping_row.h"
#include <QBoxLayout>
#include <QShortcut>

namespace metro {

GamesPage::GamesPage(Library &library, const GameDocument &document, const QString &person,
                     const QWidgetList &header)
    : m_library(library)
    , m_games(new GameListModel(library, document, person, this))
    , m_list(new GameListView(*m_games))
{
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(false);
    auto *buttons = new WrappingRow;
    for (QPushButton *button : {m_resume, m_review, m_print, m_erase})
        buttons->add(button);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addStretch();
    heading->addWidget(m_remark);
    heading->addWidget(m_leave);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    auto *column = new QVBoxLayout;
    m_title->setHidden(!header.isEmpty());
    for (QWidget *part : header)
        column->addWidget(part);
    column->addWidget(card, 1);
    showCentred(*this, column, {90, 60});
    setFirstFocus(m_list);
    QPushButton *opener = person.isEmpty() ? m_resume : m_review;

    connect(m_resume, &QPushButton::clicked, this,
            [this] { emit resumeWanted(m_games->idAt(row())); });
    connect(m_review, &QPushButton::clicked, this, [this] { emit reviewWanted(game()); });
    connect(m_print, &QPushButton::clicked, this, [this] { emit printWanted(game()); });
    connect(m_erase, &QPushButton::clicked, this, &GamesPage::erase);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    // Not activated(): on some desktops that is a single click, which must only choose the row.
    connect(m_list, &QListView::doubleClicked, opener, &QPushButton::click);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Delete}) {
        auto *shortcut = new QShortcut(key, m_list, key == Qt::Key_Delete ? m_erase : opener,
                                       &QPushButton::click, Qt::WidgetShortcut);
        shortcut->setAutoRepeat(false);
    }
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GamesPage::refresh);
    connect(m_games, &GameListModel::modelReset, this, &GamesPage::refresh);
    connect(m_games, &GameListModel::dataChanged, this, &GamesPage::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void GamesPage::refresh()
{
    const Game *game = m_games->gameAt(row());
    const bool hasMoves = game != nullptr && game->hasMoves;
    m_title->setText(tr("My Games"));
    m_remark->setText(m_games->isLoading() ? tr("Looking for your games…")
                                           : tr("%Ln game(s)", nullptr, m_games->rowCount()));
    m_resume->setText(game && game->isFinished() ? tr("Open") : tr("Resume"));
    m_review->setText(tr("Review the game"));
    m_print->setText(tr("Print…"));
    m_erase->setText(tr("Delete…"));
    m_leave->setText(tr("Back"));
    m_resume->setEnabled(hasMoves);
    m_review->setEnabled(hasMoves && game->save.cursor > 0);
    m_print->setEnabled(hasMoves);
    m_erase->setEnabled(row() >= 0 && !m_games->isOnTable(row())
                        && !m_games->isOnOtherTable(row()));
}

void GamesPage::erase()
{
    const Game *game = m_games->gameAt(row());
    QString question = tr("Delete this game? This cannot be undone.");
    if (game && game->isFinished() && game->origin.kind == Origin::Kind::Series)
        question = tr("This game is part of a series. Delete the whole series, with all its games? "
                      "This cannot be undone.");
    else if (game != nullptr && !game->isFinished() && game->counts().medal)
        question = tr("Delete your first attempt at this deal? Another try earns no medal. This "
                      "cannot be undone.");
    else if (game && game->reward)
        question = tr("Delete this duel? The rating and the stars are then worked out without it. "
                      "This cannot be undone.");
    const QString id = m_games->idAt(row());
    const QString words = m_list->currentIndex().data(Qt::AccessibleTextRole).toString();
    if (messages::confirm(this, question + QStringLiteral("\n\n") + words, tr("&Delete")))
        m_library.write([id](Database &db) { library::deleteGame(db, id); });
}

} // namespace metro
