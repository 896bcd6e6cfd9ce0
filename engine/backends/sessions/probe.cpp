#include "engine/backends/sessions/probe.h"

#include "engine/core/memory_limit.h"
#include "engine/core/random.h"
#include "engine/core/stop_scope.h"
#include "engine/graph/ops/read_size.h"

#include <numeric>
#include <ranges>

namespace arenascope::sessions {
namespace {

/// An input of at most this many integers may well be a shape, axes or a count.
constexpr Index kMostParameterElements = 64;

struct Trial {
    std::vector<Index> sizes; ///< Of every symbol.
    std::vector<Shape> shapes;
};

double elementsIn(const Shape& shape) {
    return std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies());
}

/// Halves the cap that is furthest above what the trials gave, until all fit in `room` elements.
void tightenCaps(Shape& caps, const Shape& seen, double room) {
    const auto excess = [&](int axis) {
        return static_cast<double>(caps[axis]) /
               static_cast<double>(std::max<Index>(seen[axis], 1));
    };
    while (elementsIn(caps) > room) {
        const int axis = std::ranges::max(std::views::iota(0, caps.rank()), {}, excess);
        if (excess(axis) <= 1)
            return;
        caps[axis] = std::max(caps[axis] / 2, seen[axis]);
    }
}

class Prober {
public:
    Prober(const Model& model, std::span<const std::string> outputNames, GraphBuilder& builder,
           std::span<const ValueId> inputs, const Session& session)
        : outputNames_(outputNames), builder_(builder), inputs_(inputs), session_(session),
          inputNames_(namesOf(model.graph.inputs)),
          named_(namedExtents(model, builder.graph().types(inputs))) {}

    /// Null unless inference gives every extent.
    std::optional<std::vector<ExpectedOutput>> inferred() const {
        std::vector<ExpectedOutput> outputs;
        for (const std::string& name : outputNames_) {
            const DeclaredTensor& declared = declarationOf(name);
            if (!declared.shape || declared.shape->empty() || byteSize(declared.dtype) == 0)
                return std::nullopt;
            TensorType type{declared.dtype};
            for (const DeclaredDim& dim : *declared.shape) {
                const auto* symbol = std::get_if<std::string>(&dim);
                if (const auto* size = std::get_if<Index>(&dim))
                    type.shape.emplace_back(*size);
                else if (symbol != nullptr && named_.contains(*symbol))
                    type.shape.push_back(named_.at(*symbol));
                else
                    return std::nullopt;
            }
            outputs.push_back({type});
        }
        return outputs;
    }

    Result<std::vector<ExpectedOutput>> tried() {
        const std::vector<Symbol>& symbols = builder_.symbols().symbols();
        std::vector<Index> most(symbols.size());
        std::vector<Index> fewer(symbols.size());
        for (const Symbol& symbol : symbols) {
            most[symbol.id] = symbol.range.high;
            // Each shrinks in its own way, so that two of the same range can be told apart.
            const Index shrunk = std::max<Index>(symbol.range.high / (symbol.id + 2), 1);
            fewer[symbol.id] = std::clamp(shrunk, symbol.range.low, symbol.range.high);
        }
        // A trial on other values or sizes may fail where real ones would not, so one will do.
        Result<Trial> varied = run(most, true);
        Result<Trial> blank = run(most, false);
        if (!varied && !blank)
            return Failure(blank.error());
        const Trial& first = varied ? *varied : *blank;
        const Result<Trial> smaller = fewer == most ? first : run(fewer, varied.has_value());

        std::vector<ExpectedOutput> outputs;
        outputs.reserve(outputNames_.size());
        for (std::size_t i = 0; i < outputNames_.size(); ++i)
            outputs.push_back(TRY(explain(i, first, blank.value_or(first), smaller)));
        return outputs;
    }

private:
    const DeclaredTensor& declarationOf(const std::string& name) const {
        return *std::ranges::find(session_.outputs(), name, &DeclaredTensor::name);
    }

    Result<Tensor> trialInput(ValueId id, std::span<const Index> sizes, bool varied) {
        const Value value = builder_.graph().values[id];
        const Shape shape = evaluate(value.type.shape, sizes);
        if (Result<Tensor> known = builder_.elementsAt(id, sizes); known && known->shape == shape)
            return known;
        if (shape.elements() <= kMostParameterElements &&
            (isInteger(value.type.dtype) || shape.rank() <= 1))
            if (Result<Tensor> known = builder_.elementsOf(id); known && known->shape == shape)
                return known;

        Tensor tensor = TRY(Tensor::zeros(value.type.dtype, shape));
        Random random(id);
        if (varied)
            AllTypes::visit(tensor.type, [&]<class T> {
                for (T& element : tensor.values<T>())
                    element = static_cast<T>(random.uniform(0, isFloat(tensor.type) ? 1 : 2));
            });
        return tensor;
    }

    Result<Trial> run(const std::vector<Index>& sizes, bool varied) {
        std::size_t bytes = 0;
        for (const TensorType& type : builder_.graph().types(inputs_))
            bytes += TRY(checkedBytes(type.dtype, evaluate(type.shape, sizes)));
        TRY(MemoryLimit::admit(bytes));
        std::vector<Tensor> tensors;
        for (const ValueId input : inputs_)
            tensors.push_back(TRY(trialInput(input, sizes, varied)));
        const std::vector<TensorView> views(tensors.begin(), tensors.end());
        Trial trial{sizes};
        TRY(session_.run({inputNames_, views, outputNames_, {}, StopScope::token()},
                         [&](std::size_t, const TensorView& result) {
                             trial.shapes.push_back(result.shape);
                             return Status();
                         }));
        return trial;
    }

    /// A constant, or a multiple of an input's extent, that fits both trials.
    std::optional<Dim> fit(Index large, const Trial& first, Index small,
                           const Trial& second) const {
        if (large == small)
            return large;
        for (const ValueId input : inputs_)
            for (const Dim& extent : builder_.type(input).shape)
                if (const Index unit = extent.evaluate(first.sizes);
                    unit > 0 && large % unit == 0 &&
                    large / unit * extent.evaluate(second.sizes) == small)
                    return extent * (large / unit);
        return std::nullopt;
    }

    /// What data can make of an extent: NonZero, Unique and the like stay within their input.
    Index capFromInputs(bool alone) const {
        Index cap = 1;
        for (const ValueId input : inputs_)
            for (const Shape shape = largest(builder_.type(input).shape);
                 const Index extent : shape)
                cap = std::max(cap, alone ? shape.elements() : extent);
        return cap;
    }

    /// The caps of several axes multiply, and the next node's guess starts from this one's. So the
    /// whole output gets room for a few times its inputs, and that slack is given only once.
    double roomFor(DataType type) const {
        constexpr double kSlack = kMaxRank; // NonZero gives an index for each axis.
        constexpr double kLeastRoom = 1 << 14;
        double elements = 0;
        bool guessed = false;
        for (const ValueId input : inputs_) {
            const TensorType& given = builder_.type(input);
            elements = std::max(elements, elementsIn(largest(given.shape)));
            for (const Node& node : builder_.graph().nodes)
                for (const FoundExtent& found : node.foundExtents)
                    guessed |= node.op.as<Foreign>() && given.elements().dependsOn(found.symbol);
        }
        return std::max(guessed && type != DataType::Int64 ? elements : kSlack * elements,
                        kLeastRoom);
    }

    Result<ExpectedOutput> explain(std::size_t output, const Trial& first, const Trial& blank,
                                   const Result<Trial>& smaller) const {
        const Shape& shape = first.shapes[output];
        const Shape& other = blank.shapes[output];
        if (other.rank() != shape.rank() ||
            (smaller && smaller->shapes[output].rank() != shape.rank()))
            return unsupported("the rank of {} changes between runs", outputNames_[output]);
        const DeclaredTensor& declared = declarationOf(outputNames_[output]);
        const auto followsData = [&](int axis) {
            // Made-up values often select nothing at all.
            const bool leftOpen = std::ssize(*declared.shape) == shape.rank() &&
                                  !std::holds_alternative<Index>((*declared.shape)[axis]);
            return shape[axis] != other[axis] || (leftOpen && shape[axis] == 0);
        };
        int dataAxes = 0;
        for (int axis = 0; axis < shape.rank(); ++axis)
            dataAxes += followsData(axis);

        ExpectedOutput expected{{declared.dtype, symbolic(shape)}};
        Shape seen = shape;
        Shape caps = shape;
        for (int axis = 0; axis < shape.rank(); ++axis) {
            const Index small = smaller ? smaller->shapes[output][axis] : 0;
            const auto fitted = smaller ? fit(shape[axis], first, small, *smaller) : std::nullopt;
            if (fitted && !followsData(axis)) {
                expected.type.shape[axis] = *fitted;
                continue;
            }
            expected.openAxes.push_back(axis);
            seen[axis] = std::max({shape[axis], other[axis], small});
            caps[axis] = std::max(seen[axis], followsData(axis) ? capFromInputs(dataAxes == 1) : 0);
        }
        tightenCaps(caps, seen, roomFor(declared.dtype));
        // These caps are guesses, so one that the user has raised counts for more.
        const Index raised = builder_.sizeCap() > kDefaultSizeCap ? *builder_.sizeCap() : 0;
        for (const int axis : expected.openAxes)
            expected.type.shape[axis] = std::max(caps[axis], followsData(axis) ? raised : 0);
        return expected;
    }

    std::span<const std::string> outputNames_;
    GraphBuilder& builder_;
    std::span<const ValueId> inputs_;
    const Session& session_;
    std::vector<std::string> inputNames_;
    std::map<std::string, Dim> named_;
};

} // namespace

Result<std::vector<ExpectedOutput>>
probeOutputs(const Model& model, std::span<const std::string> outputNames, GraphBuilder& builder,
             std::span<const ValueId> inputs, const Runtime& runtime) {
    const auto session = TRY(runtime.openToProbe(model));
    Prober prober(model, outputNames, builder, inputs, *session);
    // A file's own declarations may be stale, and a runtime repeats them.
    const bool declares = std::ranges::any_of(
        model.graph.outputs, [](const DeclaredTensor& output) { return output.shape.has_value(); });
    if (auto outputs = prober.inferred(); outputs && !declares)
        return std::move(*outputs);
    return prober.tried();
}

} // namespace arenascope::sessions
