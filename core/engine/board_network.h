#pragma once

#include "core/engine/appraisal.h"
#include "core/engine/board_graph.h"
#include "core/engine/units.h"

namespace metro {

/// The shape of a graph network that predicts the points of every line.
///
/// Each free square has a state. In each round it hears from the squares that its track leads to
/// and comes from, and from the board as a whole. A line is then judged from the square where it
/// waits and from those beyond.
template <typename Row>
struct BoardWeights {
    static constexpr int roundCount = 3;
    /// The sum of all states is divided by this.
    static constexpr int overviewDivisor = 16;

    /// What a square hears: itself, what lies ahead, and what comes in.
    using Message = std::array<Row, 3>;
    using Table = std::array<Row, BoardGraph::featureCount>;
    using Matrix = std::array<Row, Units::count>;
    struct Layer {
        Table features;
        std::array<Matrix, 3> mix;
        std::array<Matrix, 1> overview;
    };

    Table start;
    std::array<Layer, roundCount> rounds;
    Layer judge;
    Table lines;
    /// A constant and a factor of the length, as in LineNetwork.
    std::array<Row, 2> output;
};

/// Predicts the points of all lines at once. It is far more accurate than LineNetwork, but slower,
/// since every move changes all its values.
class BoardNetwork
{
public:
    using Weights = BoardWeights<Units>;
    using Worths = std::array<Worth, stationCount>;
    /// Fixed-point scales of states and tables, and of the matrices and the output.
    static constexpr int stateScale = 256;
    static constexpr int matrixScale = 1 << Units::matrixShift;

    explicit BoardNetwork(const Weights &weights);

    /// The weights that ship with the game.
    static const BoardNetwork &trained();

    /// The expected final points of each of the trains of @p graph.
    Worths worths(const BoardGraph &graph, Instructions instructions = bestInstructions()) const;
    /// Each seat's expected final score, given the @p worths of the trains of @p graph.
    static SeatWorths scores(const Position &position, const BoardGraph &graph,
                             const Worths &worths);
    SeatWorths scores(const Position &position) const;

private:
    alignas(64) Weights m_weights;
};

} // namespace metro
