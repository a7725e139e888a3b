#include "core/progress/career.h"

#include <QHash>
#include <QSet>

namespace metro {

namespace {

constexpr int recentGameCount = 10;

/// The finished games oldest first. An unfinished one stands before later days, and before any game
/// on its deal, which it has made a deal already seen.
std::vector<const ListedGame *> inPlayingOrder(const std::vector<ListedGame> &games)
{
    std::vector<const ListedGame *> ordered;
    QSet<QString> ids;
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile views::reverse.
    for (auto game = games.rbegin(); game != games.rend(); ++game) {
        if (game->isFinished && !ids.contains(game->summary.id)) {
            ids.insert(game->summary.id);
            ordered.push_back(&*game);
        }
    }
    for (const ListedGame &open : games) {
        if (open.isFinished || open.kept->snapshot.game.moves.empty()
            || ids.contains(open.summary.id))
            continue;
        ids.insert(open.summary.id);
        const auto isLater = [&](const ListedGame *other) {
            return !other->isFinished || other->summary.date > open.summary.date
                   || other->summary.deck == open.summary.deck;
        };
        ordered.insert(std::ranges::find_if(ordered, isLater), &open);
    }
    return ordered;
}

RatedGame ratedGameOf(const ListedGame &listed, const QString &person)
{
    RatedGame rated = ratedGameOf(listed.summary, person);
    if (const std::optional<Duel> duel = listed.summary.duel(); duel && !listed.isFinished) {
        const SavedGame &game = listed.kept->snapshot.game;
        rated.standing = standingOf(game.initialState(), game.moves, duel->seat, duel->opponent);
    }
    return rated;
}

void addUp(Career &career, const RecordedGame::Result &result)
{
    ++career.games;
    career.wins += result.won ? 1 : 0;
    career.assistedGames += result.assisted ? 1 : 0;
    career.bestScore = std::max(career.bestScore, result.score);
    career.longestLine = std::max(career.longestLine, result.longestLine);
}

} // namespace

RatedGame ratedGameOf(const RecordedGame &game, const QString &person)
{
    RatedGame rated{.deal = game.deck ? identityOf(*game.deck) : 0,
                    .rules = game.rules.value_or(Rules()),
                    .seatsChanged = game.seatsChanged};
    const std::optional<Duel> duel = game.duel();
    if (!duel || duel->person != person)
        return rated;
    const auto earned = [&](Seat seat) {
        return game.results[seat].score - game.results[seat].player.headStart;
    };
    rated.opponent = duel->opponent;
    rated.standing = {static_cast<double>(earned(duel->seat) - earned(1 - duel->seat)), game.luck};
    rated.helped = game.results[duel->seat].assisted;
    if (game.beforeHelp)
        rated.beforeHelp = Standing{game.beforeHelp->lead / 100.0, {}, game.beforeHelp->tilesLeft};
    return rated;
}

std::vector<Career> careersOf(const std::vector<ListedGame> &games)
{
    std::vector<Career> careers;
    std::vector<std::vector<RatedGame>> rated;
    QHash<QString, std::size_t> indexes;
    for (const ListedGame *game : inPlayingOrder(games)) {
        const RecordedGame &summary = game->summary;
        const std::optional<Duel> duel = summary.duel();
        for (Seat seat = 0; seat < std::ssize(summary.results); ++seat) {
            const RecordedGame::Result &result = summary.results[seat];
            if (result.person.startsWith(erasedPerson))
                continue;
            // Whoever gave their seat away still answers for the duel.
            const QString person = duel && duel->seat == seat ? duel->person : result.person;
            if (person.isEmpty())
                continue;
            if (!indexes.contains(person)) {
                indexes.insert(person, careers.size());
                careers.push_back({person});
                rated.emplace_back();
            }
            Career &career = careers[indexes[person]];
            if (person == result.person)
                career.name = result.player.name;
            if (game->isFinished && !summary.seatsChanged)
                addUp(career, result);
            career.recentGames << summary.id;
            if (career.recentGames.size() > recentGameCount)
                career.recentGames.removeFirst();
            rated[indexes[person]].push_back(ratedGameOf(*game, person));
        }
    }
    for (std::size_t index = 0; index < careers.size(); ++index)
        careers[index].rating = ratingOf(rated[index]);
    return careers;
}

} // namespace metro
