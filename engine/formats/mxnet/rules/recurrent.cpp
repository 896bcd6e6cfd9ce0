#include "engine/graph/ops/recurrent.h"

#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/rearrangements.h"

namespace arenascope::mxnet {
namespace {

/// A layer's matrices and biases, each with a first axis for the directions, in ONNX's gate order.
struct CellWeights {
    Expression input;
    Expression recurrence;
    Expression bias;
    Expression projection;
};

/// MXNet's RNN: a stack of layers whose parameters are packed in one vector. For each layer and
/// direction it has the matrices, and after all of those the biases.
class RecurrentStack {
public:
    explicit RecurrentStack(Call& call)
        : call_(call), mode_(call.choice("mode", {"lstm", "gru", "rnn_tanh", "rnn_relu"})),
          layers_(call.count("num_layers")), directions_(call.flag("bidirectional") ? 2 : 1),
          hidden_(call.count("state_size")), projects_(call.has("projection_size")),
          outputSize_(call.count("projection_size", hidden_)),
          gateOrder_(mode_ == "lstm"  ? std::vector<Index>{0, 3, 1, 2}
                     : mode_ == "gru" ? std::vector<Index>{1, 0, 2}
                                      : std::vector<Index>{0}) {}

    Outputs lower() {
        Expression x = call_.input(0, 3, 3);
        const Expression packed = packedParameters(x.dim(2));
        if (call_.flag("use_sequence_length"))
            lengths_ = call_.input(2 + stateCount()).cast(DataType::Int32);

        std::vector<std::vector<Expression>> finalStates(stateCount());
        Index matrices = 0;
        for (Index layer = 0; layer < layers_ && !call_.failed(); ++layer) {
            const CellWeights weights = unpack(packed, layer, matrices);
            const std::vector<Expression> states = initialStates(layer, x);
            const std::vector<Expression> results =
                projects_ ? runProjected(x, weights, states)
                          : run(x, weights, states,
                                directions_ == 2 ? Direction::Bidirectional : Direction::Forward);
            x = directions_ == 1
                    ? results[0].squeeze({1})
                    : results[0].moveAxis(1, 2).reshape({0, 0, directions_ * outputSize_});
            for (std::size_t state = 0; state < stateCount(); ++state)
                finalStates[state].push_back(results[state + 1]);
        }
        std::vector outputs{x};
        if (call_.flag("state_outputs"))
            for (const std::vector<Expression>& states : finalStates)
                outputs.push_back(concat(states, 0));
        return outputs;
    }

private:
    using Direction = ops::Recurrent::Direction;

    std::size_t stateCount() const { return mode_ == "lstm" ? 2 : 1; }
    Index gateRows() const { return std::ssize(gateOrder_) * hidden_; }
    Index biasCount() const { return directions_ * 2 * gateRows(); }

    /// Of one direction of a layer.
    Dim matrixElements(const Dim& inputs) const {
        return (inputs + outputSize_) * gateRows() + (projects_ ? outputSize_ * hidden_ : 0);
    }

    /// Also learns the number of input features from it, where the data leaves that open.
    Expression packedParameters(const Dim& features) {
        constexpr Index kMostLayers = 1024;
        if (layers_ > kMostLayers || (projects_ && mode_ != "lstm"))
            call_.fail(unsupported("{} layers of this kind are not supported", layers_));
        const auto total = [&](const Dim& inputs) {
            return (matrixElements(inputs) +
                    matrixElements(directions_ * outputSize_) * (layers_ - 1)) *
                       directions_ +
                   Dim(biasCount()) * layers_;
        };
        const Expression packed = call_.weight(1, {total(features)});
        const std::optional<Index> known =
            floorDivide(packed.dim(0) - total(0), directions_ * gateRows()).constant();
        if (!known || *known < 1 || total(*known) != packed.dim(0))
            call_.fail(invalid("{} parameters do not fit an input of {} features", packed.dim(0),
                               features));
        features_ = known.value_or(1);
        return packed;
    }

    CellWeights unpack(const Expression& packed, Index layer, Index& offset) const {
        const Index inputs = layer == 0 ? features_ : directions_ * outputSize_;
        const Index count = matrixElements(inputs).constant().value_or(0) * directions_;
        const Expression matrices =
            packed.slice(0, offset, offset + count).reshape({directions_, -1});
        offset += count;

        const Index gates = std::ssize(gateOrder_);
        const auto matrix = [&](Index begin, Index columns) {
            return matrices.slice(1, begin, begin + gateRows() * columns)
                .reshape({directions_, gates, -1})
                .gather(1, call_.indexVector(gateOrder_))
                .reshape({directions_, gateRows(), columns});
        };
        const Expression biases = packed.slice(0, -layers_ * biasCount(), kToTheEnd)
                                      .slice(0, layer * biasCount(), (layer + 1) * biasCount());
        CellWeights weights{matrix(0, inputs), matrix(gateRows() * inputs, outputSize_),
                            biases.reshape({directions_, 2, gates, hidden_})
                                .gather(2, call_.indexVector(gateOrder_))
                                .reshape({directions_, -1})};
        if (projects_)
            weights.projection = matrices.slice(1, -outputSize_ * hidden_, kToTheEnd)
                                     .reshape({directions_, outputSize_, hidden_});
        return weights;
    }

    /// Old graphs start from zeros that have no batch.
    std::vector<Expression> initialStates(Index layer, const Expression& x) const {
        std::vector<Expression> states;
        while (states.size() < stateCount()) {
            const Expression state = call_.input(2 + states.size(), 3, 3)
                                         .slice(0, layer * directions_, (layer + 1) * directions_);
            states.push_back(state.dim(1) == x.dim(1) ? state : state.expand({1, x.extent(1), 1}));
        }
        return states;
    }

    std::vector<Expression> run(const Expression& x, const CellWeights& weights,
                                const std::vector<Expression>& states, Direction direction) const {
        using enum ops::Recurrent::Kind;
        ops::Recurrent op{.kind = mode_ == "lstm"  ? Lstm
                                  : mode_ == "gru" ? Gru
                                                   : Rnn,
                          .direction = direction,
                          .hiddenSize = hidden_,
                          .linearBeforeReset = mode_ == "gru"};
        if (mode_ == "rnn_relu")
            op.activations.assign(directions_, "Relu");
        std::vector operands{x, weights.input, weights.recurrence, weights.bias, lengths_};
        operands.insert(operands.end(), states.begin(), states.end());
        return call_.apply(op, operands, 1 + stateCount());
    }

    /// ONNX's LSTM has no projection P, but R·(P·h) is (R·P)·h. The first state has been projected
    /// already, so it comes in through R as more features of the first step.
    std::vector<Expression> runProjected(const Expression& x, const CellWeights& weights,
                                         const std::vector<Expression>& states) const {
        if (lengths_.isPresent())
            call_.fail(unsupported("projection_size is not supported with use_sequence_length"));
        std::vector<std::vector<Expression>> parts(3);
        const Expression laterSteps = x.extent(0) - 1;
        for (Index direction = 0; direction < directions_; ++direction) {
            const auto ofDirection = [&](const Expression& both) {
                return both.slice(0, direction, direction + 1);
            };
            IndexList pads(6, 0);
            pads[direction == 0 ? 3 : 0] = laterSteps;
            const Expression projection = ofDirection(weights.projection);
            const std::vector<Expression> results =
                run(concat({x, ofDirection(states[0]).pad(pads, 0)}, 2),
                    {concat({ofDirection(weights.input), ofDirection(weights.recurrence)}, 2),
                     ofDirection(weights.recurrence).matMul(projection), ofDirection(weights.bias)},
                    {Expression(), ofDirection(states[1])},
                    direction == 0 ? Direction::Forward : Direction::Reverse);
            const Expression columns = projection.squeeze({0}).transpose({1, 0});
            parts[0].push_back(results[0].matMul(columns));
            parts[1].push_back(results[1].matMul(columns));
            parts[2].push_back(results[2]);
        }
        return {concat(parts[0], 1), concat(parts[1], 0), concat(parts[2], 0)};
    }

    Call& call_;
    std::string_view mode_;
    Index layers_;
    Index directions_;
    Index hidden_;
    bool projects_;
    Index outputSize_;             ///< The features that one direction gives.
    std::vector<Index> gateOrder_; ///< For each of ONNX's gates, its place among MXNet's.
    Index features_ = 1;
    Expression lengths_;
};

Outputs lowerRnn(Call& call) {
    call.ignore({"p", "lstm_state_clip_nan"});
    return RecurrentStack(call).lower();
}

/// The data, with time as its first axis and the batch as its second.
struct Sequences {
    explicit Sequences(Call& call)
        : timeAxis(call.choice("axis", {"0", "1"}) == "0" ? 0 : 1),
          data(call.input(0, 2, kMaxRank).moveAxis(timeAxis, 0)),
          lengths(call.flag("use_sequence_length") ? call.input(1, 1, 1).cast(DataType::Int64)
                                                   : Expression()) {}

    Index timeAxis;
    Expression data;
    Expression lengths; ///< Absent where every sequence is whole.
};

Expression lowerSequenceMask(Call& call) {
    const auto [timeAxis, data, lengths] = Sequences(call);
    const double value = call.number("value", 0);
    if (!lengths.isPresent())
        return call.input();
    const Expression steps = data.positions(0).alongAxis(0, data.rank());
    return where(steps < lengths.alongAxis(1, data.rank()), data, value).moveAxis(0, timeAxis);
}

Expression lowerSequenceLast(Call& call) {
    const auto [timeAxis, data, lengths] = Sequences(call);
    if (!lengths.isPresent())
        return data.slice(0, -1, kToTheEnd).squeeze({0});
    const Expression last =
        (lengths.alongAxis(1, data.rank()) - 1).expand({1, data.extents().slice(0, 1, kToTheEnd)});
    return data.apply(ops::GatherElements{0}, {last}).squeeze({0});
}

Expression lowerSequenceReverse(Call& call) {
    call.choice("axis", {"0"});
    const auto [timeAxis, data, lengths] = Sequences(call);
    return lengths.isPresent() ? reverseSequences(data, lengths, 0, 1) : data.reverse(0);
}

} // namespace

void addRecurrentRules(Rules& rules) {
    rules.add({"RNN"}, lowerRnn);
    rules.add({"SequenceMask"}, lowerSequenceMask);
    rules.add({"SequenceLast"}, lowerSequenceLast);
    rules.add({"SequenceReverse"}, lowerSequenceReverse);
}

} // namespace arenascope::mxnet
