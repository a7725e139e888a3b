#include "core/model/series_keeper.h"

#include "core/storage/series_format.h"
#include "core/text/narrator.h"

#include <QDir>
#include <QRandomGenerator>
#include <QUuid>

namespace metro {

namespace {

/// Default names, default colours and who is who all go by the seat, and the seats will move.
Setup withFixedPlayers(Setup setup)
{
    const Narrator narrator(setup.players);
    const Seating seating = setup.seating();
    const QStringList persons = personsOf(setup.players);
    for (const Seat seat : seating.seats()) {
        Player &player = setup.players[seat];
        player.colour = seating.colourOf(seat);
        player.person = persons[seat];
        if (plainName(player.name).isEmpty())
            player.name = narrator.name(seat);
    }
    return setup;
}

} // namespace

SeriesKeeper::SeriesKeeper(GameModel &model, GameDocument &document, const QString &dataFolder,
                           QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_document(document)
    , m_folder(dataFolder + QStringLiteral("/series"))
    , m_writer([this] { writeWhatIsOwed(briefly); })
{
    connect(&model, &GameModel::loaded, this, &SeriesKeeper::followTable);
    connect(&model, &GameModel::movePlayed, this, &SeriesKeeper::noteEnding);
    connect(&model, &GameModel::playersChanged, this, &SeriesKeeper::notePlayers);
}

SeriesKeeper::~SeriesKeeper()
{
    blockSignals(true);
    writeWhatIsOwed(atLength);
}

QString SeriesKeeper::pathOf(const QString &id) const
{
    return m_folder + u'/' + Files::nameFor(id) + QStringLiteral(".json");
}

QStringList SeriesKeeper::paths() const
{
    QStringList all = m_owed.keys();
    const QStringList names =
        QDir(m_folder).entryList({QStringLiteral("*.json")}, QDir::Files, QDir::Time);
    for (const QString &name : names)
        all << m_folder + u'/' + name;
    all.removeDuplicates();
    return all;
}

std::optional<Series> SeriesKeeper::read(const QString &path)
{
    if (m_owed.contains(path))
        return m_owed.value(path);
    return Stored(path, seriesFormat::series()).readOrReport([this](const QString &text) {
        emit reported(text);
    });
}

std::optional<Series> SeriesKeeper::find(const QString &id)
{
    return id.isEmpty() ? std::nullopt : read(pathOf(id));
}

std::optional<Series> SeriesKeeper::latestUnfinished()
{
    // Each is replayed as it is read. An older one is still found through its games.
    constexpr int mostToRead = 20;
    const QStringList recent = paths().mid(0, mostToRead);
    for (const QString &path : recent) {
        if (std::optional<Series> series = read(path); series && !series->isOver())
            return series;
    }
    return std::nullopt;
}

bool SeriesKeeper::isPlaying(const Series &series) const
{
    return m_current && m_current->id == series.id && m_game == series.finishedGames();
}

void SeriesKeeper::begin(const Setup &setup, std::optional<int> length,
                         std::optional<std::uint64_t> firstDeal)
{
    const Series series{QUuid::createUuid().toString(QUuid::WithoutBraces), withFixedPlayers(setup),
                        firstDeal.value_or(QRandomGenerator::global()->generate64()), length};
    keep(series);
    m_document.start(series.gameAt(0));
}

void SeriesKeeper::playOn(const Series &series)
{
    const SavedGame next = series.gameAt(series.finishedGames());
    if (!m_document.takeUp(next.id, [] { return true; }))
        m_document.start(next);
}

void SeriesKeeper::followTable()
{
    const SavedGame game = m_model.saved();
    m_hasEndedHere = false;
    m_current = find(Series::idIn(game.id));
    const std::optional<int> index = m_current ? m_current->indexOf(game) : std::nullopt;
    m_game = index.value_or(0);
    if (!index)
        m_current.reset();
    // The program may have been stopped between the autosave and the series.
    noteEnding();
    emit changed();
}

void SeriesKeeper::noteEnding()
{
    if (!m_current || !m_model.position().isOver() || !(m_hasEndedHere || isPlaying(*m_current)))
        return;
    m_hasEndedHere = true;
    Series series = *m_current;
    series.games.resize(m_game);
    series.games.push_back({QDate::currentDate(), m_model.movesInForce()});
    keep(series);
}

void SeriesKeeper::notePlayers()
{
    if (!m_current || !isPlaying(*m_current))
        return;
    Series series = *m_current;
    for (Seat player = 0; player < series.playerCount(); ++player)
        series.setup.players[player] = m_model.players()[series.seatOf(player, m_game)];
    series.setup = withFixedPlayers(series.setup);
    keep(series);
}

void SeriesKeeper::stop(Series series)
{
    // A game that is under way goes on by itself.
    if (isPlaying(series))
        m_current.reset();
    series.length = series.finishedGames();
    keep(series);
}

void SeriesKeeper::erase(const QString &id)
{
    try {
        m_owed.remove(pathOf(id));
        if (QFile::exists(pathOf(id)))
            Stored(pathOf(id), seriesFormat::series()).remove();
        if (m_current && m_current->id == id)
            m_current.reset();
    } catch (const Failure &failure) {
        emit reported(tr("This series could not be deleted. %1").arg(failure.message()));
    }
    writeWhatIsOwed(briefly);
}

void SeriesKeeper::revise(const Record::Revision &revision)
{
    const QStringList all = paths();
    for (const QString &path : all) {
        std::optional<Series> series = read(path);
        if (!series)
            continue;
        RecordedGame table = RecordedGame::unscored(series->gameAt(0), {});
        if (!revision(table)) {
            erase(series->id);
        } else if (table.players() != series->setup.players) {
            series->setup.players = table.players();
            keep(*series);
        }
    }
}

void SeriesKeeper::keep(const Series &series)
{
    if (m_current && m_current->id == series.id)
        m_current = series;
    m_owed.insert(pathOf(series.id), series);
    writeWhatIsOwed(briefly);
}

void SeriesKeeper::writeWhatIsOwed(Patience patience)
{
    m_writer.attempt([&] {
        while (!m_owed.isEmpty()) {
            const auto takeOurs = [&ours = m_owed.first()](Series &stored) {
                // Another window may have played on.
                if (stored.finishedGames() <= ours.finishedGames())
                    stored = ours;
            };
            Stored(m_owed.firstKey(), seriesFormat::series())
                .change(
                    takeOurs, [this](const QString &text) { emit reported(text); }, patience);
            m_owed.erase(m_owed.cbegin());
        }
    });
    emit changed();
}

} // namespace metro
