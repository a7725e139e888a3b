#include "core/model/session.h"

#include "core/progress/free_game.h"
#include "core/progress/game_list.h"

namespace metro {

Session::Session(Preferences &preferences, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_turn(m_model)
    , m_computers(m_model)
    , m_adviser(m_model, m_turn)
    , m_document(m_model, dataFolder)
    , m_journal(m_model, dataFolder)
    , m_people(m_document, dataFolder)
    , m_coach(m_model, m_turn, m_computers,
              [this](const QString &person) { return m_people.withId(person).hasCoach; })
    , m_series(m_model, m_document, dataFolder)
{
    connect(&m_model, &GameModel::positionChanged, this, &Session::followPeople);
    connect(&m_model, &GameModel::playersChanged, this, &Session::followPeople);
    connect(&m_people, &People::changed, this, &Session::followPeople);
    connect(&preferences, &Preferences::switched, this, &Session::dropOwnAid);
    connect(&m_people, &People::revised, &m_series, &SeriesKeeper::revise);
    connect(&m_people, &People::erased, this, &Session::forget);
    connect(&m_series, &SeriesKeeper::reported, this, &Session::reported);
    connect(&m_series, &SeriesKeeper::changed, this, &Session::warningsChanged);
    connect(&m_series, &SeriesKeeper::changed, this, [this] {
        const std::optional<Series> &series = m_series.current();
        m_preferences.setOpenSeries(series && !series->isOver() ? series->id : QString());
    });
    connect(&preferences, &Preferences::changed, this, &Session::applyPreferences);
    connect(&m_model, &GameModel::movePlayed, this, &Session::concludeIfDecided);
    connect(&m_model, &GameModel::movePlayed, this, &Session::markForecastAsHelp);
    connect(&preferences, &Preferences::changed, this, &Session::markForecastAsHelp);
    connect(&m_model, &GameModel::loaded, this, [this] { m_way.reset(); });
    connect(&m_document, &GameDocument::reported, this, &Session::reported);
    connect(&m_people, &People::reported, this, &Session::reported);
    connect(&m_document, &GameDocument::changed, this, &Session::warningsChanged);
    connect(&m_journal, &Journal::reported, this, &Session::reported);
    connect(&m_journal, &Journal::changed, this, &Session::warningsChanged);
    connect(&preferences.file(), &SettingsFile::troubleChanged, this, &Session::warningsChanged);
    connect(&m_document, &GameDocument::recorded, this, &Session::completeRecord,
            Qt::SingleShotConnection);
    applyPreferences();
}

void Session::applyPreferences()
{
    m_computers.setPace(
        std::chrono::milliseconds(m_preferences.get(settings::animation).turnMilliseconds));
    m_turn.setOpenHands(m_preferences.isOn(settings::openHands));
}

void Session::followPeople()
{
    std::vector<Person> seated;
    const QStringList persons = personsOf(m_model.players());
    for (const Seat seat : m_model.position().seating().seats())
        seated.push_back(m_model.people().contains(seat) ? m_people.withId(persons[seat])
                                                         : Person());
    m_turn.setPeople(seated);
    m_preferences.setMoversAids(m_turn.reader().aids);
}

/// Clears what the record and the series do not hold of an erased person.
void Session::forget(const QString &person)
{
    m_journal.erase(person);
    Setup last = m_preferences.lastSetup();
    const qsizetype seat = personsOf(last.players).indexOf(person);
    if (seat < 0)
        return;
    Player &player = last.players[seat];
    player = {{}, player.computer, {}, {}, player.colour, player.team};
    m_preferences.setLastSetup(last);
}

/// The View menu switches an aid for everybody at the table.
void Session::dropOwnAid(const QString &key)
{
    const std::vector<Person> seated = m_turn.people();
    for (Person person : seated) {
        if (person.aids.remove(key) > 0)
            m_people.change(person);
    }
}

void Session::markForecastAsHelp()
{
    if (m_model.cursor() == 0 || m_model.position().isOver())
        return;
    const QStringList persons = personsOf(m_model.players());
    for (const Seat seat : m_model.people()) {
        if (m_preferences.isOn(settings::forecast, m_people.withId(persons[seat]).aids))
            m_model.markAssisted(seat);
    }
}

void Session::play(std::unique_ptr<WayToPlay> way)
{
    m_document.start(way->nextGame());
    m_way = std::move(way);
}

void Session::playAgain()
{
    play(m_way ? std::move(m_way) : std::make_unique<FreeGame>(m_model.saved().setup));
}

bool Session::mayDealAgain() const
{
    return !m_series.current() && (m_model.position().isOver() || !m_journal.sitting());
}

void Session::concludeIfDecided()
{
    if (m_way && m_model.position().isOver())
        m_way->gameEnded(m_model.saved());
}

/// Once the record is known to work, this does what takes too long for the window's thread.
void Session::completeRecord()
{
    m_recordCheck.start(
        [record = record(), folder = m_document.autosave().folder()](const Effort &, auto &) {
            QStringList reports;
            const Report report = [&](const QString &text) { reports << text; };
            // Adding a game does not need release 1.0.0's file, but a person should know its state.
            record.earlierGames(report);
            recordMissedEndings(record, folder, report);
            return reports;
        },
        [this](const QStringList &reports) {
            for (const QString &text : reports)
                emit reported(text);
        });
}

QStringList Session::warnings() const
{
    QStringList warnings;
    const auto add = [&](const QString &sentence, const QString &cause) {
        if (!cause.isEmpty())
            warnings << sentence.arg(cause);
    };
    add(tr("Autosave is not working, so save your game yourself. %1"),
        m_document.autosaveTrouble());
    add(tr("A finished game is not in the record yet. %1"), m_document.recordTrouble());
    add(tr("The standings of the series are not saved yet. %1"), m_series.trouble());
    add(tr("Medals and solved puzzles are not being saved. %1"), m_journal.trouble());
    add(tr("Your settings are not being saved. %1"), m_preferences.file().trouble());
    return warnings;
}

} // namespace metro
