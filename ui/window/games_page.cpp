#include "ui/window/games_page.h"

#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/language_and_look.h"
#include "ui/common/messages.h"
#include "ui/study/review_page.h"

#include <QBoxLayout>
#include <QShortcut>

namespace metro {

GamesPage::GamesPage(const WindowParts &parts, const QString &person, const QWidgetList &header)
    : m_parts(parts)
    , m_games(new GameListModel(parts.session.document(), this))
    , m_list(new GameListView(*m_games))
{
    m_games->setPerson(person);
    m_remark->setObjectName("remark");
    m_remark->setWordWrap(false);
    auto *buttons = new QVBoxLayout;
    for (QPushButton *button : {m_resume, m_review, m_print, m_erase})
        buttons->addWidget(button);
    buttons->addStretch();
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_remark);
    heading->addWidget(m_leave);
    auto *body = new QHBoxLayout;
    body->addWidget(m_list, 1);
    body->addLayout(buttons);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    layout->addLayout(body, 1);
    auto *column = new QVBoxLayout;
    m_title->setHidden(!header.isEmpty());
    for (QWidget *part : header)
        column->addWidget(part);
    column->addWidget(card, 1);
    showCentred(*this, column, {90, 60});
    setFocusProxy(m_list);
    QPushButton *opener = person.isEmpty() ? m_resume : m_review;

    connect(m_resume, &QPushButton::clicked, this, &GamesPage::resume);
    connect(m_review, &QPushButton::clicked, this, &GamesPage::review);
    connect(m_print, &QPushButton::clicked, this, &GamesPage::print);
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
    connect(m_games, &GameListModel::loaded, this, [this](const QStringList &reports) {
        for (const QString &text : reports)
            emit m_parts.session.reported(text);
        refresh();
    });
    followLanguageAndLook(this, [this] { refresh(); });
}

void GamesPage::refresh()
{
    const ListedGame *game = row() >= 0 ? &m_games->gameAt(row()) : nullptr;
    const bool hasMoves = game != nullptr && game->hasMoves();
    m_title->setText(tr("My Games"));
    m_remark->setText(m_games->isLoading() ? tr("Looking for your games…")
                                           : tr("%Ln game(s)", nullptr, m_games->rowCount()));
    m_resume->setText(game && game->isFinished ? tr("Open") : tr("Resume"));
    m_review->setText(tr("Review the game"));
    m_print->setText(tr("Print…"));
    m_erase->setText(tr("Delete…"));
    m_leave->setText(tr("Back"));
    m_resume->setEnabled(hasMoves && (!game->isOpen() || m_games->isOnTable(row())));
    m_review->setEnabled(hasMoves && (!game->kept || game->kept->snapshot.game.cursor > 0));
    m_print->setEnabled(hasMoves);
    m_erase->setEnabled(game != nullptr && !game->isOpen());
}

std::optional<SavedGame> GamesPage::moves()
{
    try {
        return m_games->movesAt(row());
    } catch (const Failure &failure) {
        messages::warn(this, failure.message());
        return std::nullopt;
    }
}

void GamesPage::resume()
{
    if (m_games->isOnTable(row())) {
        emit left();
        return;
    }
    const std::shared_ptr<const KeptGame> kept = m_games->gameAt(row()).kept;
    const std::optional<SavedGame> game = moves();
    if (!game || !m_parts.files.mayReplaceGame())
        return;
    if (kept)
        m_parts.session.document().recover(*kept);
    else
        m_parts.session.document().replace({*game});
}

void GamesPage::review()
{
    if (const std::optional<SavedGame> game = moves(); game && game->cursor > 0) {
        auto *page = new ReviewPage(*game, m_parts.session.preferences());
        m_parts.printing.printInsteadFor(*page, m_parts.printing.sheetOf(*game));
        emit pageWanted(page);
    }
}

void GamesPage::print()
{
    if (const std::optional<SavedGame> game = moves())
        m_parts.printing.preview(*game, m_games->gameAt(row()).summary.date);
}

void GamesPage::erase()
{
    const QString question = m_games->gameAt(row()).isOnRecord
                                 ? tr("Delete this game and its result? This cannot be undone.")
                                 : tr("Delete this game? This cannot be undone.");
    const QString game = m_list->currentIndex().data(Qt::AccessibleTextRole).toString();
    if (!messages::confirm(this, question + QStringLiteral("\n\n") + game, tr("&Delete")))
        return;
    try {
        m_games->erase(row());
    } catch (const Failure &failure) {
        messages::warn(this, tr("This game could not be deleted. %1").arg(failure.message()));
    }
    refresh();
}

} // namespace metro
