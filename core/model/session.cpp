#include "core/model/session.h"

#include "core/progress/free_game.h"
#include "core/storage/failure.h"

using namespace Qt::StringLiterals;

namespace metro {

Session::Session(Preferences &preferences, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_turn(m_model)
    , m_computers(m_model)
    , m_adviser(m_model, m_turn)
    , m_document(m_model, dataFolder + u"/autosave"_s)
    , m_record(dataFolder + u"/record.json"_s)
{
    connect(&preferences, &Preferences::changed, this, &Session::applyPreferences);
    connect(&m_model, &GameModel::movePlayed, this, &Session::concludeIfDecided);
    connect(&m_model, &GameModel::loaded, this, [this] { m_way.reset(); });
    applyPreferences();
}

void Session::applyPreferences()
{
    m_computers.setPace(
        std::chrono::milliseconds(m_preferences.get(settings::animation).turnMilliseconds));
    m_turn.setOpenHands(m_preferences.isOn(settings::openHands));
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

void Session::concludeIfDecided()
{
    if (!m_model.position().isOver())
        return;
    if (m_way)
        m_way->gameEnded(m_model.saved());
    if (m_model.people().empty())
        return;
    try {
        m_record.add(RecordedGame::of(m_model.saved(), QDate::currentDate()));
    } catch (const Failure &failure) {
        emit recordFailed(failure.message());
    }
}

} // namespace metro
