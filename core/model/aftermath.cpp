#include "core/model/aftermath.h"

#include "core/model/game_document.h"
#include "core/model/library.h"
#include "core/storage/library/album.h"
#include "core/storage/library/games.h"

namespace metro {

Aftermath::Aftermath(const GameDocument &document, Library &library, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_library(library)
{
}

void Aftermath::lookBack(Seat learner)
{
    const SavedGame game = m_document.game().save;
    if (game.id == m_game && game.moves == m_moves)
        return;
    m_game = game.id;
    m_moves = game.moves;
    m_records.clear();
    m_lapse.reset();
    m_search.cancel();

    m_library.read(
        this,
        [id = game.id](Database &db) {
            const std::optional<Game> stored = library::findGame(db, id);
            return stored ? recordsIn(*stored, library::careers(db, {}, id))
                          : std::vector<Record>();
        },
        [this, game](const std::vector<Record> &records) {
            if (game.id != m_game || game.moves != m_moves)
                return;
            m_records = records;
            emit changed();
        });
    if (learner == nobody || game.moves.empty())
        return;
    m_search.start([past = PastGame{game.initialState(), game.moves, learner}](
                       const Effort &effort, auto &) { return worstLapse(past, effort); },
                   [this](const std::optional<Habit> &lapse) {
                       m_lapse = lapse;
                       emit changed();
                   });
}

} // namespace metro

#include "moc_aftermath.cpp"
