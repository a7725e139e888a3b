#include "core/model/game_list_model.h"

#include "core/game/plain_text.h"
#include "core/model/game_document.h"
#include "core/model/library.h"
#include "core/storage/library/games.h"
#include "core/text/game_text.h"
#include "core/text/narrator.h"

#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr int rowsPerPage = 20;
constexpr int mostRowsKept = 25 * rowsPerPage;

} // namespace

GameListModel::GameListModel(Library &library, const GameDocument &document, QString person,
                             QObject *parent)
    : QAbstractListModel(parent)
    , m_library(library)
    , m_document(document)
    , m_person(std::move(person))
{
    connect(&library, &Library::changed, this, &GameListModel::reload);
    reload();
}

void GameListModel::reload()
{
    m_library.read(
        this, [person = m_person](Database &db) { return library::gameIdsOpenFirst(db, person); },
        [this](const QStringList &ids) {
            const QSet<int> pages = std::exchange(m_pagesAsked, {});
            if (m_isLoading || ids != m_ids) {
                beginResetModel();
                m_ids = ids;
                m_isLoading = false;
                endResetModel();
            } else if (!pages.isEmpty()) {
                emit dataChanged(index(0), index(rowCount() - 1));
            }
        });
}

void GameListModel::readPage(int page) const
{
    if (m_entries.size() > mostRowsKept) {
        m_entries.clear();
        m_pagesAsked.clear();
    }
    m_pagesAsked << page;
    m_library.read(
        this,
        [ids = m_ids.mid(qsizetype{page} * rowsPerPage, rowsPerPage),
         lock = m_document.lock()](Database &db) {
            QHash<QString, Entry> entries;
            for (const QString &id : ids)
                entries[id].isOnOtherTable = lock->isHeldElsewhere(id);
            for (Game &game : library::gamesWithIds(db, ids)) {
                if (game.isFinished())
                    game.save = game.save.atFurthest();
                entries[game.save.id].game = game;
            }
            return entries;
        },
        // Reading changes nothing that a caller can tell, apart from this signal.
        [self = const_cast<GameListModel *>(this), page](const QHash<QString, Entry> &entries) {
            self->m_entries.insert(entries);
            const int first = page * rowsPerPage;
            if (first < self->rowCount())
                emit self->dataChanged(
                    self->index(first),
                    self->index(std::min(first + rowsPerPage, self->rowCount()) - 1));
        });
}

const GameListModel::Entry *GameListModel::entryAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    if (!m_pagesAsked.contains(row / rowsPerPage))
        readPage(row / rowsPerPage);
    const auto entry = m_entries.constFind(m_ids[row]);
    return entry == m_entries.constEnd() ? nullptr : &*entry;
}

const Game *GameListModel::gameAt(int row) const
{
    const Entry *entry = entryAt(row);
    return entry && entry->game ? &*entry->game : nullptr;
}

int GameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

bool GameListModel::isOnTable(int row) const
{
    return idAt(row) == m_document.game().save.id;
}

bool GameListModel::isOnOtherTable(int row) const
{
    const Entry *entry = entryAt(row);
    return entry != nullptr && entry->isOnOtherTable;
}

QString GameListModel::stateAt(int row) const
{
    const Game &game = *gameAt(row);
    QStringList parts;
    if (isOnTable(row))
        parts << tr("On the table");
    else if (isOnOtherTable(row))
        parts << tr("Open in another window");
    else if (!game.isFinished())
        parts << tr("Unfinished");
    parts << GameText::origin(game.origin) << QLocale().toString(game.date, QLocale::LongFormat);
    if (!game.isFinished())
        parts << tr("%n tile(s) laid", nullptr, game.save.stateAtCursor().position().tilesLaid());
    if (game.save.events.resigned() != nobody)
        parts << tr("Resigned");
    if (game.save.events.has(Event::ChangedSeat))
        parts << tr("Seats changed");
    if (!game.hasMoves)
        parts << tr("Result only");
    parts << printable(QFileInfo(game.file.path).fileName());
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QVariant GameListModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role < ScoresRole)
        return {};
    const Game *game = gameAt(index.row());
    if (!game)
        return entryAt(index.row()) && role < ScoresRole ? tr("This game is damaged.") : QVariant();
    switch (role) {
    case ScoresRole: return GameText::scores(*game);
    case StateRole: return stateAt(index.row());
    case Qt::AccessibleTextRole: return GameText::scores(*game) + u". "_s + stateAt(index.row());
    default: return Narrator(game->save.setup.players).names(game->save.setup.seating().seats());
    }
}

} // namespace metro
