#include "core/model/mistake_finder.h"

#include "core/analysis/habit.h"
#include "core/model/library.h"
#include "core/storage/library/games.h"
#include "core/storage/library/mistakes.h"

namespace metro {

MistakeFinder::MistakeFinder(Library &library, QObject *parent)
    : QObject(parent)
    , m_library(library)
{
    connect(&library, &Library::changed, this, &MistakeFinder::lookForGame);
    lookForGame();
}

void MistakeFinder::lookForGame()
{
    if (m_search.isRunning())
        return;
    m_library.read(
        this, [](Database &db) { return library::gamesWithIds(db, library::unexaminedGames(db)); },
        [this](const std::vector<Game> &games) {
            for (const Game &game : games) {
                if (!m_search.isRunning() && !m_examined.contains(game.save.id))
                    examine(game.save);
            }
        });
}

void MistakeFinder::examine(const SavedGame &game)
{
    m_examined << game.id;
    m_search.start(
        [game](Effort effort, auto &) {
            // Nobody waits for this, so it leaves the other cores to those who do.
            effort.threads = 1;
            std::vector<int> moves;
            for (Seat seat = 0; const Player &player : game.setup.players) {
                if (!player.person.isEmpty() && !player.computer && !game.moves.empty())
                    std::ranges::copy(
                        clearMistakes({game.initialState(), game.moves, seat}, effort),
                        std::back_inserter(moves));
                ++seat;
            }
            return moves;
        },
        [this, game](const std::vector<int> &moves) {
            m_library.write(
                [game, moves](Database &db) { library::storeMistakes(db, game, moves); },
                Library::Worth::Minor);
        });
}

} // namespace metro

#include "moc_mistake_finder.cpp"
