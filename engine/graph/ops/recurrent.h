#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// A function that a recurrent cell applies, with its parameters filled in.
struct CellActivation {
    // clang-format off
    enum class Kind {
        Relu, Tanh, Sigmoid, Affine, LeakyRelu, ThresholdedRelu, ScaledTanh, HardSigmoid, Elu,
        Softsign, Softplus,
    };
    // clang-format on

    Kind kind = Kind::Tanh;
    float alpha = 0;
    float beta = 0;
};

/// RNN, GRU and LSTM. The gates are stacked as z r h in a GRU, and as i o f c in an LSTM.
/// Outputs, each optional: the hidden state at every step, the last one, and an LSTM's last cell.
struct Recurrent {
    enum class Kind { Rnn, Gru, Lstm };
    enum class Direction { Forward, Reverse, Bidirectional };
    enum Input { Data, Weights, Recurrence, Bias, Lengths, FirstHidden, FirstCell, Peepholes };

    Kind kind = Kind::Rnn;
    Direction direction = Direction::Forward;
    std::optional<Index> hiddenSize;
    bool batchFirst = false;
    std::optional<float> clip; ///< Bounds each gate before its activation.
    std::vector<std::string> activations;
    std::vector<float> alphas; ///< For those of the activations that take one, in order.
    std::vector<float> betas;
    bool linearBeforeReset = false; ///< For a GRU.
    bool inputForget = false;       ///< For an LSTM: the forget gate is 1 − the input gate.

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;

    Index directions() const { return direction == Direction::Bidirectional ? 2 : 1; }
    Index gates() const { return kind == Kind::Lstm ? 4 : kind == Kind::Gru ? 3 : 1; }
    Index activationsPerDirection() const { return static_cast<Index>(kind) + 1; }
    /// Those of the first direction, then those of the second.
    Result<std::vector<CellActivation>> cellActivations() const;
};

void registerRecurrent(OperatorRegistry& registry);

} // namespace arenascope::ops
