#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/loop_builder.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/standardization.h"

// These cells are spelled out, since our Recurrent has no projection, no layer norm and no bound on
// the cell, which Keras's converter always sets.

namespace arenascope::tflite {
namespace {

using Expressions = std::vector<Expression>;

/// Takes the input's part of one step's gates, the state and the weights, and gives the next state.
/// The first of a state is the step's output.
using Cell = std::function<Expressions(const Expression&, const Expressions&, const Expressions&)>;

/// `gates` is steps × batch × gates. Gives steps × batch × outputs.
Expression loopOverSteps(Call& call, const Expression& gates, const Expressions& state,
                         const Expressions& weights, const Cell& cell) {
    const auto addTurn = [&](GraphBuilder& body,
                             const std::vector<ValueId>& given) -> Result<std::vector<ValueId>> {
        ExpressionBuilder inner(body);
        const auto captured = [&](const Expression& x) {
            return x.isPresent() ? inner.value(body.capture(x.id())) : Expression();
        };
        Expressions own(weights.size());
        std::ranges::transform(weights, own.begin(), captured);
        std::vector<ValueId> outputs =
            idsOf(cell(captured(gates).gather(0, inner.value(given[ops::Loop::Turns])),
                       inner.values(std::span(given).subspan(ops::Loop::FirstCarried)), own));
        TRY(inner.status());
        outputs.push_back(ValueId{outputs.front()});
        outputs.insert(outputs.begin(), given[ops::Loop::Condition]);
        return outputs;
    };
    const Expression steps = gates.scalarExtent(0);
    if (call.failed())
        return steps;
    return call.value(
        call.valueOr(addLoop(call.graphBuilder(), steps.id(), kAbsent, idsOf(state), addTurn),
                     {kAbsent})
            .back());
}

/// `projected` is the whole sequence's part of the gates, and `widths` are those of the state.
Expression recur(Call& call, const Expression& projected, const std::vector<Index>& widths,
                 const Expressions& weights, const Cell& cell) {
    const Index time = call.flag("time_major") ? 0 : 1;
    const Expression gates = projected.moveAxis(time, 0);
    Expressions state;
    for (const Index width : widths)
        state.push_back(gates.constant(0).expand({gates.extent(1), width}));

    // Unrolled, a fixed batch can be opened. But each step then packs the weights for itself.
    constexpr Index kMostSteps = 128;
    constexpr Index kMostWeights = 1 << 20;
    const Index steps = gates.dim(0).constant().value_or(0);
    if (steps < 1 || steps > kMostSteps ||
        weights.front().type().elements().bounds().high > kMostWeights / steps)
        return call.result(loopOverSteps(call, gates, state, weights, cell).moveAxis(0, time));
    Expressions outputs;
    for (Index step = 0; step < steps; ++step) {
        state = cell(gates.select(0, step), state, weights);
        outputs.push_back(state.front());
    }
    return call.result(stack(outputs, time));
}

Expression lowerRnn(Call& call) {
    const Expression projected = call.real().matMul(call.weights(1, {1, 0})) + call.real(3);
    return recur(
        call, projected, {projected.fixedDim(-1)}, {call.weights(2, {1, 0})},
        [&](const Expression& gates, const Expressions& state, const Expressions& weights) {
            return Expressions{call.activated(state[0].matMul(weights[0]) + gates)};
        });
}

class Lstm {
public:
    explicit Lstm(Call& call)
        : call_(call), firstGate_(call.has(kInputWeights + Input) ? Input : Forget),
          cells_(call.stored(kInputWeights + Output).fixedDim(0)),
          normalises_(call.has(kNorms + Forget)) {
        if (call.flag("diagonal_recurrent_tensors"))
            call.fail(unsupported("diagonal recurrent weights are not supported"));
    }

    Expression add() const {
        Expressions weights{joined(kRecurrence, true)};
        const auto optional = [&](std::size_t input) {
            return call_.has(input) ? call_.real(input) : Expression();
        };
        for (std::size_t input = kPeepholes; input < kInputs; ++input)
            weights.push_back(input == kProjection && call_.has(input)
                                  ? call_.weights(input, {1, 0})
                              : input == kHidden || input == kCells ? Expression()
                                                                    : optional(input));
        const Expression projected = call_.real().matMul(joined(kInputWeights, true));
        return recur(call_, normalises_ ? projected : projected + joined(kBiases, false),
                     {weights.front().fixedDim(0), cells_}, weights,
                     std::bind_front(&Lstm::step, this));
    }

private:
    enum Gate : std::size_t { Input, Forget, Update, Output };
    /// Where the node's inputs of each kind begin. All gates but the update have a peephole.
    static constexpr std::size_t kInputWeights = 1, kRecurrence = 5, kPeepholes = 9, kBiases = 12,
                                 kProjection = 16, kProjectionBias = 17, kHidden = 18, kCells = 19,
                                 kNorms = 20, kInputs = 24;

    /// Those of all gates, side by side.
    Expression joined(std::size_t first, bool areMatrices) const {
        Expressions parts;
        for (std::size_t gate = firstGate_; gate <= Output; ++gate)
            parts.push_back(areMatrices ? call_.weights(first + gate, {1, 0})
                                        : call_.real(first + gate));
        return concat(parts, -1);
    }

    Expression bounded(const Expression& x, const char* option) const {
        const double bound = call_.number(option);
        return bound > 0 ? x.clip(-bound, bound) : x;
    }

    /// `weights` has the recurrence, and then the node's inputs from the peepholes on.
    Expressions step(const Expression& projected, const Expressions& state,
                     const Expressions& weights) const {
        const auto weight = [&](std::size_t input) { return weights[1 + input - kPeepholes]; };
        const Expression sums = state[0].matMul(weights[0]) + projected;
        const auto sumOf = [&](Gate gate, const Expression& cells) {
            const auto place = static_cast<Index>(gate - firstGate_);
            Expression sum = sums.slice(1, place * cells_, (place + 1) * cells_);
            if (const Expression peephole = weight(kPeepholes + std::min(gate, Update));
                gate != Update && peephole.isPresent())
                sum = sum + cells * peephole;
            return normalises_ ? sum.apply(ops::LayerNormalization{-1, 1e-8F},
                                           {weight(kNorms + gate), weight(kBiases + gate)})
                               : sum;
        };
        const Expression forget = sumOf(Forget, state[1]).apply(Unary::Kind::Sigmoid);
        const Expression input = firstGate_ == Input
                                     ? sumOf(Input, state[1]).apply(Unary::Kind::Sigmoid)
                                     : forget.constant(1) - forget;
        const Expression update = call_.activated(sumOf(Update, {}));
        const Expression cells = bounded(forget * state[1] + input * update, "cell_clip");
        const Expression hidden =
            sumOf(Output, cells).apply(Unary::Kind::Sigmoid) * call_.activated(cells);
        if (!weight(kProjection).isPresent())
            return {hidden, cells};
        return {bounded(hidden.matMul(weight(kProjection)).plusOptional(weight(kProjectionBias)),
                        "proj_clip"),
                cells};
    }

    Call& call_;
    Gate firstGate_; ///< With no input gate, that is what the forget gate leaves.
    Index cells_;
    bool normalises_;
};

} // namespace

void addRecurrentRules(Rules& rules) {
    rules["UNIDIRECTIONAL_SEQUENCE_RNN"] = lowerRnn;
    rules["UNIDIRECTIONAL_SEQUENCE_LSTM"] = [](Call& call) { return Lstm(call).add(); };
}

} // namespace arenascope::tflite
