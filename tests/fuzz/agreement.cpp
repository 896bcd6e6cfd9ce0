#include "engine/compile/compile.h"
#include "engine/execute/seeded_inputs.h"
#include "tests/fuzz/random_graph.h"

#include <cmath>

namespace arenascope::fuzz {
namespace {

std::string listing(const RandomGraph& graph) {
    const WrittenGraph& written = graph.model->graph;
    std::string text = "\nthreads " + toText(graph.threads) + ", batch " + toText(graph.maxBatch) +
                       ", data of kind " + toText(static_cast<int>(graph.data)) + " with " +
                       toText(graph.extreme);
    for (const DeclaredTensor& input : written.inputs) {
        text += "\n" + input.name + ":";
        for (const DeclaredDim& dim : input.shape.value_or(std::vector<DeclaredDim>()))
            text += " " + (std::holds_alternative<Index>(dim) ? toText(std::get<Index>(dim)) : "N");
    }
    for (const WrittenNode& node : written.nodes) {
        text += "\n" + node.name + ":";
        for (const std::string& input : node.inputs) {
            const auto weight = written.weights.find(input);
            text +=
                " " + (weight != written.weights.end() ? toText(weight->second.shape()) : input);
        }
        for (const auto& [name, attribute] : node.attributes)
            text += " " + name + "=" + attributeText(attribute);
    }
    return text;
}

/// The error is measured against the largest element, and at least 1, as sums may cancel.
Status compareOutput(const std::string& name, const TensorView& tuned, const TensorView& plain) {
    constexpr float kTolerance = 5e-4F;
    if (tuned.shape != plain.shape)
        return Failure(Error{.message = Message("{}", name + " differs in shape")});
    float largest = 1;
    for (const float value : plain.values<float>())
        largest = std::max(largest, std::abs(value));
    for (Index i = 0; i < plain.elements(); ++i)
        if (!(std::abs(tuned.as<float>()[i] - plain.as<float>()[i]) <= kTolerance * largest))
            return Failure(Error{
                .message = Message("{}", name + " has " + toText(tuned.numberAt(i)) + " at " +
                                             toText(i) + ", not " + toText(plain.numberAt(i)))});
    return {};
}

void fillInput(const RandomGraph& graph, const TensorView& input, std::uint64_t seed) {
    fillSeeded(input, seed);
    const Index image = input.shape.elements(1, input.rank());
    const Index plane = image / input.shape[1];
    for (Index i = 0; float& value : input.values<float>()) {
        const float ordinary = 4 * value - 2;
        switch (graph.data) {
        case InputData::Ordinary: value = ordinary; break;
        case InputData::Mask: value = value * static_cast<float>(input.shape[1]) < 0.1F; break;
        case InputData::Offset: value = graph.extreme * (1 + ordinary * 5e-6F); break;
        case InputData::Outlier:
            value = i % image == image * 3 / 7 ? graph.extreme : ordinary;
            break;
        case InputData::NoData: value = i % plane < plane / 3 ? graph.extreme : ordinary; break;
        }
        ++i;
    }
}

struct Runner {
    std::unique_ptr<Executor> executor;
    Bindings bindings;

    static Result<Runner> on(const std::string& backend, const RandomGraph& graph, int threads) {
        const auto program = TRY(compile(graph.model, {.backend = backend,
                                                       .threads = threads,
                                                       .maxBatch = graph.maxBatch,
                                                       .fallback = false}));
        Runner runner;
        runner.executor = TRY(Executor::create(program));
        runner.bindings = TRY(Bindings::create(program));
        return runner;
    }

    Status run(const RandomGraph& graph, Index batch) {
        TRY(bindings.setBatch(batch));
        for (std::uint64_t seed = batch; const TensorView& input : bindings.inputs())
            fillInput(graph, input, ++seed);
        TRY(bindings.runOn(*executor));
        return {};
    }
};

Result<std::vector<std::string>> compareBackends(const RandomGraph& graph) {
    Runner tuned = TRY(Runner::on("cpu", graph, graph.threads));
    Runner plain = TRY(Runner::on("cpu-plain", graph, 1));
    const Program& program = tuned.executor->program();
    for (const Index batch : {graph.maxBatch, Index{1}}) {
        TRY(tuned.run(graph, batch));
        TRY(plain.run(graph, batch));
        for (std::size_t i = 0; i < program.outputs.size(); ++i)
            TRY(compareOutput(program.outputs[i].name, tuned.bindings.outputs()[i],
                              plain.bindings.outputs()[i]));
    }
    std::vector<std::string> operators(program.steps.size());
    std::ranges::transform(program.steps, operators.begin(), &StepSummary::op);
    return operators;
}

} // namespace

std::vector<std::string> requireAgreement(const RandomGraph& graph) {
    Result<std::vector<std::string>> operators = compareBackends(graph);
    if (!operators)
        throw std::logic_error(operators.error().text() + listing(graph));
    return std::move(*operators);
}

} // namespace arenascope::fuzz
