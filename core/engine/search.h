#pragma once

#include "core/engine/parallel.h"
#include "core/engine/rollout.h"
#include "core/engine/style.h"
#include "core/rules/deck.h"

namespace metro {

/// Tries moves against each other in the same imagined games, round by round. Whoever runs it
/// decides when to stop: bestMove() once one move is clearly best, and judgeMove() once the loss of
/// one move is known.
class Search
{
public:
    struct Contender {
        Move move;
        /// What the player adds to the lead of this move.
        Worth liking = 0;
        /// One for each imagined game that was played before the move was dropped.
        std::vector<Rollouts::Outcome> outcomes{};
    };
    /// By how much one move beats another in the games that both have played, in valueOf().
    struct Gap {
        int mean = 0;
        /// The standard error of the mean.
        int error = 0;
    };

    /// Keeps a reference to @p view. A @p judged move is the first contender, and is never dropped.
    Search(const SeatView &view, const SearchPlan &plan, Aim aim, std::uint64_t seed,
           const Taste &taste, const std::optional<Move> &judged = {});

    /// Plays every running move in about @p games more games, and ranks them. Returns how many
    /// games that took in all.
    int playRound(int games, const PlayOut &playOut, const Effort &effort = {});
    /// Drops each move that is behind the best by @p tenths / 10 standard errors, or is not among
    /// the @p most best.
    void dropBehind(int tenths, std::size_t most = SIZE_MAX);

    const std::vector<Contender> &contenders() const { return m_contenders; }
    /// The best comes first.
    const std::vector<Contender *> &running() const { return m_running; }
    Gap gap(const Contender &better, const Contender &worse) const;
    /// Whether every order of the unseen tiles has been played, so that another round adds nothing.
    bool isComplete() const { return m_isComplete; }

private:
    void addCandidates(int count, const Taste &taste);
    std::vector<Deck> deal(int games);
    int valueIn(const Contender &contender, std::size_t game) const;

    const SeatView &m_view;
    Aim m_aim;
    bool m_hasJudged;
    Rollouts m_rollouts;
    std::vector<Contender> m_contenders;
    std::vector<Contender *> m_running;
    Random m_random;
    Deck m_deck{};
    int m_dealt = 0;
    bool m_isComplete = false;
};

} // namespace metro
