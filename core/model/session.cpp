#include "core/model/session.h"

#include "core/storage/failure.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace metro {

Session::Session(Preferences &preferences, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_turn(m_model)
    , m_computers(m_model)
    , m_adviser(m_turn)
    , m_document(m_model, dataFolder + u"/autosave"_s)
    , m_record(dataFolder + u"/record.json"_s)
{
    connect(&preferences, &Preferences::changed, this, &Session::applyPreferences);
    connect(&m_model, &GameModel::movePlayed, this, &Session::recordIfDecided);
    applyPreferences();
}

void Session::applyPreferences()
{
    constexpr std::array paceByAnimation{1100ms, 400ms, 100ms};
    m_computers.setPace(paceByAnimation[static_cast<int>(m_preferences.animation())]);
    m_turn.setOpenHands(m_preferences.isOn(Preferences::Option::OpenHands));
}

void Session::startGame(const Setup &setup, std::optional<std::uint64_t> dealNumber)
{
    const Deck deck = shuffledDeck(dealNumber.value_or(QRandomGenerator::global()->generate64()));
    m_document.start(SavedGame::start(setup, deck));
}

void Session::replayDeal()
{
    SavedGame game = m_model.saved();
    Players &players = game.setup.players;
    std::rotate(players.begin(), players.begin() + 1, players.end());
    m_document.start(SavedGame::start(game.setup, game.deck));
}

void Session::recordIfDecided()
{
    if (!m_model.position().isOver() || m_model.people().empty())
        return;
    try {
        m_record.add(RecordedGame::of(m_model.saved(), QDate::currentDate()));
    } catch (const Failure &failure) {
        emit recordFailed(failure.message());
    }
}

} // namespace metro
