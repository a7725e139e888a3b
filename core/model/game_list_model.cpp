#include "core/model/game_list_model.h"

#include "core/game/plain_text.h"
#include "core/model/game_document.h"
#include "core/model/library.h"
#include "core/storage/library/games.h"
#include "core/storage/library/series.h"
#include "core/text/daily_text.h"
#include "core/text/game_text.h"
#include "core/text/narrator.h"
#include "core/text/rating_text.h"
#include "core/text/series_text.h"

#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

constexpr int rowsPerPage = 20;
constexpr int mostRowsKept = 25 * rowsPerPage;

} // namespace

GameListModel::GameListModel(Library &library, const GameDocument &document, QString person,
                             Shelf shelf, QObject *parent)
    : QAbstractListModel(parent)
    , m_library(library)
    , m_document(document)
    , m_person(std::move(person))
    , m_shelf(shelf)
{
    connect(&library, &Library::changed, this, &GameListModel::reload);
    reload();
}

void GameListModel::choose(const QString &person, Shelf shelf)
{
    beginResetModel();
    m_person = person;
    m_shelf = shelf;
    m_rows.clear();
    m_isLoading = true;
    endResetModel();
    reload();
}

void GameListModel::reload()
{
    m_library.read(
        this,
        [person = m_person, shelf = m_shelf](Database &db) {
            return library::albumRows(db, person, shelf);
        },
        [this, person = m_person, shelf = m_shelf](const std::vector<AlbumRow> &rows) {
            if (person != m_person || shelf != m_shelf)
                return;
            const QSet<int> pages = std::exchange(m_pagesAsked, {});
            if (m_isLoading || rows != m_rows) {
                beginResetModel();
                m_rows = rows;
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
    QStringList ids;
    for (int row = page * rowsPerPage; row < std::min((page + 1) * rowsPerPage, rowCount()); ++row)
        ids << idAt(row);
    m_library.read(
        this,
        [ids, lock = m_document.lock()](Database &db) {
            QHash<QString, Entry> entries;
            for (const QString &id : ids)
                entries[id].isOnOtherTable = lock->isHeldElsewhere(id);
            for (Game &game : library::gamesWithIds(db, ids)) {
                game.save = game.shown();
                entries[game.save.id].game = game;
                if (game.origin.kind == Origin::Kind::Series)
                    entries[game.save.id].series = library::findSeries(db, game.origin.seriesId());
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
    const auto entry = m_entries.constFind(idAt(row));
    return entry == m_entries.constEnd() ? nullptr : &*entry;
}

const Game *GameListModel::gameAt(int row) const
{
    const Entry *entry = entryAt(row);
    return entry && entry->game ? &*entry->game : nullptr;
}

const Series *GameListModel::seriesAt(int row) const
{
    const Entry *entry = entryAt(row);
    return entry && entry->series ? &*entry->series : nullptr;
}

QString GameListModel::idAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_rows[row].game : QString();
}

int GameListModel::rowOf(const QString &id) const
{
    const auto found = std::ranges::find(m_rows, id, &AlbumRow::game);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int GameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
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

QString GameListModel::detailsAt(int row) const
{
    const Game &game = *gameAt(row);
    const QStringList lately{tr("Today"), tr("Yesterday")};
    QStringList parts{lately.value(game.date.daysTo(QDate::currentDate()),
                                   QLocale().toString(game.date, QLocale::LongFormat))};
    if (isOnTable(row))
        parts << tr("On the table");
    else if (isOnOtherTable(row))
        parts << tr("Open in another window");
    if (game.reward && game.reward->step.counted)
        parts << tr("Rating %1").arg(RatingText::change(*game.reward));
    if (game.reward && game.reward->step.stars > 0)
        parts << RatingText::stars(game.reward->step.stars);
    if (const Member *member = m_library.household().find(game.save.setup.players.front().person);
        member != nullptr && game.counts().medal) {
        if (const std::optional<Medal> medal = member->achievements.medalOn(game.origin.day()))
            parts << DailyText::medalName(*medal);
    }
    if (!game.save.events.helped().empty() && seriesAt(row) == nullptr)
        parts << tr("With help");
    if (game.save.events.has(Event::ChangedSeat))
        parts << tr("Seats changed");
    if (game.save.setup.hasOpening && !game.save.job)
        parts << tr("Short game");
    if (!game.hasMoves)
        parts << tr("Result only");
    parts << printable(QFileInfo(game.file.path).fileName());
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QVariant GameListModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role < DetailsRole)
        return {};
    const Game *game = gameAt(index.row());
    if (!game)
        return entryAt(index.row()) && role < DetailsRole ? tr("This game is damaged.")
                                                          : QVariant();
    const Series *series = seriesAt(index.row());
    switch (role) {
    case DetailsRole: return detailsAt(index.row());
    case OutcomeRole: return GameText::outcome(*game, series, m_person);
    case ScoresRole:
        return series != nullptr && !series->games.empty() ? SeriesText(*series).figures()
                                                           : GameText::scores(*game);
    case Qt::AccessibleTextRole: break;
    default: return GameText::name(*game, series);
    }
    QStringList parts;
    for (const int part : std::array<int, 4>{Qt::DisplayRole, OutcomeRole, ScoresRole, DetailsRole})
        parts << data(index, part).toString();
    return parts.join(u". "_s);
}

} // namespace metro

#include "moc_game_list_model.cpp"
