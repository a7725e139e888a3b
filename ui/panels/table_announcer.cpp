#include "ui/panels/table_announcer.h"

#include "core/game/refusal_text.h"
#include "core/text/languages.h"
#include "core/text/spoken_text.h"
#include "core/text/table_text.h"
#include "ui/common/speech.h"
#include "ui/panels/hint_panel.h"

namespace metro {

TableAnnouncer::TableAnnouncer(BoardView &board, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_turn(board.turn())
    , m_table(board.turn().table())
{
    board.installEventFilter(this);
    connect(&m_table, &PublicTable::positionChanged, this, [this] {
        m_toldHand.reset();
        m_readTile.reset();
    });
    connect(&m_table, &PublicTable::movePlayed, this, &TableAnnouncer::tellMove);
    connect(&m_table, &PublicTable::jumped, this, [this] { m_hasJumped = true; });
    connect(&m_turn, &TurnController::changed, this, &TableAnnouncer::catchUpSoon);
    connect(&m_turn, &TurnController::adviceShown, this, &TableAnnouncer::tellAdvice);
    connect(&m_turn, &TurnController::refused, this, [this](Refusal refusal) {
        const InLanguage theirs(m_turn.reader().language);
        say(RefusalText::of(refusal));
    });
    connect(&m_turn, &TurnController::proposed, this, [this] {
        const InLanguage theirs(m_turn.reader().language);
        say(SpokenText::askAgain());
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

SpokenText TableAnnouncer::wordsAt(const Position &position, Seat you) const
{
    return m_table.job() ? SpokenText(m_table.playersAt(position), you, false, m_table.job())
                         : m_board.wordsFor(you);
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
    const Position &now = m_table.position();
    const Position &before = m_table.positionBefore(m_table.cursor() - 1);
    const SeatSet people = m_table.people();
    const SpokenText words = wordsAt(before, people.size() == 1 ? people.first() : nobody);
    say(words.move(before, m_table.moveAt(m_table.cursor() - 1)));
    if (m_tellsScores)
        say(now.isOver() ? words.standing(now) : words.changedScores(before, now));
    // A computer's turn is not announced, since its move will be.
    if (!m_quiet && !now.hasDrawn() && (now.isOver() || !m_table.isComputersTurn()))
        say(TableText(m_table.players()).heading(now));
}

void TableAnnouncer::tellAdvice()
{
    const InLanguage theirs(m_turn.reader().language);
    const std::optional<Advice> &advice = m_turn.advice();
    if (!advice || m_quiet)
        return;
    // The hint already names the tile that it picks and turns, so the hand is not announced again.
    m_toldHand = handState();
    say(SpokenText::hint(wordsOfHint(m_table, *advice)));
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
        if (const std::optional<Job> &job = m_table.job())
            say(JobText(*job).task());
        if (position.tilesLaid() > 0)
            say(wordsAt(position).standing(position));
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
    if (!std::exchange(m_hasToldHowToPlay, true))
        say(SpokenText::howToPlay());
    // A secret hand is not read out unasked, because the other players would hear it.
    if (m_turn.keepsSecrets()) {
        if (told && told->isConcealed)
            say(SpokenText::faceUp());
        if (!std::exchange(m_hasToldKey, true))
            say(SpokenText::howToHearTheHand());
        return;
    }
    // The squares say what a tile does, so it is read only when it has been picked or turned.
    if (told && told->canAct)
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
    case BoardView::Question::SquareInDetail: readSquare(); break;
    case BoardView::Question::WhyNoTurning: say(SpokenText::noTurning()); break;
    case BoardView::Question::NextTileLeft:
    case BoardView::Question::PreviousTileLeft:
        readTileLeft(question == BoardView::Question::NextTileLeft ? 1 : -1);
        break;
    case BoardView::Question::Standing:
        if (!m_tellsScores)
            break;
        say(wordsAt(m_table.position()).standing(m_table.position()));
        say(SpokenText::pile(m_table.position()));
        say(narrator.headline(m_table.position(), m_table.resigned()));
        break;
    }
}

void TableAnnouncer::readSquare()
{
    const Position &position = m_table.position();
    const Narrator narrator(m_table.players());
    const Square square = m_board.cursorSquare();
    say(narrator.square(position, square));
    if (!m_turn.canAct() || !position.board().isFree(square))
        return;
    const Move move = m_turn.placementAt(square);
    const std::optional<Refusal> refusal = position.refusal(move);
    say(refusal ? RefusalText::of(*refusal) : narrator.effects(position, move));
}

/// The commonest come first, after the number of all.
void TableAnnouncer::readTileLeft(int direction)
{
    const TileCounts unseen = m_turn.unseen();
    std::vector<int> designs;
    for (int design = 0; design < designCount; ++design) {
        if (unseen[design] > 0)
            designs.push_back(design);
    }
    std::ranges::stable_sort(designs, std::greater(), [&](int design) { return unseen[design]; });
    const auto count = static_cast<int>(designs.size());
    if (!m_readTile || count == 0)
        say(SpokenText::tilesLeft(countOf(unseen)));
    if (count == 0)
        return;
    m_readTile = (m_readTile.value_or(direction > 0 ? -1 : 0) + direction + count) % count;
    say(SpokenText::tilesLeft(Tile(designs[*m_readTile]), unseen[designs[*m_readTile]]));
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
    for (int tiles = 0; first > 0 && tiles < m_table.turnsPerRound();)
        tiles += m_table.moveAt(--first).isDraw ? 0 : 1;
    // Nobody is addressed, so that each move comes with all that it did.
    for (int index = first; index < m_table.cursor(); ++index) {
        const Position &before = m_table.positionBefore(index);
        say(wordsAt(before).move(before, m_table.moveAt(index)));
    }
}

} // namespace metro
