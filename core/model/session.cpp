#include "core/model/session.h"

#include "core/storage/library/games.h"
#include "core/storage/library/series.h"
#include "core/text/narrator.h"

#include "core/game/dice.h"
#include "core/progress/ways_to_play.h"

namespace metro {

namespace {

/// Default names and colours go by the seat, and in a series the seats move.
Players pinned(Players players)
{
    const Narrator narrator(players);
    const Seating seating = Setup{players, {}}.seating();
    for (const Seat seat : seating.seats()) {
        players[seat].colour = seating.colourOf(seat);
        if (plainName(players[seat].name).isEmpty())
            players[seat].name = narrator.name(seat);
    }
    return players;
}

} // namespace

Session::Session(Library &library, Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_preferences(preferences)
    , m_turn(m_model)
    , m_computers(m_model)
    , m_adviser(m_model, m_turn)
    , m_progress(library)
    , m_document(m_model, library, m_progress)
    , m_people(library, preferences)
    , m_coach(m_model, m_turn, m_computers,
              [this](Seat seat) { return hasAid(Event::Coach, seat); })
{
    // The offer may ask a question, so it waits until every view has heard of the change.
    m_offer.setSingleShot(true);
    connect(&m_offer, &QTimer::timeout, this, &Session::offerAids);
    connect(&m_model, &GameModel::loaded, this, [this] { m_offered = {}; });
    connect(&m_document, &GameDocument::changed, this, &Session::followPeople);
    connect(&m_people, &People::changed, this, &Session::followPeople);
    connect(&preferences, &Preferences::changed, this, &Session::applyPreferences);
    applyPreferences();
}

void Session::applyPreferences()
{
    m_computers.setPace(
        std::chrono::milliseconds(m_preferences.get(settings::animation).turnMilliseconds));
    m_turn.setHands(m_preferences.isOn(settings::openHands) ? TurnController::Hands::Open
                                                            : TurnController::Hands::Secret);
    followPeople();
}

void Session::followPeople()
{
    std::vector<Viewer> viewers(m_model.players().size());
    for (const Seat seat : m_model.people()) {
        viewers[seat] = m_people.withId(m_model.players()[seat].person).person.viewer;
        viewers[seat].aids.insert(QString::fromLatin1(settings::forecast.key),
                                  hasAid(Event::Forecast, seat));
    }
    // The board must suit a whole crew, also those who have no seat just now.
    for (const Player &member : m_model.setup().crew)
        viewers.push_back(m_people.withId(member.person).person.viewer);
    m_turn.setStrengths(knownStrengths(m_model.players(), m_library.household()));
    m_turn.setViewers(viewers);
    m_offer.start(0);
}

bool Session::wantsAid(Event aid, Seat seat) const
{
    if (!m_model.people().contains(seat) || m_model.job())
        return false;
    const Person &person = m_people.withId(m_model.players()[seat].person).person;
    return aid == Event::Coach ? person.hasCoach
                               : m_preferences.isOn(settings::forecast, person.viewer.aids);
}

bool Session::hasAid(Event aid, Seat seat) const
{
    return wantsAid(aid, seat) && (m_model.hasEnded() || m_model.events().of(aid).contains(seat));
}

void Session::offerAids()
{
    for (const Event aid : {Event::Coach, Event::Forecast}) {
        for (const Seat seat : m_model.people()) {
            if (!wantsAid(aid, seat)) {
                m_offered.remove(aid, seat);
            } else if (!hasAid(aid, seat) && !m_offered.of(aid).contains(seat)) {
                m_offered.add(aid, seat);
                // A change that comes in meanwhile must not put a second question on top.
                const QSignalBlocker asking(m_offer);
                m_model.requestHelp(aid, SeatSet(1U << seat));
                // The table may have changed while the question was open.
                m_offer.start(0);
                return;
            }
        }
    }
}

Setup Session::lastSetup() const
{
    Setup setup = m_preferences.lastSetup().value_or(Setup{Players(minPlayers), {}});
    Players &players = setup.players;
    players = m_people.upToDate(players);
    const Person &current = m_people.current().person;
    const auto empty = std::ranges::find_if(players, [](const Player &player) {
        return !player.computer && player.person.isEmpty() && plainName(player.name).isEmpty();
    });
    if (empty != players.end() && std::ranges::count(players, current.id, &Player::person) == 0) {
        empty->person = current.id;
        empty->name = current.name;
        empty->portrait = current.portrait;
    }
    return setup;
}

bool Session::play(const Game &game)
{
    for (const Player &player : game.save.setup.participants())
        m_people.keep(player.person);
    if (game.origin.kind == Origin::Kind::Daily)
        m_progress.workOutGoals(game.origin.day());
    return m_document.start(game);
}

void Session::beginSeries(Setup setup, std::optional<int> length,
                          std::optional<std::uint64_t> firstDeal)
{
    setup.players = pinned(setup.players);
    for (const Player &player : setup.players)
        m_people.keep(player.person);
    const Series series{newId(), setup, firstDeal.value_or(dice().generate64()), length};
    const Game first = series.nextGame();
    m_library.write([series, first](Database &db) {
        library::storeSeries(db, series);
        library::keepGame(db, first);
    });
    play(first);
}

bool Session::playOn(Series series, const Players &players)
{
    series.setup.players = pinned(players);
    return play(series.nextGame());
}

Game Session::nextDuel(const QString &person, std::optional<Level> picked)
{
    // The opponent follows the rating, which the last move may just have changed.
    m_library.catchUp();
    const Member member = m_people.withId(person);
    return ladderDuel(member, picked, m_library.askOrEmpty([&](Database &db) {
        return library::beganLastDuel(db, member.person.id);
    }));
}

bool Session::mayDealAgain() const
{
    return m_model.origin().kind != Origin::Kind::Series && !m_model.job()
           && (m_model.hasEnded() || !m_model.counts().resultStands);
}

} // namespace metro

#include "moc_session.cpp"
