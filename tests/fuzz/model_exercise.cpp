#include "tests/fuzz/model_exercise.h"

#include "engine/compile/compile.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/load/inspection.h"
#include "tests/fuzz/mutation.h"

#include <condition_variable>
#include <thread>

namespace arenascope::fuzz {
namespace {

// A sound model may ask for any amount of work, so only a small one's time says anything.
constexpr Index kMostMacs = 2'000'000;
constexpr Index kMostTensorBytes = 256 << 10;
constexpr std::size_t kMostRunBytes = 2 << 20;
constexpr Index kOpenExtent = 3;

bool isSmall(const Inspection& inspection) {
    return inspection.macs.value_or(0) <= kMostMacs &&
           std::ranges::all_of(inspection.nodes, [](const NodeSummary& node) {
               return node.outputBytes.value_or(0) <= kMostTensorBytes;
           });
}

/// The model's own open dimensions, but for the batch.
ShapeChoices smallMaxima(const Model& model) {
    ShapeChoices choices;
    const Result<InputShapes> inputs = resolveInputShapes(model, {});
    if (!inputs)
        return choices;
    for (const auto& shape : inputs->shapes)
        for (const auto& extent : shape.value_or(std::vector<InputShapes::Extent>()))
            if (const auto* name = std::get_if<std::string>(&extent);
                name != nullptr && extent != inputs->batch)
                choices.maxDims[*name] = kOpenExtent;
    return choices;
}

void spoil(const TensorView& input, Random& random) {
    if (input.elements() == 0)
        return;
    Index integer = awkwardInteger(random);
    float real = awkwardFloat(random);
    const std::size_t position = below(input.elements(), random);
    convertElements(isFloat(input.type) ? TensorView{&real, DataType::Float32}
                                        : TensorView{&integer, DataType::Int64},
                    {input.raw() + position * byteSize(input.type), input.type});
}

bool compileAndRun(const std::shared_ptr<const Model>& model, const CompileOptions& options,
                   const std::stop_token& stop) {
    const auto program = compile(model, options);
    if (!program)
        return false;
    Result<Bindings> bindings = Bindings::create(*program);
    const auto executor = Executor::create(*program);
    if (!bindings || !executor)
        return false;
    seedInputs(*bindings);
    const bool ran = bindings->runOn(**executor, {.stop = stop}).has_value();

    Random random((*program)->portBytes + (*program)->weightBytes);
    for (int round = 0; round < 4; ++round) {
        seedInputs(*bindings);
        for (const TensorView& input : bindings->inputs())
            for (int count = 0; count <= round; ++count)
                spoil(input, random);
        std::ignore = bindings->runOn(**executor, {.stop = stop});
        for (const Symbol& symbol : (*program)->symbols)
            std::ignore = bindings->setDim(symbol.name, random.integer(1, kOpenExtent));
    }
    return ran;
}

} // namespace

void stopAfter(std::chrono::milliseconds patience,
               const std::function<void(const std::stop_token&)>& work) {
    std::stop_source source;
    const std::jthread timer([&](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, patience, [] { return false; });
        source.request_stop();
    });
    work(source.get_token());
}

bool exerciseModel(const std::shared_ptr<const Model>& model) {
    const Result<Inspection> inspection = inspect(model);
    if (!inspection || !inspection->problems.empty() || !isSmall(*inspection))
        return false;

    CompileOptions options{.threads = 1,
                           .shapes = smallMaxima(*model),
                           .memoryLimit = kMostRunBytes,
                           .fallback = false};
    bool ran = false;
    const auto runOnBoth = [&](const std::stop_token& stop) {
        ran = compileAndRun(model, options, stop);
        options.backend = "cpu-plain";
        options.maxBatch = kOpenExtent; // Which has a fixed batch rewritten.
        ran = compileAndRun(model, options, stop) || ran;
    };
    const auto mayNeverEnd = [](const WrittenNode& node) {
        return node.op == "Loop" || node.op == "If" || node.op == "Scan" || node.op == "WHILE" ||
               node.op == "IF";
    };
    if (!model->functions.empty() || std::ranges::any_of(model->graph.nodes, mayNeverEnd))
        stopAfter(std::chrono::milliseconds(200), runOnBoth);
    else
        runOnBoth({});
    return ran;
}

} // namespace arenascope::fuzz
