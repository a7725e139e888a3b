#pragma once

#include "core/rules/hand.h"
#include "core/rules/route.h"
#include "core/text/job_text.h"
#include "core/text/narrator.h"

namespace metro {

/// Sentences for people who listen to the game, on what others take in at a glance.
class SpokenText
{
    Q_DECLARE_TR_FUNCTIONS(SpokenText)

public:
    /// The lines of the seat @p you are "yours". With @p namesColours each line comes with its
    /// colour, for a task that speaks of colours.
    explicit SpokenText(Players players, Seat you = nobody, bool namesColours = false,
                        std::optional<Job> job = {})
        : m_players(std::move(players))
        , m_you(you)
        , m_namesColours(namesColours)
        , m_job(std::move(job))
    {
    }

    /// Where a train leaves @p tile, for each side by which it can enter.
    static QString tracks(Tile tile);
    /// The tile in @p slot of @p hand, turned as it would be laid.
    static QString tileInHand(const Hand &hand, int slot, int turns);
    static QString faceDown();
    /// In place of a tile that the other people at the table must not hear.
    static QString faceUp();
    static QString howToHearTheHand();
    static QString noTile();
    static QString lastResort();
    static QString noLegalSquare();
    static QString hint(const QString &advice);
    static QString pile(const Position &position);
    static QString tilesLaid(const Position &position);

    /// The scores, or how far a job has come.
    QString standing(const Position &position) const;
    /// Empty for a square without one.
    QString flagAt(Square square) const;
    /// The new totals of those who have scored.
    QString changedScores(const Position &before, const Position &after) const;

    /// These are short, since they come at every step of the cursor and at every turn.
    QString square(const Position &position, Square square) const;
    /// What a placement would do to each line, or why it is refused.
    QString placement(const Position &position, const Move &move) const;
    QString move(const Position &before, const Move &move) const;
    /// A running line and its length.
    QString runningLine(const Position &position, Station station) const;

    static QString noRunningLine();
    static QString changesNothing();
    static QString askAgain();
    static QString noTurning();
    static QString howToPlay();
    /// One design among the tiles left.
    static QString tilesLeft(Tile tile, int copies);
    static QString tilesLeft(int count);

private:
    QString lineName(const Position &position, Station station) const;
    QString finishedLine(const Position &position, const LineChange &change) const;

    static QString effectsOnJob(const JobText &text, const Position &position, const Move &move);

    Players m_players;
    Narrator m_narrator{m_players};
    Seat m_you;
    bool m_namesColours;
    std::optional<Job> m_job;
};

} // namespace metro
