#include "engine/graph/ops/recurrent.h"

#include <cctype>

namespace arenascope::ops {
namespace {

struct CellActivationEntry {
    std::string_view name;
    std::optional<float> alpha; ///< The default, if it takes one.
    std::optional<float> beta;
};

/// In the order of CellActivation::Kind.
constexpr auto kCellActivations = std::to_array<CellActivationEntry>({
    {"relu"},
    {"tanh"},
    {"sigmoid"},
    {"affine", 1, 0},
    {"leakyrelu", 0.01F},
    {"thresholdedrelu", 1},
    {"scaledtanh", 1, 1},
    {"hardsigmoid", 0.2F, 0.5F},
    {"elu", 1},
    {"softsign"},
    {"softplus"},
});

float takeParameter(std::span<const float>& given, std::optional<float> byDefault) {
    if (!byDefault || given.empty())
        return byDefault.value_or(0);
    return std::exchange(given, given.subspan(1)).front();
}

} // namespace

Signature Recurrent::signature() const {
    constexpr std::array names{"RNN", "GRU", "LSTM"};
    return {names[static_cast<std::size_t>(kind)], 3, kind == Kind::Lstm ? 8 : 6};
}

void Recurrent::describe(AttributeBinder& field) {
    field("direction", direction, {"forward", "reverse", "bidirectional"});
    field("hidden_size", hiddenSize);
    field("layout", batchFirst);
    field("clip", clip);
    field("activations", activations);
    field("activation_alpha", alphas);
    field("activation_beta", betas);
    if (kind == Kind::Gru)
        field("linear_before_reset", linearBeforeReset);
    if (kind == Kind::Lstm)
        field("input_forget", inputForget);
    field.ignore("output_sequence"); // It only said whether the first output is wanted.
}

Result<std::vector<CellActivation>> Recurrent::cellActivations() const {
    const Index count = directions() * activationsPerDirection();
    std::vector<CellActivation> functions;
    if (activations.empty()) {
        functions.resize(count);
        for (Index first = 0; kind != Kind::Rnn && first < count; first += count / directions())
            functions[first].kind = CellActivation::Kind::Sigmoid;
        return functions;
    }
    // An RNN's default names two, whatever its direction.
    if (std::ssize(activations) != count && (kind != Kind::Rnn || activations.size() != 2))
        return invalid("there are {} activations, but there must be {}", activations.size(), count);

    std::span<const float> alphasLeft = alphas;
    std::span<const float> betasLeft = betas;
    for (const std::string& name : activations) {
        const auto* entry = std::ranges::find_if(kCellActivations, [&](const auto& candidate) {
            return std::ranges::equal(candidate.name, name, {}, {},
                                      [](unsigned char letter) { return std::tolower(letter); });
        });
        if (entry == kCellActivations.end())
            return unsupported("the activation {} is not supported", name);
        functions.push_back({static_cast<CellActivation::Kind>(entry - kCellActivations.begin()),
                             takeParameter(alphasLeft, entry->alpha),
                             takeParameter(betasLeft, entry->beta)});
    }
    return functions;
}

Result<Types> Recurrent::infer(Inference& in) const {
    TRY(in.requireSameType({Data, Weights, Recurrence, Bias, FirstHidden, FirstCell, Peepholes}));
    TRY(in.requireRank(Data, 3, 3));
    TRY(in.requireRank(Recurrence, 3, 3));
    TRY(cellActivations());
    if (clip && !(*clip > 0))
        return invalid("clip is {}, but must be above 0", *clip);
    if (in.has(Lengths))
        TRY(in.requireInteger(Lengths));

    const Dim steps = in[Data].shape[batchFirst ? 1 : 0];
    const Dim batch = in[Data].shape[batchFirst ? 0 : 1];
    const Dim hidden = hiddenSize ? *hiddenSize : in[Recurrence].shape[2];
    const Dim ways = directions();
    const SymbolicShape state =
        batchFirst ? SymbolicShape{batch, ways, hidden} : SymbolicShape{ways, batch, hidden};
    TRY(in.requireShape(Weights, {ways, hidden * gates(), in[Data].shape[2]}));
    TRY(in.requireShape(Recurrence, {ways, hidden * gates(), hidden}));
    TRY(in.requireShape(Bias, {ways, hidden * gates() * 2}));
    TRY(in.requireShape(Lengths, {batch}));
    TRY(in.requireShape(FirstHidden, state));
    TRY(in.requireShape(FirstCell, state));
    TRY(in.requireShape(Peepholes, {ways, hidden * 3}));

    Types types(kind == Kind::Lstm ? 3 : 2, {in[Data].dtype, state});
    types[0].shape.insert(types[0].shape.begin() + (batchFirst ? 1 : 0), steps);
    return types;
}

Dim Recurrent::macs(const Types& in, const Types&) const {
    return in[Data].shape[0] * in[Data].shape[1] *
           (in[Weights].elements() + in[Recurrence].elements());
}

void registerRecurrent(OperatorRegistry& registry) {
    using enum Recurrent::Kind;
    for (const auto kind : {Rnn, Gru, Lstm})
        registry.add(Recurrent{kind});
}

} // namespace arenascope::ops
