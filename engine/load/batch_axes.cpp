#include "engine/load/batch_axes.h"

#include "engine/core/lower_case.h"
#include "engine/load/open_lowering.h"
#include "engine/passes/axis_use.h"

namespace arenascope {
namespace {

struct InputAxis {
    std::size_t input = 0;
    int axis = 0;
};

std::string lowerCaseName(const DeclaredDim& dim) {
    const auto* written = std::get_if<std::string>(&dim);
    return written != nullptr ? lowerCase(*written) : "";
}

bool namesTheBatch(const DeclaredDim& dim) {
    const std::string name = lowerCaseName(dim);
    return name.starts_with("batch") || name.ends_with("batch_size") || name == "bs" ||
           name == "bsz";
}

/// As in "T, N, C": a letter means the batch only behind a name for time.
bool namesTimeThenBatch(const std::vector<DeclaredDim>& dims) {
    if (dims.size() < 3)
        return false;
    const std::string first = lowerCaseName(dims[0]);
    const std::string second = lowerCaseName(dims[1]);
    return (second == "b" || second == "n") &&
           (first.starts_with("seq") || first.starts_with("time") || first.starts_with("frame") ||
            first == "t");
}

std::optional<InputAxis> namedBatchAxis(const std::vector<DeclaredTensor>& inputs) {
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        const auto dims = inputs[input].shape.value_or(std::vector<DeclaredDim>());
        if (const auto named = std::ranges::find_if(dims, namesTheBatch); named != dims.end())
            return InputAxis{input, static_cast<int>(named - dims.begin())};
        if (namesTimeThenBatch(dims))
            return InputAxis{input, 1};
    }
    return std::nullopt;
}

bool isOpenDim(const DeclaredDim& dim) {
    return !std::holds_alternative<Index>(dim) || std::get<Index>(dim) <= 0;
}

/// Whether the first input's axis 0 may be the batch, although a later input names one.
bool mayAlsoHoldBatch(const std::vector<DeclaredDim>& first,
                      const std::vector<DeclaredDim>& later) {
    if (first.empty() || (first.size() == 1 && !isOpenDim(first[0])))
        return false;
    return !std::holds_alternative<std::string>(first[0]) ||
           std::ranges::count(later, first[0]) == 0;
}

/// Images, and single samples of a fixed size. Most models are these, and need no lowering here.
bool plainlyStartsWithBatch(const std::vector<DeclaredDim>& dims) {
    const auto holdsColours = [](const DeclaredDim& dim) {
        return dim == DeclaredDim(1) || dim == DeclaredDim(3);
    };
    const bool single = dims[0] == DeclaredDim(1);
    if (dims.size() == 4 && (holdsColours(dims[1]) || holdsColours(dims[3])))
        return single || isOpenDim(dims[0]);
    return single && std::ranges::none_of(dims, isOpenDim);
}

class BatchFinder {
public:
    BatchFinder(const Model& model, const InputShapes& shapes)
        : inputs_(model.graph.inputs), lowered_(model, shapes),
          graph_(std::move(lowered_.builder).finish(lowered_.outputs)) {}

    /// Exporters label axis 0 "batch" even where an LSTM steps along it, so that outweighs a name.
    bool rulesOut(const InputAxis& place) const {
        const DeclaredDim& dim = (*inputs_[place.input].shape)[place.axis];
        const AxisUse use = useOf(place);
        return use.asSteps ||
               (!namesTheBatch(dim) && (use.summed || (use.pooled && dim != DeclaredDim("N"))));
    }

    std::optional<int> axisUsedAsBatch(std::size_t input) const {
        for (int axis = 0; inputs_[input].shape && axis < std::ssize(*inputs_[input].shape); ++axis)
            if (const AxisUse use = useOf({input, axis});
                use.asBatch && !use.asSteps && !use.summed && !use.pooled)
                return axis;
        return std::nullopt;
    }

    /// A state or a mask beside a sequence has the batch where the layers take it.
    BatchAxes withLaterInputs(const InputAxis& first) const {
        BatchAxes axes{{inputs_[first.input].name, first.axis}};
        for (std::size_t input = first.input + 1; first.axis != 0 && input < inputs_.size();
             ++input)
            if (const std::optional<int> axis = axisUsedAsBatch(input))
                axes.emplace(inputs_[input].name, *axis);
        return axes;
    }

private:
    AxisUse useOf(const InputAxis& place) const {
        const ValueId value = lowered_.inputs[place.input];
        return value == kAbsent ? AxisUse() : findAxisUse(graph_, value, place.axis);
    }

    const std::vector<DeclaredTensor>& inputs_;
    OpenLowering lowered_;
    Graph graph_;
};

} // namespace

BatchAxes findBatchAxes(const Model& model) {
    const std::vector<DeclaredTensor>& inputs = model.graph.inputs;
    if (inputs.empty())
        return {};
    BatchAxes leading{{inputs.front().name, 0}};
    if (!inputs.front().shape)
        return leading;
    const std::vector<DeclaredDim>& first = *inputs.front().shape;
    const std::optional<InputAxis> named = namedBatchAxis(inputs);
    if (!named && first.empty())
        return {};
    const bool namedLater =
        named && named->input != 0 && mayAlsoHoldBatch(first, *inputs[named->input].shape);
    const InputAxis likely = named && !namedLater ? *named : InputAxis();
    if (likely.input == 0 && likely.axis == 0 && plainlyStartsWithBatch(first))
        return leading;

    const Result<InputShapes> shapes = resolveInputShapes(model, {.batchAxes = BatchAxes()});
    if (!shapes)
        return leading;
    const BatchFinder finder(model, *shapes);
    if (!finder.rulesOut(likely))
        return finder.withLaterInputs(likely);
    if (const std::optional<int> axis = finder.axisUsedAsBatch(likely.input))
        return finder.withLaterInputs({likely.input, *axis});
    if (namedLater && !finder.rulesOut(*named))
        return finder.withLaterInputs(*named);
    // Runs that are joined along an axis of 1 are right whatever that axis means.
    if (!first.empty() && first[0] == DeclaredDim(1))
        return leading;
    // An axis of 1 cannot be followed through reshapes, but sequence × 1 × features leaves no
    // doubt.
    if (first.size() >= 3 && first[1] == DeclaredDim(1))
        return finder.withLaterInputs({0, 1});
    return {};
}

} // namespace arenascope
