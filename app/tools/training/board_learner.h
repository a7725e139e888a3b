#pragma once

#include "app/tools/training/board_gradient.h"
#include "core/rules/random.h"

#include <vector>

namespace metro {

/// Learns the weights of a BoardNetwork by Adam. It is too large for the stack, and its bytes are
/// all of its state.
///
/// A table is learned as the steps from each grade to the next, so that the rare long line starts
/// from what is known of shorter ones.
class BoardLearner
{
public:
    explicit BoardLearner(Random &random);

    /// Takes one step towards @p batch. Returns the sum of its squared errors, in points.
    float learn(std::span<const BoardExample> batch, float rate, BoardGradient &gradient);
    BoardNetwork::Weights rounded() const;

private:
    using Weights = BoardGradient::Weights;

    void sumTables();

    Weights m_learned{};
    Weights m_weights{};
    Weights m_momentum{};
    Weights m_squares{};
    /// Adam's bias correction: the weight that the initial zeros still have in m_squares.
    float m_unknown = 1;
};

} // namespace metro
