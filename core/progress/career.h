#pragma once

#include "core/analysis/rating.h"
#include "core/progress/game_list.h"

namespace metro {

/// What the games at this computer say of one person.
struct Career {
    /// See personsOf().
    QString person;
    /// From their latest game.
    QString name{};
    /// Finished games, without those whose seats changed.
    int games = 0;
    int wins = 0;
    /// Games in which this person had a hint or a take-back. They are among the total.
    int assistedGames = 0;
    int bestScore = 0;
    int longestLine = 0;
    Rating rating = ratingOf({});
    /// The ids of the latest few games, ending on the last step of the rating's history.
    QStringList recentGames{};
};

/// Stands in the record for anybody who was erased.
inline constexpr QStringView erasedPerson = u"(erased)";

/// One career for each person, in order of first appearance. @p games come from listGames(). An
/// unfinished one counts for the rating as it stood at its furthest.
std::vector<Career> careersOf(const std::vector<ListedGame> &games);

/// What a finished @p game means for the rating of @p person, who played in it.
RatedGame ratedGameOf(const RecordedGame &game, const QString &person);

} // namespace metro
