#pragma once

#include "core/analysis/fault.h"
#include "core/game/viewer.h"
#include "core/model/public_table.h"

namespace metro {

class PlayableTable;

/// The turn of the person at the screen: whether their tiles are face up, which one is picked and
/// how it is turned. Views learn of hidden tiles only through this class.
class TurnController : public QObject
{
    Q_OBJECT

public:
    /// Sees each legal move first, and returns whether it is to be played.
    using Referee = std::function<bool(const Move &)>;

    explicit TurnController(PlayableTable &model, QObject *parent = nullptr);

    const PublicTable &table() const;
    /// Where several people play: whose tiles lie face up.
    enum class Hands : std::uint8_t { Secret, MoversOnly, Open };
    void setHands(Hands hands);
    /// A locked table can only be looked at.
    void setLocked(bool locked);
    void setReferee(Referee referee) { m_referee = std::move(referee); }

    /// By seat, for what follows the turn, and then those of a crew. A table may go without.
    void setViewers(const std::vector<Viewer> &viewers);
    const std::vector<Viewer> &viewers() const { return m_viewers; }
    /// What is known of the players apart from this game, for the forecast.
    void setStrengths(const Strengths &strengths);
    const Strengths &strengths() const { return m_strengths; }
    /// With nothing chosen for a computer.
    Viewer viewerAt(Seat seat) const;
    /// Whom the turn card and the announcements are for: the person to move, or else the next one.
    /// Once the game is decided they are for nobody in particular.
    Viewer reader() const;
    /// The seat of the reader(), or nobody.
    Seat readersSeat() const;
    /// Whether anybody at the table wants it, so that the board keeps its look from turn to turn.
    bool hasLargeBoard() const { return std::ranges::any_of(m_viewers, &Viewer::wantsLargeBoard); }

    /// Whether several people share the screen and hide their tiles from each other.
    bool keepsSecrets() const;
    /// Whether a person is to move but has not yet turned their tiles up.
    bool isConcealed() const;
    /// Whether a person is to move and sees their tiles.
    bool canAct() const;
    bool canDraw() const { return canAct() && table().position().canDraw(); }
    bool canRotate() const { return canAct() && table().position().rules().rotation; }
    /// All that the screen may show.
    SeatView knowledge() const;

    /// Whether everybody's tiles lie face up. A person alone never sees a computer's.
    bool hasOpenHands() const;
    /// Empty unless hasOpenHands().
    Hand openHandOf(Seat seat) const;
    /// The tiles that the screen does not show.
    TileCounts unseen() const;
    /// The tiles to choose from. Empty unless canAct().
    Hand tiles() const;
    int pickedSlot() const { return m_slot; }
    int turns() const { return m_turns; }
    /// The picked tile on @p square, legal or not. Requires canAct().
    Move placementAt(Square square) const { return Move::place(tiles()[m_slot], square, m_turns); }
    SquareSet legalSquares() const;
    bool needsLastResort() const;

    /// Why the last attempt failed, until something else happens.
    std::optional<Refusal> refusal() const { return m_refusal; }
    void clearRefusal();
    /// Where a child has asked to lay the picked tile. Asking again lays it.
    std::optional<Square> proposedSquare() const;
    /// The move that the board recommends, until the position changes.
    const std::optional<Advice> &advice() const { return m_advice; }
    /// The move that was played in place of the advice, in a review.
    const std::optional<Move> &playedInstead() const { return m_playedInstead; }
    /// How good each square was, in a review.
    const SquareGrades &grades() const { return m_grades; }
    void showAdvice(const Advice &advice, const std::optional<Move> &playedInstead = {},
                    const SquareGrades &grades = {});

    /// Lines that a text speaks of, short of advice: a hint's first step, or the coach's warning.
    struct Pointer {
        StationSet lines;
        /// What the next player could do.
        std::optional<Move> threat{};
    };
    const Pointer &pointer() const { return m_pointer; }
    /// Until the position changes, or advice is shown.
    void point(const Pointer &pointer);

    void reveal();
    /// Turns a secret hand face down again.
    void conceal();
    /// A look at a secret hand that lasts from the one call to the other.
    void beginPeek();
    void endPeek();
    bool isPeeking() const { return m_isPeeking; }
    void pick(int slot);
    void pickNext();
    void rotate(int quarterTurns = 1);
    void lay(Square square);
    void draw();

    /// Undo and redo step over the computers' moves, from one decision of a person to the next.
    /// These give the cursor that they lead to.
    std::optional<int> undoTarget() const;
    std::optional<int> redoTarget() const;
    void goTo(int cursor);
    void undo();
    void redo();

signals:
    /// Also sent after every change of the position or the players.
    void changed();
    void revealed();
    void proposed();
    /// Sent by pickNext(), for a table that has more tiles than a hand can hold.
    void nextTileWanted();
    void viewersChanged();
    void adviceShown();
    void refused(metro::Refusal refusal);

private:
    bool isPersonsTurn() const;
    bool stopsAt(int cursor) const;
    void attempt(const Move &move);
    void startAfresh();
    void forgetChoices();

    PlayableTable &m_model;
    Referee m_referee;
    Hands m_hands = Hands::Secret;
    bool m_locked = false;
    /// The number of tiles on the board when the hand was turned up. It stays up through a draw.
    std::optional<int> m_revealedAt;
    bool m_isPeeking = false;
    std::vector<Viewer> m_viewers;
    Strengths m_strengths{};
    int m_slot = 0;
    int m_turns = 0;
    std::optional<Refusal> m_refusal;
    std::optional<Move> m_proposal;
    std::optional<Advice> m_advice;
    std::optional<Move> m_playedInstead;
    SquareGrades m_grades{};
    Pointer m_pointer;
};

} // namespace metro
