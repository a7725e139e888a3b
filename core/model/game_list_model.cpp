#include "core/model/game_list_model.h"

#include "core/game/series.h"
#include "core/model/game_document.h"
#include "core/text/narrator.h"
#include "core/text/plain_text.h"

#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace metro {

GameListModel::GameListModel(const GameDocument &document, QObject *parent)
    : QAbstractListModel(parent)
    , m_document(document)
{
    reload();
}

void GameListModel::reload()
{
    m_loading.start(
        [record = m_document.record(),
         folder = m_document.autosave().folder()](const Effort &effort, auto &) {
            auto contents = std::make_shared<Contents>();
            const auto report = [&](const QString &text) { contents->reports << text; };
            contents->games = listGames(record, folder, report, effort.cancelled);
            return contents;
        },
        [this](const std::shared_ptr<Contents> &contents) {
            beginResetModel();
            m_games = std::move(contents->games);
            filter();
            endResetModel();
            emit loaded(contents->reports);
        });
}

void GameListModel::setPerson(const QString &person)
{
    beginResetModel();
    m_person = person;
    filter();
    endResetModel();
}

void GameListModel::filter()
{
    m_rows.clear();
    for (std::size_t index = 0; index < m_games.size(); ++index) {
        if (m_person.isEmpty() || m_games[index].summary.hasPerson(m_person))
            m_rows.push_back(index);
    }
}

int GameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

bool GameListModel::isOnTable(int row) const
{
    return gameAt(row).kept && gameAt(row).kept->path == m_document.autosave().path();
}

std::optional<SavedGame> GameListModel::movesAt(int row) const
{
    const ListedGame &game = gameAt(row);
    if (game.kept)
        return game.kept->snapshot.game;
    if (!game.hasMoves())
        return std::nullopt;
    QString cause = tr("This game is no longer there.");
    std::optional<SavedGame> moves =
        m_document.record().movesOf(game.summary.id, [&](const QString &text) { cause = text; });
    if (!moves)
        throw Failure(cause);
    return moves;
}

void GameListModel::erase(int row)
{
    const ListedGame &game = gameAt(row);
    if (game.kept)
        Autosave::erase(game.kept->path);
    QStringList reports;
    if (game.isOnRecord)
        m_document.record().erase(game.summary.id, [&](const QString &text) { reports << text; });
    beginRemoveRows({}, row, row);
    m_games.erase(m_games.begin() + static_cast<std::ptrdiff_t>(m_rows[row]));
    filter();
    endRemoveRows();
    if (!reports.isEmpty())
        emit loaded(reports);
}

QString GameListModel::stateAt(int row) const
{
    const ListedGame &game = gameAt(row);
    QStringList parts;
    if (isOnTable(row))
        parts << tr("On the table");
    else if (game.isOpen())
        parts << tr("Open in another window");
    else if (!game.isFinished)
        parts << tr("Unfinished");
    parts << QLocale().toString(game.summary.date, QLocale::LongFormat);
    if (!game.isFinished) {
        const int tiles = game.kept->snapshot.game.stateAtCursor().position().tilesLaid();
        parts << tr("%n tile(s) laid", nullptr, tiles);
    }
    if (const std::optional<int> number = Series::numberIn(game.summary.id))
        parts << tr("Game %1 of a series").arg(*number);
    if (game.summary.seatsChanged)
        parts << tr("Seats changed");
    if (!game.hasMoves())
        parts << tr("Result only");
    if (game.kept)
        parts << printable(QFileInfo(game.kept->snapshot.filePath).fileName());
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QVariant GameListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == StateRole)
        return stateAt(index.row());
    if (role == Qt::AccessibleTextRole)
        return data(index, ScoresRole).toString() + u". "_s + stateAt(index.row());
    if (role != Qt::DisplayRole && role != ScoresRole)
        return {};

    const ListedGame &game = gameAt(index.row());
    const Narrator narrator(game.summary.players());
    SeatSet seats;
    QStringList scores;
    for (Seat seat = 0; seat < std::ssize(game.summary.results); ++seat) {
        seats.insert(seat);
        const RecordedGame::Result &result = game.summary.results[seat];
        const QString name = result.player.computer ? u"%1 (%2)"_s.arg(
                                 narrator.name(seat), Narrator::levelName(*result.player.computer))
                                                    : narrator.name(seat);
        scores << tr("%1: %2").arg(name, QLocale().toString(result.score));
    }
    QMap<Team, int> teams;
    for (const RecordedGame::Result &result : game.summary.results) {
        if (result.player.team)
            teams[*result.player.team] += result.score;
    }
    for (auto team = teams.begin(); team != teams.end(); ++team)
        scores << tr("%1: %2").arg(Narrator::teamName(team.key()), QLocale().toString(*team));
    return role == ScoresRole ? scores.join(u" · "_s) : narrator.names(seats);
}

} // namespace metro
