#pragma once

#include "app/tools/training/self_play.h"

namespace metro {

/// The floating-point twin of LineNetwork, which learns by stochastic gradient descent.
class Learner
{
public:
    explicit Learner(Random &random);

    /// Takes one step towards @p example. Returns the squared error of its worth, in points.
    float learn(const Example &example, float rate);
    LineNetwork rounded() const;

private:
    using Row = std::array<float, LineNetwork::hiddenCount>;

    std::vector<Row> m_inputWeights;
    std::vector<Row> m_outputWeights;
};

} // namespace metro
