#pragma once

namespace metro {

/// How far and how carefully an imagined game is played.
struct PlayOut {
    /// Tiles laid in a duel after the move that is tried. Every further player adds one.
    int depth = 0;
    /// BoardNetwork picks each placement from up to so many of LineNetwork's best.
    int choices = 1;
};

/// How much work a search does. It is never a time, so its result is the same on every machine.
struct SearchPlan {
    /// How many placements are played out: the best at first sight. A draw is tried as well.
    int candidates = 0;
    /// The base number of imagined games. A clear case takes far fewer.
    int games = 0;
    PlayOut playOut{};
    /// So many of the last tiles of a duel are played perfectly.
    int solvedTiles = 0;
};

} // namespace metro
