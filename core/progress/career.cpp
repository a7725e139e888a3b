#include "core/progress/career.h"

#include "core/text/narrator.h"

#include <QHash>

namespace metro {

namespace {

constexpr qsizetype recentGames = 5;
constexpr qsizetype winsToMoveUp = 3;

/// For each level, whether each unassisted game against it was won.
using Form = std::array<QList<bool>, allLevels.size()>;

std::optional<Level> strongestComputer(const RecordedGame &game)
{
    std::optional<Level> strongest;
    for (const RecordedGame::Result &result : game.results)
        strongest = std::max(strongest, result.player.computer);
    return strongest;
}

std::optional<Level> suggestion(const Career &career, const Form &form)
{
    for (std::size_t level = allLevels.size(); level-- > 0;) {
        if (career.againstLevel[level].games == 0)
            continue;
        const QList<bool> recent = form[level].last(std::min(recentGames, form[level].size()));
        if (level + 1 < allLevels.size() && recent.count(true) >= winsToMoveUp)
            return allLevels[level + 1];
        break;
    }
    return std::nullopt;
}

void count(Career::Results &results, bool won)
{
    ++results.games;
    results.wins += won ? 1 : 0;
}

} // namespace

std::vector<Career> careersOf(const std::vector<RecordedGame> &games)
{
    std::vector<Career> careers;
    std::vector<Form> forms;
    QHash<QString, std::size_t> indexes;
    for (const RecordedGame &game : games) {
        if (game.seatsChanged)
            continue;
        Seat number = 0;
        for (const RecordedGame::Result &result : game.results) {
            if (result.player.computer)
                continue;
            if (!indexes.contains(result.person)) {
                indexes.insert(result.person, careers.size());
                careers.emplace_back().person = result.person;
                forms.emplace_back();
            }
            Career &career = careers[indexes[result.person]];
            career.name = Narrator::nameOf(result.player, number++);
            count(career.total, result.won);
            career.assistedGames += result.assisted ? 1 : 0;
            career.bestScore = std::max(career.bestScore, result.score);
            career.longestLine = std::max(career.longestLine, result.longestLine);
            if (const auto level = strongestComputer(game)) {
                count(career.againstLevel[static_cast<int>(*level)], result.won);
                if (!result.assisted)
                    forms[indexes[result.person]][static_cast<int>(*level)] << result.won;
            }
        }
    }
    QHash<QString, int> namesakes;
    for (std::size_t index = 0; index < careers.size(); ++index) {
        Career &career = careers[index];
        career.suggestedLevel = suggestion(career, forms[index]);
        if (const int number = ++namesakes[career.name]; number > 1)
            career.name += QStringLiteral(" (%1)").arg(number);
    }
    return careers;
}

} // namespace metro
