#pragma once

#include "core/game/recorded_game.h"

namespace metro {

/// What the record says of one person.
struct Career {
    struct Results {
        int games = 0;
        int wins = 0;
    };

    /// See personsOf().
    QString person;
    /// From their latest game. Namesakes are numbered.
    QString name;
    Results total;
    /// Games in which this person had a hint or a take-back. They are among the total.
    int assistedGames = 0;
    int bestScore = 0;
    int longestLine = 0;
    /// Each game counts under the strongest computer at its table.
    std::array<Results, allLevels.size()> againstLevel{};
    /// Set after three wins in the last five unassisted games against the strongest level met.
    std::optional<Level> suggestedLevel;
};

/// One career for each person, in order of first appearance. A game whose seats changed does
/// not count.
std::vector<Career> careersOf(const std::vector<RecordedGame> &games);

} // namespace metro
