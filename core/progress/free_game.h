#pragma once

#include "core/progress/way_to_play.h"

namespace metro {

/// Single games at one table.
class FreeGame : public WayToPlay
{
public:
    /// Every deal is random, except the first if there is a @p firstDeck.
    explicit FreeGame(Setup setup, const std::optional<Deck> &firstDeck = {})
        : m_setup(std::move(setup))
        , m_firstDeck(firstDeck)
    {
    }

    /// The deal of @p game once more, with everyone moved on by one seat.
    static std::unique_ptr<FreeGame> returnMatch(const SavedGame &game);

    SavedGame nextGame() override;
    void gameEnded(const SavedGame &game) override { m_setup = game.setup; }

private:
    Setup m_setup;
    std::optional<Deck> m_firstDeck;
};

} // namespace metro
