#pragma once

#include "core/progress/free_game.h"

#include <functional>

namespace metro {

/// One person's duels against the stops. Each is set up afresh, so the opponent follows the rating.
class LadderGame : public WayToPlay
{
public:
    LadderGame(std::function<Player()> person, std::function<Level()> opponent)
        : m_person(std::move(person))
        , m_opponent(std::move(opponent))
    {
    }

    SavedGame nextGame() override
    {
        return FreeGame({{m_person(), {{}, m_opponent()}}, {}}).nextGame();
    }

private:
    std::function<Player()> m_person;
    std::function<Level()> m_opponent;
};

} // namespace metro
