#include "ui/panels/status_line.h"

#include "core/game/refusal_text.h"
#include "core/text/languages.h"
#include "ui/common/language_and_look.h"

#include <QVBoxLayout>

namespace metro {

StatusLine::StatusLine(BoardView &board, QWidget *parent)
    : FittedLabel(Face::OnGround, RecentMoves::rowsInColumn + 0.5, parent)
    , m_board(board)
    , m_turn(board.turn())
    , m_announcer(new TableAnnouncer(board, this))
    , m_moves(new RecentMoves(board))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 3);
    layout->addWidget(m_moves);
    connect(&m_turn, &TurnController::changed, this, &StatusLine::refresh);
    connect(&board.boardScene(), &BoardScene::pointingChanged, this, &StatusLine::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void StatusLine::setQuiet(bool quiet)
{
    m_quiet = quiet;
    m_announcer->setQuiet(quiet);
    refresh();
}

void StatusLine::refresh()
{
    const std::optional<Refusal> refusal = m_turn.refusal();
    const Viewer reader = refusal ? m_turn.reader() : Viewer();
    const InLanguage theirs(reader.language);
    setLarge(reader.hasLargeText);
    const QString message =
        refusal ? RefusalText::of(*refusal) : m_board.boardScene().pointedDescription();
    setText(message);
    m_moves->setVisible(message.isEmpty() && !m_quiet);
}

} // namespace metro
