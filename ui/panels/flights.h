#pragma once

namespace metro {

class TableWidget;

/// Lets things cross between the board and the cards of @p table: a tile from the hand to its
/// square, and points from a train to its owner's score.
void showFlights(TableWidget &table);

} // namespace metro
