#include "engine/load/input_shapes.h"

#include "engine/graph/input_roles.h"
#include "engine/load/batch_axes.h"

#include <set>

namespace arenascope {
namespace {

using Extent = InputShapes::Extent;
using Extents = std::vector<Extent>;

std::string unusedLeadingName(const WrittenGraph& graph) {
    std::set<DeclaredDim> taken;
    for (const DeclaredTensor& input : graph.inputs)
        if (input.shape)
            taken.insert(input.shape->begin(), input.shape->end());
    std::string name = "N";
    while (taken.contains(name))
        name += "_";
    return name;
}

std::string extentsText(const Extents& extents) {
    std::string text;
    for (const Extent& extent : extents)
        text +=
            (text.empty() ? "" : "×") + std::visit([](const auto& e) { return toText(e); }, extent);
    return extents.empty() ? "scalar" : text;
}

/// An input with no declared rank takes that of `given`, and is open along every axis.
/// `unnamed` has names for some axes, in case they are open and have none.
std::optional<Extents> declaredExtents(const DeclaredTensor& input, const Shape* given,
                                       const std::map<std::size_t, std::string>& unnamed) {
    if (!input.shape && given == nullptr)
        return std::nullopt;
    const bool keepsRank = input.shape && (given == nullptr || !input.anyRank ||
                                           std::ssize(*input.shape) == given->rank());
    Extents extents;
    for (const DeclaredDim& dim :
         keepsRank ? *input.shape : std::vector<DeclaredDim>(given->rank())) {
        const auto* size = std::get_if<Index>(&dim);
        // Some exporters write 0 for "any size", so it means 0 only if the user says so too.
        const bool givenAsZero = given != nullptr && std::cmp_less(extents.size(), given->rank()) &&
                                 (*given)[std::ssize(extents)] == 0;
        if (const auto* name = std::get_if<std::string>(&dim))
            extents.emplace_back(*name);
        else if (size != nullptr && (*size > 0 || givenAsZero))
            extents.emplace_back(*size);
        else
            extents.emplace_back(unnamed.contains(extents.size())
                                     ? unnamed.at(extents.size())
                                     : input.name + "_" + toText(extents.size()));
    }
    return extents;
}

Index usualExtent(const Extents& shape, std::size_t axis) {
    constexpr Index kColours = 3;
    constexpr Index kImageSide = 224;
    constexpr Index kSequenceLength = 128;
    constexpr Index kClipLength = 8;
    if (shape.size() < 4)
        return kSequenceLength;
    const auto* last = std::get_if<Index>(&shape.back());
    const bool channelsAreLast = last != nullptr && *last <= 4;
    return axis == 0 ? kClipLength : axis == 1 && !channelsAreLast ? kColours : kImageSide;
}

class ShapeResolver {
public:
    ShapeResolver(const WrittenGraph& graph, const ShapeChoices& choices, BatchAxes axes)
        : graph_(graph), choices_(choices), axes_(std::move(axes)), given_(graph.inputs.size()),
          sizes_(choices.dims) {}

    Result<InputShapes> resolve() && {
        for (const auto& [name, shape] : choices_.shapes)
            given_[TRY(findInput(graph_, name))] = &shape;
        TRY(readDeclarations());
        TRY(checkNames(choices_.dims));
        TRY(checkNames(choices_.maxDims));
        if (const Index cap = choices_.sizeCap.value_or(1); cap < 1 || cap > INT32_MAX)
            return invalid("the size cap cannot be {}", cap);
        if (batchName() != nullptr)
            if (const auto chosen = sizes_.extract(*batchName()))
                result_.chosenBatch = chosen.mapped();

        for (std::size_t input = 0; input < given_.size(); ++input)
            if (given_[input] != nullptr)
                TRY(applyGiven(input));
        for (std::optional<Extents>& extents : result_.shapes)
            if (extents)
                std::ranges::for_each(*extents, [&](Extent& extent) { applyNamedSize(extent); });
        result_.chosen = std::move(sizes_);
        return std::move(result_);
    }

private:
    Status readDeclarations() {
        std::map<std::size_t, std::string> leading{{0, unusedLeadingName(graph_)}};
        for (std::size_t input = 0; input < given_.size(); ++input) {
            const DeclaredTensor& declared = graph_.inputs[input];
            const auto found = axes_.find(declared.name);
            std::map<std::size_t, std::string> unnamed = leading;
            if (found != axes_.end() && batchName() != nullptr)
                unnamed[found->second] = *batchName();
            const auto& extents =
                result_.shapes.emplace_back(declaredExtents(declared, given_[input], unnamed));
            if (extents && extents->size() > kMaxRank)
                return overLimit("input {} has {} axes; the limit is {}", declared.name,
                                 extents->size(), kMaxRank);

            if (!result_.batch && found != axes_.end() && extents &&
                found->second < std::ssize(*extents)) {
                result_.batch = (*extents)[found->second];
                batchLeads_ = found->second == 0;
            }
            if (input == 0) {
                leading.clear();
                if (extents && !extents->empty() &&
                    std::holds_alternative<std::string>(extents->front()))
                    leading[0] = std::get<std::string>(extents->front());
            }
        }
        for (std::size_t input = 0; input < given_.size(); ++input)
            result_.batchAxes.push_back(batchAxisOf(input));
        return {};
    }

    const std::string* batchName() const {
        return result_.batch ? std::get_if<std::string>(&*result_.batch) : nullptr;
    }

    std::optional<int> batchAxisOf(std::size_t input) const {
        const Extents extents = result_.shapes[input].value_or(Extents());
        const auto found = axes_.find(graph_.inputs[input].name);
        for (int axis = 0; axis < std::ssize(extents); ++axis) {
            const bool mayHoldIt =
                found != axes_.end() ? axis == found->second : axis == 0 && batchLeads_;
            if (extents[axis] == result_.batch && (mayHoldIt || batchName() != nullptr))
                return axis;
        }
        return std::nullopt;
    }

    bool isCacheLength(const std::string& name) const {
        return std::ranges::any_of(graph_.inputs, [&](const DeclaredTensor& input) {
            const int rank = input.shape ? static_cast<int>(input.shape->size()) : 0;
            return roleOf(input.name, input.dtype, rank) == InputRole::Cache &&
                   (*declaredExtents(input, nullptr, {}))[rank - 2] == Extent(name);
        });
    }

    Status checkNames(const std::map<std::string, Index>& sizes) const {
        std::set<std::string> open;
        for (const std::optional<Extents>& extents : result_.shapes)
            for (const Extent& extent : extents.value_or(Extents()))
                if (const auto* name = std::get_if<std::string>(&extent))
                    open.insert(*name);
        for (const auto& [name, size] : sizes) {
            if (open.empty())
                return invalid("there is no dimension {}; the inputs' shapes are fixed", name);
            if (!open.contains(name))
                return invalid("there is no dimension {}; the open ones are {}", name,
                               std::vector(open.begin(), open.end()));
            const bool mayBeEmpty = &sizes == &choices_.dims && isCacheLength(name);
            if (size < (mayBeEmpty ? 0 : 1) || size > INT32_MAX)
                return invalid("dimension {} cannot be {}", name, size);
        }
        return {};
    }

    Status applyGiven(std::size_t input) {
        Extents& extents = *result_.shapes[input];
        const Shape& given = *given_[input];
        const auto mismatch = [&, declared = extentsText(extents)] {
            return invalid("input {} has the shape {}, which {} does not fit",
                           graph_.inputs[input].name, declared, given);
        };
        if (std::ssize(extents) != given.rank() || !given.checkedElements())
            return mismatch();
        for (int axis = 0; axis < given.rank(); ++axis) {
            Extent& extent = extents[axis];
            const auto* name = std::get_if<std::string>(&extent);
            if (extent == result_.batch && (axis == result_.batchAxes[input] || name != nullptr) &&
                takeBatch(input, given[axis]))
                continue;
            if (name == nullptr && std::get<Index>(extent) != given[axis])
                return mismatch();
            if (name != nullptr && !choices_.maxDims.contains(*name)) {
                sizes_.try_emplace(*name, given[axis]);
                extent = given[axis];
            }
        }
        return {};
    }

    /// False if another input has already given the batch another size.
    bool takeBatch(std::size_t input, Index size) {
        if (input == 0 || !result_.chosenBatch)
            result_.chosenBatch = size;
        if (result_.chosenBatch != size)
            result_.batchAxes[input].reset();
        return result_.chosenBatch == size;
    }

    void applyNamedSize(Extent& extent) {
        const auto* name = std::get_if<std::string>(&extent);
        if (name == nullptr || extent == result_.batch || choices_.maxDims.contains(*name))
            return;
        if (sizes_.contains(*name))
            extent = sizes_.at(*name);
        else if (graph_.defaultDims.contains(*name))
            extent = result_.defaulted[*name] = graph_.defaultDims.at(*name);
    }

    const WrittenGraph& graph_;
    const ShapeChoices& choices_;
    BatchAxes axes_;
    bool batchLeads_ = false;
    std::vector<const Shape*> given_;
    std::map<std::string, Index> sizes_;
    InputShapes result_;
};

} // namespace

std::map<std::string, Index> InputShapes::usualSizes() const {
    std::map<std::string, Index> sizes;
    for (std::size_t input = 0; input < shapes.size(); ++input) {
        const Extents extents = shapes[input].value_or(Extents());
        for (std::size_t axis = 0; axis < extents.size(); ++axis)
            if (const auto* name = std::get_if<std::string>(&extents[axis]);
                name != nullptr && extents[axis] != batch)
                sizes.try_emplace(*name, axis == 0 && input != 0 && !batchAxes[input]
                                             ? 1
                                             : usualExtent(extents, axis));
    }
    return sizes;
}

Result<InputShapes> resolveInputShapes(const Model& model, const ShapeChoices& choices) {
    return ShapeResolver(model.graph, choices,
                         choices.batchAxes ? *choices.batchAxes : findBatchAxes(model))
        .resolve();
}

Result<std::size_t> findInput(const WrittenGraph& graph, const std::string& name) {
    std::vector<std::string> names;
    names.reserve(graph.inputs.size());
    for (const DeclaredTensor& input : graph.inputs)
        names.push_back(input.name);
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return found - names.begin();
    if (names.empty())
        return invalid("the model has no inputs");
    if (name.empty() && names.size() == 1)
        return 0;
    if (name.empty())
        return invalid("the model has several inputs, so name one of them: {}", names);
    return invalid("there is no input {}; the inputs are {}", name, names);
}

} // namespace arenascope
