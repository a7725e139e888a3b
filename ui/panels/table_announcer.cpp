#include "ui/panels/table_announcer.h"

#include "core/game/refusal_text.h"
#include "core/text/advice_text.h"
#include "core/text/languages.h"
#include "core/text/spoken_text.h"
#include "ui/common/speech.h"

namespace metro {

TableAnnouncer::TableAnnouncer(BoardView &board, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_turn(board.turn())
    , m_table(board.turn().table())
{
    board.installEventFilter(this);
    connect(&m_table, &PublicTable::positionChanged, this, [this] { m_toldHand.reset(); });
    connect(&m_table, &PublicTable::movePlayed, this, &TableAnnouncer::tellMove);
    connect(&m_table, &PublicTable::jumped, this, [this] { m_hasJumped = true; });
    connect(&m_turn, &TurnController::changed, this, &TableAnnouncer::catchUpSoon);
    connect(&m_turn, &TurnController::adviceShown, this, &TableAnnouncer::tellAdvice);
    connect(&m_turn, &TurnController::refused, this, [this](Refusal refusal) {
        const InLanguage theirs(m_turn.reader().language);
        say(RefusalText::of(refusal));
    });
    connect(&board, &BoardView::asked, this, &TableAnnouncer::answer);
}

bool TableAnnouncer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // Coming back from another page, a listener needs to hear where the game stands.
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        m_hasJumped = true;
        m_toldHand.reset();
        catchUpSoon();
    }
    return false;
}

void TableAnnouncer::say(const QString &sentence)
{
    speak(&m_board, sentence);
}

TableAnnouncer::HandState TableAnnouncer::handState() const
{
    return {m_turn.isConcealed(), m_turn.canAct(), m_turn.pickedSlot(), m_turn.turns()};
}

void TableAnnouncer::tellMove()
{
    const InLanguage theirs(m_turn.reader().language);
    // An earlier receiver of movePlayed() may already have put a new game on the table.
    if (m_table.cursor() == 0)
        return;
    const Narrator narrator(m_table.players());
    const Position &now = m_table.position();
    const Position &before = m_table.positionBefore(m_table.cursor() - 1);
    say(narrator.fullMove(before, m_table.moveAt(m_table.cursor() - 1)));
    say(now.isOver() ? narrator.scores(now)
                     : SpokenText(m_table.players()).changedScores(before, now));
    // A computer's turn is not announced, since its move will be.
    if (!m_quiet && !now.hasDrawn() && (now.isOver() || !m_table.isComputersTurn()))
        say(narrator.headline(now));
}

void TableAnnouncer::tellAdvice()
{
    const InLanguage theirs(m_turn.reader().language);
    const std::optional<Advice> &advice = m_turn.advice();
    if (!advice || m_quiet)
        return;
    // The hint already names the tile that it picks and turns, so the hand is not announced again.
    m_toldHand = handState();
    say(SpokenText::hint(AdviceText(m_table.players()).advice(*advice)));
}

void TableAnnouncer::catchUpSoon()
{
    if (!std::exchange(m_isBehind, true))
        QMetaObject::invokeMethod(this, &TableAnnouncer::catchUp, Qt::QueuedConnection);
}

void TableAnnouncer::catchUp()
{
    const InLanguage theirs(m_turn.reader().language);
    m_isBehind = false;
    if (std::exchange(m_hasJumped, false) && !m_quiet) {
        const Narrator narrator(m_table.players());
        const Position &position = m_table.position();
        say(SpokenText::tilesLaid(position));
        if (position.tilesLaid() > 0)
            say(narrator.scores(position));
        say(narrator.headline(position, m_table.resigned()));
    }
    if (const auto told = std::exchange(m_toldHand, handState()); told != m_toldHand)
        tellHand(told);
}

void TableAnnouncer::tellHand(const std::optional<HandState> &told)
{
    if (m_turn.isConcealed())
        say(SpokenText::faceDown());
    if (!m_turn.canAct())
        return;
    // A secret hand is not read out unasked, because the other players would hear it.
    if (m_turn.keepsSecrets()) {
        if (told && told->isConcealed)
            say(SpokenText::faceUp());
        if (!std::exchange(m_hasToldKey, true))
            say(SpokenText::howToHearTheHand());
        return;
    }
    say(SpokenText::tileInHand(m_turn.tiles(), m_turn.pickedSlot(), m_turn.turns()));
    if (m_turn.needsLastResort())
        say(SpokenText::lastResort());
    else if (m_turn.legalSquares().empty())
        say(SpokenText::noLegalSquare());
}

void TableAnnouncer::answer(BoardView::Question question)
{
    const InLanguage theirs(m_turn.reader().language);
    const Narrator narrator(m_table.players());
    switch (question) {
    case BoardView::Question::Hand: readHand(); break;
    case BoardView::Question::LastMoves: readLastMoves(); break;
    case BoardView::Question::Standing:
        say(narrator.scores(m_table.position()));
        say(SpokenText::pile(m_table.position()));
        say(narrator.headline(m_table.position(), m_table.resigned()));
        break;
    }
}

void TableAnnouncer::readHand()
{
    const Hand hand = m_turn.canAct() ? m_turn.tiles() : m_turn.knowledge().hand;
    if (hand.empty()) {
        say(m_turn.isConcealed() ? SpokenText::faceDown() : SpokenText::noTile());
        return;
    }
    // The picked tile comes first.
    for (int step = 0; step < hand.size(); ++step) {
        say(SpokenText::tileInHand(hand, (m_turn.pickedSlot() + step) % hand.size(),
                                   step == 0 ? m_turn.turns() : 0));
    }
}

void TableAnnouncer::readLastMoves()
{
    if (m_quiet)
        return;
    if (m_table.cursor() == 0)
        say(SpokenText::tilesLaid(m_table.position()));
    int first = m_table.cursor();
    for (int tiles = 0; first > 0 && tiles < m_table.position().playerCount();)
        tiles += m_table.moveAt(--first).isDraw ? 0 : 1;
    const Narrator narrator(m_table.players());
    for (int index = first; index < m_table.cursor(); ++index)
        say(narrator.fullMove(m_table.positionBefore(index), m_table.moveAt(index)));
}

} // namespace metro
