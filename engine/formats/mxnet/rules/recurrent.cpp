#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

/// A layer's matrices and biases, each with a first axis for the directions, in ONNX's gate order.
struct CellWeights {
    Expr input;
    Expr recurrence;
    Expr bias;
    Expr projection;
};

/// MXNet's RNN: a stack of layers whose parameters are packed in one vector. For each layer and
/// direction it has the matrices, and after all of those the biases.
class RecurrentStack {
public:
    explicit RecurrentStack(Call& call)
        : call_(call), mode_(call.choice("mode", {"lstm", "gru", "rnn_tanh", "rnn_relu"})),
          layers_(call.count("num_layers")), directions_(call.flag("bidirectional") ? 2 : 1),
          hidden_(call.count("state_size")), projects_(call.has("projection_size")),
          emitted_(call.count("projection_size", hidden_)),
          gateOrder_(mode_ == "lstm"  ? std::vector<Index>{0, 3, 1, 2}
                     : mode_ == "gru" ? std::vector<Index>{1, 0, 2}
                                      : std::vector<Index>{0}) {}

    Outputs lower() {
        Expr x = call_.input(0, 3, 3);
        const Expr packed = packedParameters(x.dim(2));
        if (call_.flag("use_sequence_length"))
            lengths_ = call_.input(2 + stateCount()).cast(DataType::Int32);

        std::vector<std::vector<Expr>> lastStates(stateCount());
        Index matrices = 0;
        for (Index layer = 0; layer < layers_ && !call_.failed(); ++layer) {
            const CellWeights weights = unpack(packed, layer, matrices);
            const std::vector<Expr> states = firstStates(layer, x);
            const std::vector<Expr> results =
                projects_ ? runProjected(x, weights, states)
                          : run(x, weights, states, directions_ == 2 ? "bidirectional" : "forward");
            x = directions_ == 1
                    ? results[0].squeeze(1)
                    : results[0].moveAxis(1, 2).reshape({0, 0, directions_ * emitted_});
            for (std::size_t state = 0; state < stateCount(); ++state)
                lastStates[state].push_back(results[state + 1]);
        }
        std::vector outputs{x};
        if (call_.flag("state_outputs"))
            for (const std::vector<Expr>& states : lastStates)
                outputs.push_back(call_.concat(states, 0));
        return outputs;
    }

private:
    std::size_t stateCount() const { return mode_ == "lstm" ? 2 : 1; }
    Index gateRows() const { return std::ssize(gateOrder_) * hidden_; }
    Index biasCount() const { return directions_ * 2 * gateRows(); }

    /// Of one direction of a layer.
    Dim matrixElements(const Dim& inputs) const {
        return (inputs + emitted_) * gateRows() + (projects_ ? emitted_ * hidden_ : 0);
    }

    /// Also learns the number of input features from it, where the data leaves that open.
    Expr packedParameters(const Dim& features) {
        constexpr Index kMostLayers = 1024;
        if (layers_ > kMostLayers || (projects_ && mode_ != "lstm"))
            call_.fail(unsupported("{} layers of this kind are not supported", layers_));
        const auto total = [&](const Dim& inputs) {
            return (matrixElements(inputs) +
                    matrixElements(directions_ * emitted_) * (layers_ - 1)) *
                       directions_ +
                   Dim(biasCount()) * layers_;
        };
        const Expr packed = call_.weight(1, {total(features)});
        const std::optional<Index> known =
            floorDivide(packed.dim(0) - total(0), directions_ * gateRows()).constant();
        if (!known || *known < 1 || total(*known) != packed.dim(0))
            call_.fail(invalid("{} parameters do not fit an input of {} features", packed.dim(0),
                               features));
        features_ = known.value_or(1);
        return packed;
    }

    CellWeights unpack(const Expr& packed, Index layer, Index& offset) const {
        const Index inputs = layer == 0 ? features_ : directions_ * emitted_;
        const Index count = matrixElements(inputs).constant().value_or(0) * directions_;
        const Expr matrices = packed.slice(0, offset, offset + count).reshape({directions_, -1});
        offset += count;

        const Index gates = std::ssize(gateOrder_);
        const auto matrix = [&](Index begin, Index columns) {
            return matrices.slice(1, begin, begin + gateRows() * columns)
                .reshape({directions_, gates, -1})
                .gather(1, call_.list(gateOrder_))
                .reshape({directions_, gateRows(), columns});
        };
        const Expr biases = packed.slice(0, -layers_ * biasCount(), kToTheEnd)
                                .slice(0, layer * biasCount(), (layer + 1) * biasCount());
        CellWeights weights{matrix(0, inputs), matrix(gateRows() * inputs, emitted_),
                            biases.reshape({directions_, 2, gates, hidden_})
                                .gather(2, call_.list(gateOrder_))
                                .reshape({directions_, -1})};
        if (projects_)
            weights.projection = matrices.slice(1, -emitted_ * hidden_, kToTheEnd)
                                     .reshape({directions_, emitted_, hidden_});
        return weights;
    }

    /// Old graphs start from zeros that have no batch.
    std::vector<Expr> firstStates(Index layer, const Expr& x) const {
        std::vector<Expr> states;
        while (states.size() < stateCount()) {
            const Expr state = call_.input(2 + states.size(), 3, 3)
                                   .slice(0, layer * directions_, (layer + 1) * directions_);
            states.push_back(state.dim(1) == x.dim(1)
                                 ? state
                                 : state.with("Expand", call_.sizes({1, x.extent(1), 1})));
        }
        return states;
    }

    std::vector<Expr> run(const Expr& x, const CellWeights& weights,
                          const std::vector<Expr>& states, const char* direction) const {
        Attributes attributes{{"hidden_size", hidden_}, {"direction", direction}};
        if (mode_ == "gru")
            attributes["linear_before_reset"] = Index{1};
        if (mode_ == "rnn_relu")
            attributes["activations"] = std::vector<std::string>(directions_, "Relu");
        std::vector operands{x, weights.input, weights.recurrence, weights.bias, lengths_};
        operands.insert(operands.end(), states.begin(), states.end());
        const char* op = mode_ == "lstm" ? "LSTM" : mode_ == "gru" ? "GRU" : "RNN";
        return call_.addWithOutputs(1 + stateCount(), op, operands, std::move(attributes));
    }

    /// ONNX's LSTM has no projection P, but R·(P·h) is (R·P)·h. The first state has been projected
    /// already, so it comes in through R as more features of the first step.
    std::vector<Expr> runProjected(const Expr& x, const CellWeights& weights,
                                   const std::vector<Expr>& states) const {
        if (lengths_.id() != kAbsent)
            call_.fail(unsupported("projection_size is not supported with use_sequence_length"));
        std::vector<std::vector<Expr>> parts(3);
        const Expr laterSteps = x.extent(0) - 1;
        for (Index way = 0; way < directions_; ++way) {
            const auto own = [&](const Expr& both) { return both.slice(0, way, way + 1); };
            std::vector<Size> pads(6, 0);
            pads[way == 0 ? 3 : 0] = laterSteps;
            const Expr projection = own(weights.projection);
            const std::vector<Expr> results =
                run(call_.concat({x, own(states[0]).pad(pads, 0)}, 2),
                    {call_.concat({own(weights.input), own(weights.recurrence)}, 2),
                     own(weights.recurrence).with("MatMul", projection), own(weights.bias)},
                    {Expr(), own(states[1])}, way == 0 ? "forward" : "reverse");
            const Expr columns = projection.squeeze(0).transpose({1, 0});
            parts[0].push_back(results[0].with("MatMul", columns));
            parts[1].push_back(results[1].with("MatMul", columns));
            parts[2].push_back(results[2]);
        }
        return {call_.concat(parts[0], 1), call_.concat(parts[1], 0), call_.concat(parts[2], 0)};
    }

    Call& call_;
    std::string_view mode_;
    Index layers_;
    Index directions_;
    Index hidden_;
    bool projects_;
    Index emitted_;                ///< The features that one direction gives.
    std::vector<Index> gateOrder_; ///< For each of ONNX's gates, its place among MXNet's.
    Index features_ = 1;
    Expr lengths_;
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
          haveLengths(call.flag("use_sequence_length")) {}

    Expr lengths() const { return data.call().input(1, 1, 1).cast(DataType::Int64).along(1, data); }
    Expr steps() const { return data.positions(0).along(0, data); }
    /// For each sequence, the steps that `chosen` names.
    Expr at(const Expr& chosen) const {
        Call& call = data.call();
        const Expr shape = call.sizes({1, data.extents().slice(0, 1, kToTheEnd)});
        return call.add("GatherElements", {data, chosen.with("Expand", shape)});
    }

    Index timeAxis;
    Expr data;
    bool haveLengths;
};

Expr lowerSequenceMask(Call& call) {
    const Sequences sequences(call);
    const Expr value = sequences.data.like(call.number("value", 0));
    if (!sequences.haveLengths)
        return call.input();
    return sequences.steps()
        .with("Less", sequences.lengths())
        .choose(sequences.data, value)
        .moveAxis(0, sequences.timeAxis);
}

Expr lowerSequenceLast(Call& call) {
    const Sequences sequences(call);
    return (sequences.haveLengths ? sequences.at(sequences.lengths() - 1)
                                  : sequences.data.slice(0, -1, kToTheEnd))
        .squeeze(0);
}

Expr lowerSequenceReverse(Call& call) {
    call.choice("axis", {"0"});
    const Sequences sequences(call);
    if (!sequences.haveLengths)
        return sequences.data.slice(0, -1, -kToTheEnd, -1);
    const Expr steps = sequences.steps();
    const Expr mirrored = sequences.lengths() - 1 - steps;
    return sequences.at(mirrored.with("Less", 0).choose(steps, mirrored));
}

} // namespace

void addRecurrentRules(Rules& rules) {
    rules.add({"RNN"}, lowerRnn);
    rules.add({"SequenceMask"}, lowerSequenceMask);
    rules.add({"SequenceLast"}, lowerSequenceLast);
    rules.add({"SequenceReverse"}, lowerSequenceReverse);
}

} // namespace arenascope::mxnet
