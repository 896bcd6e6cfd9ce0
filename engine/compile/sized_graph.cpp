#include "engine/compile/sized_graph.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/graph/lowering.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/read_size.h"
#include "engine/load/batch_axes.h"
#include "engine/load/cache_branch.h"
#include "engine/load/fitting_sizes.h"
#include "engine/load/least_sizes.h"
#include "engine/load/token_dims.h"

namespace arenascope {
namespace {

using Extent = InputShapes::Extent;

/// The first requirement that fails with the batch at `batch`, among those that it alone decides.
Status checkBatch(const Graph& graph, const std::vector<Symbol>& symbols, int batchSymbol,
                  Index batch) {
    const std::vector<Index> sizes(symbols.size(), batch);
    for (const Node& node : graph.nodes) {
        for (const Requirement& requirement : node.requirements) {
            const bool decided = std::ranges::none_of(symbols, [&](const Symbol& symbol) {
                return symbol.id != batchSymbol && (requirement.actual.dependsOn(symbol.id) ||
                                                    requirement.wanted.dependsOn(symbol.id));
            });
            if (const RunStatus holds = requirement.check(sizes); decided && !holds)
                return atNode<void>(node.name, Failure(holds.error()));
        }
    }
    return {};
}

/// `name` is the batch's, and `step` what it must be a multiple of.
Result<BatchLimits> batchLimitsOf(const CompileOptions& options, const InputShapes& shapes,
                                  const std::string& name, Index step) {
    const auto named = options.shapes.maxDims.find(name);
    const Index chosen = shapes.chosenBatch.value_or(step);
    const Index most = options.maxBatch.value_or(
        named != options.shapes.maxDims.end() ? named->second : std::max(chosen, step));
    if (most < 1 || most > INT32_MAX)
        return invalid("the largest batch cannot be {}", most);
    if (step > INT32_MAX)
        return invalid("the largest batch cannot be {}", step);
    if (chosen % step != 0)
        return invalid("the batch is {}, but the model takes {} at a time", chosen, step);
    return BatchLimits{roundUp(most, step), std::min(chosen, roundUp(most, step))};
}

bool capsASize(const Node& node) {
    const auto within = [](const std::shared_ptr<const Graph>& body) {
        return body && std::ranges::any_of(body->nodes, capsASize);
    };
    if (const auto* loop = node.op.as<ops::Loop>())
        return within(loop->body);
    if (const auto* choice = node.op.as<ops::If>())
        return std::ranges::any_of(choice->branches, within);
    const auto* read = node.op.as<ops::ReadSize>();
    return read != nullptr && read->isCapped;
}

class SizedLowering {
public:
    SizedLowering(const Model& model, const CompileOptions& options, const InputShapes& shapes,
                  const LeastSizes& least)
        : model_(model), options_(options), shapes_(shapes), guesses_(*options.guesses) {
        result_.least = least;
        result_.batchAxes = shapes.batchAxes;
        for (std::size_t i = 0; i < shapes.batchAxes.size(); ++i)
            if (shapes.batchAxes[i] > 0)
                result_.notices.push_back(Message("the batch is axis {} of {}",
                                                  *shapes.batchAxes[i],
                                                  model.graph.inputs[i].name));
        for (const auto& [name, size] : shapes.defaulted)
            result_.notices.push_back(guessNotice(name, size));
        if (const auto branch = cacheBranchNotice(model, shapes, options.examples))
            result_.notices.push_back(*branch);
    }

    /// The batch is a symbol in the graph.
    Result<SizedGraph> native() && {
        const Dim batch = TRY(addBatch(Batching::Native, std::get<std::string>(*shapes_.batch), 1));
        TRY(lower(batch));
        for (const Index size : {Index{1}, result_.maxBatch})
            TRY(checkBatch(result_.graph, result_.symbols.symbols(), *result_.batchSymbol, size));
        return std::move(result_);
    }

    /// The graph takes `step` rows, and a run repeats it.
    Result<SizedGraph> looped(Index step) && {
        TRY(addBatch(Batching::Looped, shapes_.usualSizes().contains("N") ? "runs" : "N", step));
        TRY(lower(step));
        TRY(result_.loopUpTo(result_.maxBatch));
        return std::move(result_);
    }

    /// Nothing about the batch changes between runs.
    Result<SizedGraph> fixed(Index batch) && {
        result_.maxBatch = result_.defaultBatch = result_.groupSize = batch;
        TRY(lower(batch));
        return std::move(result_);
    }

private:
    Result<Dim> addBatch(Batching batching, const std::string& name, Index step) {
        const BatchLimits limits = TRY(batchLimitsOf(options_, shapes_, name, step));
        result_.batching = batching;
        result_.batchStep = step;
        result_.maxBatch = limits.maxBatch;
        result_.defaultBatch = limits.defaultBatch;
        result_.groupSize = batching == Batching::Looped ? step : result_.maxBatch;
        result_.preferredGroup = batching == Batching::Looped ? step : INT32_MAX;
        Dim batch =
            result_.symbols.add(name, {1, limits.maxBatch}, limits.maxBatch >= kProvenBatch);
        result_.batchSymbol = batch.symbol()->id;
        return batch;
    }

    Dim dimOf(const Extent& extent, const Dim& batch) {
        const auto* name = std::get_if<std::string>(&extent);
        if (name == nullptr)
            return std::get<Index>(extent);
        if (extent == shapes_.batch)
            return batch;
        const auto [entry, isNew] = open_.try_emplace(*name);
        if (isNew && options_.shapes.maxDims.contains(*name)) {
            const auto tokens = options_.cacheTokens ? findTokenDims(model_) : std::nullopt;
            const Index least = result_.least.contains(*name)       ? result_.least.at(*name)
                                : tokens && tokens->cached == *name ? 0
                                                                    : 1;
            entry->second = result_.symbols.add(*name, {least, options_.shapes.maxDims.at(*name)});
        } else if (isNew && guesses_.sums.contains(*name)) {
            for (const Extent& term : guesses_.sums.at(*name))
                entry->second = entry->second + dimOf(term, batch);
            result_.notices.push_back(
                Message("dimension {} follows from others, and is {}", *name, entry->second));
        } else if (isNew) {
            entry->second = guesses_.sizes.at(*name);
            result_.notices.push_back(guessNotice(*name, guesses_.sizes.at(*name)));
        }
        return entry->second;
    }

    Result<ValueId> addInput(GraphBuilder& builder, std::size_t index, const Dim& batch) {
        const DeclaredTensor& declared = model_.graph.inputs[index];
        if (declared.dtype == DataType::Undefined)
            return unsupported("input {} is not a tensor", declared.name);
        if (!shapes_.shapes[index])
            return invalid("input {} has no declared shape; give it one with {}", declared.name,
                           Message("--shape"));
        TensorType type{declared.dtype};
        for (const Extent& extent : *shapes_.shapes[index])
            type.shape.push_back(dimOf(extent, batch));
        TRY(checkedBytes(type.dtype, concrete(type.shape).value_or(Shape())));
        result_.inputs.push_back({declared.name, type});

        std::optional<Tensor> example;
        for (const auto& [name, tensor] : options_.examples)
            if (findInput(model_.graph, name) == index && symbolic(tensor.shape) == type.shape)
                example = tensor;
        return builder.addInput(declared.name, type, example);
    }

    Status lower(const Dim& batch) {
        const Index sizeCap = options_.shapes.sizeCap.value_or(kDefaultSizeCap);
        GraphBuilder builder(result_.symbols, cpu::evaluateOnCpu, sizeCap);
        std::vector<ValueId> inputs(model_.graph.inputs.size());
        for (std::size_t index = 0; index < inputs.size(); ++index)
            inputs[index] = TRY(addInput(builder, index, batch));

        Lowering lowering(*model_.dialect, builder);
        std::vector<ValueId> outputs = lowering.run(model_.graph, inputs);
        std::vector<Problem> problems = lowering.problems();
        for (const Error& missing : model_.missing)
            problems.push_back({{}, missing});
        if (!problems.empty())
            return Failure(combined(problems));
        if (outputs.empty())
            return invalid("the model has no outputs");

        for (std::size_t i = 0; i < outputs.size(); ++i)
            result_.outputs.push_back({model_.graph.outputs[i].name, builder.type(outputs[i])});
        result_.graph = std::move(builder).finish(std::move(outputs));
        if (!options_.shapes.sizeCap && std::ranges::any_of(result_.graph.nodes, capsASize))
            result_.notices.push_back(
                Message("a size that is computed from values may be up to {}; {} changes that",
                        sizeCap, Message("--size-cap")));
        for (PinnedInput& pinned : result_.graph.pinnedInputs) // The caller may change its own.
            pinned.elements = TRY(Tensor::copyOf(pinned.elements));
        return {};
    }

    const Model& model_;
    const CompileOptions& options_;
    const InputShapes& shapes_;
    const SizeGuesses& guesses_;
    std::map<std::string, Dim> open_;
    SizedGraph result_;
};

bool isForExamplesAlone(const CompileOptions& options) {
    return !options.examples.empty() && !options.maxBatch;
}

Result<SizedGraph> lowerWithBatch(const Model& model, const CompileOptions& options,
                                  const InputShapes& shapes, const LeastSizes& least) {
    const auto attempt = [&] { return SizedLowering(model, options, shapes, least); };
    const bool exact = isForExamplesAlone(options);
    const bool staticShape =
        TRY(switchOption(options.backendOptions, kStaticShape)).value_or(false);
    if (staticShape && !options.shapes.maxDims.empty())
        return invalid("static_shape fixes every size, so {} cannot change between runs",
                       options.shapes.maxDims.begin()->first);
    if (!shapes.batch) {
        const bool loops =
            options.maxBatch > 1 && options.examples.empty() && !model.graph.inputs.empty();
        Result<SizedGraph> sized = loops ? attempt().looped(1) : attempt().fixed(1);
        if (sized && options.examples.empty() && !model.graph.inputs.empty())
            sized->notices.push_back(Message("the model has no batch axis, so a batch of N is N "
                                             "runs, one after the other"));
        return sized;
    }

    if (const auto* own = std::get_if<Index>(&*shapes.batch)) {
        if (*own == 0 || (exact && shapes.chosenBatch == *own))
            return attempt().fixed(*own);
        return attempt().looped(*own);
    }

    if (staticShape && !exact) // The batch is fixed as if the file had fixed it.
        return attempt().looped(
            std::max<Index>(shapes.chosenBatch.value_or(options.maxBatch.value_or(1)), 1));
    Result<SizedGraph> sized =
        exact ? attempt().fixed(shapes.chosenBatch.value_or(1)) : attempt().native();
    if (sized || (exact && shapes.chosenBatch <= 1))
        return sized;
    // Many exports name a batch dimension and then reshape as if it were 1.
    Result<SizedGraph> looped = attempt().looped(1);
    if (looped)
        looped->whyLooped = sized.error();
    return looped;
}

Result<InputShapes> inputShapesFor(const Model& model, const CompileOptions& options) {
    ShapeChoices choices = options.shapes;
    for (const auto& [name, example] : options.examples)
        choices.shapes[name] = example.shape;
    return resolveInputShapes(model, choices);
}

/// Only a lowered graph shows its least sizes, and its shapes depend on them.
Result<SizedGraph>
lowerFromLeastSizes(const CompileOptions& options,
                    const std::function<Result<SizedGraph>(const LeastSizes&)>& lower) {
    Result<SizedGraph> sized = lower({});
    if (!sized || options.shapes.maxDims.empty())
        return sized;
    const auto least = leastSizes(sized->graph, sized->graph.outputs, sized->symbols.symbols());
    if (least.empty())
        return sized;
    return lower(least);
}

} // namespace

Dim SizedGraph::batchUpTo(Index most) const {
    Symbol symbol = symbols.symbols()[*batchSymbol];
    symbol.range.high = most;
    symbol.isAnySize = most >= kProvenBatch;
    return Dim(symbol);
}

bool SizedGraph::hasBatchAxis() const {
    return std::ranges::any_of(batchAxes, &std::optional<int>::has_value);
}

Status SizedGraph::loopUpTo(Index most) {
    maxBatch = most;
    const Dim batch = batchUpTo(most);
    const Dim runs = floorDivide(batch, batchStep);
    const bool batchLeads = std::ranges::max(batchAxes) == 0;
    stacksRuns = !batchLeads && most > batchStep;
    whyUnsplit.reset();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        SymbolicShape& shape = inputs[i].type.shape = graph.type(graph.inputs[i]).shape;
        if (stacksRuns)
            shape.insert(shape.begin(), runs);
        else if (batchAxes[i])
            shape[*batchAxes[i]] = batch;
        if (shape.size() > kMaxRank)
            return overLimit("input {} has {} axes; the limit is {}", inputs[i].name, shape.size(),
                             kMaxRank);
        if (!stacksRuns && batchAxes[i] > 0)
            whyUnsplit = unsupported("{} does not have the batch first", inputs[i].name).value();
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        SymbolicShape& shape = outputs[i].type.shape = graph.type(graph.outputs[i]).shape;
        if (shape.empty() && most > batchStep)
            shape = {1};
        if (!shape.empty() && !whyUnsplit)
            shape[0] = shape[0] * runs;
    }
    return {};
}

Status guessOpenSizes(const Model& model, CompileOptions& options) {
    if (!options.shapes.batchAxes)
        options.shapes.batchAxes = findBatchAxes(model);
    if (options.cacheTokens && options.examples.empty()) {
        const std::optional<TokenDims> dims = findTokenDims(model);
        if (!dims)
            return invalid("{} is for a language model whose past and present ports grow, and this "
                           "model has none",
                           Message("--cache"));
        options.shapes.maxDims[dims->cached] = *options.cacheTokens;
    }
    if (!options.guesses)
        options.guesses =
            fittingSizes(model, TRY(inputShapesFor(model, options)), options.shapes.maxDims);
    return {};
}

Result<SizedGraph> lowerForSizes(const Model& model, CompileOptions options) {
    TRY(guessOpenSizes(model, options));
    const InputShapes shapes = TRY(inputShapesFor(model, options));
    return lowerFromLeastSizes(options, [&](const LeastSizes& least) {
        return lowerWithBatch(model, options, shapes, least);
    });
}

std::optional<BatchLimits> openBatchLimits(const Model& model, const CompileOptions& options) {
    const Result<InputShapes> shapes = inputShapesFor(model, options);
    const auto* name =
        shapes && shapes->batch ? std::get_if<std::string>(&*shapes->batch) : nullptr;
    const auto staticShape = switchOption(options.backendOptions, kStaticShape);
    if (name == nullptr || isForExamplesAlone(options) || !staticShape ||
        staticShape->value_or(false) ||
        std::ranges::none_of(shapes->batchAxes, &std::optional<int>::has_value))
        return std::nullopt;
    const Result<BatchLimits> limits = batchLimitsOf(options, *shapes, *name, 1);
    return limits ? std::optional(*limits) : std::nullopt;
}

Result<SizedGraph> lowerWithOpenBatch(const Model& model, CompileOptions options, Index most,
                                      const std::optional<LeastSizes>& least) {
    options.maxBatch = most;
    TRY(guessOpenSizes(model, options));
    const InputShapes shapes = TRY(inputShapesFor(model, options));
    const auto lower = [&](const LeastSizes& sizes) {
        return SizedLowering(model, options, shapes, sizes).native();
    };
    return least ? lower(*least) : lowerFromLeastSizes(options, lower);
}

} // namespace arenascope
