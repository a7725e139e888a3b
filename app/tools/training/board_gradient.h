#pragma once

#include "app/tools/training/float_units.h"
#include "core/engine/board_network.h"

#include <span>

namespace metro {

/// One moment of a game, with the points that each of its trains should be said to gain.
struct BoardExample {
    BoardGraph graph;
    std::array<float, stationCount> pointsToCome{};
};

/// The floating-point twin of BoardNetwork, run forwards and then backwards. Every sum has a fixed
/// order, so the result doesn't depend on how wide the processor's vectors are.
class BoardGradient
{
public:
    using Weights = BoardWeights<FloatUnits>;

    /// Clears the gradient. Keeps a reference to @p weights.
    void start(const Weights &weights);
    /// Adds the negative gradient for @p example to downhill(). Returns its squared error, in
    /// points.
    float add(const BoardExample &example);
    Weights &downhill() { return m_downhill; }

private:
    using Row = FloatUnits;
    using Message = Weights::Message;
    using States = std::array<Row, BoardGraph::noNode + 1>;

    /// The inputs of a layer, kept for the backward pass.
    struct Pass {
        /// The layer's matrices, transposed for the backward pass.
        std::array<Weights::Matrix, 3> mix;
        Weights::Matrix overview;
        States states;
        Row whole;
        std::array<Message, tileCount> messages;
    };

    static Row overviewOf(const Weights::Layer &layer, Pass &pass, const BoardGraph &graph);
    void roundForwards(int round, const BoardGraph &graph);
    float judge(const BoardExample &example, States &steps);
    void roundBackwards(int round, const BoardGraph &graph, States &steps);
    static void matricesBackwards(Weights::Layer &downhill, const Pass &pass,
                                  const BoardGraph &graph, std::span<const Row> outputSteps,
                                  States &stateSteps);

    const Weights *m_weights = nullptr;
    Weights m_downhill{};
    std::array<Pass, Weights::roundCount + 1> m_passes{};
};

} // namespace metro
