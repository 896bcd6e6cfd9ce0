#include "engine/edit/declared_sizes.h"

#include "engine/edit/open_sizes.h"
#include "engine/load/inspection.h"

#include <charconv>

namespace arenascope {
namespace {

using Extents = std::vector<DeclaredDim>;

Result<Extents> parseExtents(std::string_view text) {
    Extents extents;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t comma = std::min(text.find(',', start), text.size());
        std::string_view part = text.substr(start, comma - start);
        start = comma + 1;
        part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
        part = part.substr(0, part.find_last_not_of(' ') + 1);
        Index size = 0;
        const char* end = std::from_chars(part.begin(), part.end(), size).ptr;
        if (end == part.begin() && !part.empty())
            extents.push_back(part == "?" ? DeclaredDim() : std::string(part));
        else if (end == part.end() && size > 0 && size <= kAnySize)
            extents.emplace_back(size);
        else
            return invalid("'{}' is not a list of sizes and names, such as N,3,224,224", text);
    }
    return extents;
}

/// What the graph makes of an input with these extents. Null if it has no new fault.
Result<std::optional<Error>> faultWith(Model model, std::size_t input, Extents extents) {
    const std::size_t known = TRY(inspect(std::make_shared<const Model>(model))).problems.size();
    model.graph.inputs[input].shape = std::move(extents);
    const Inspection after = TRY(inspect(std::make_shared<const Model>(std::move(model))));
    return after.problems.size() > known ? std::optional(after.problems.front()) : std::nullopt;
}

} // namespace

std::string sizesText(const DeclaredTensor& tensor) {
    std::string text;
    for (const DeclaredDim& extent : tensor.shape.value_or(Extents())) {
        const auto* size = std::get_if<Index>(&extent);
        const auto* name = std::get_if<std::string>(&extent);
        text.append(text.empty() ? "" : ",").append(size ? toText(*size) : name ? *name : "?");
    }
    return text;
}

Result<Model> withDeclaredSizes(Model model, const std::string& input, std::string_view sizes) {
    const std::size_t index = TRY(findInput(model.graph, input));
    const Extents wanted = TRY(parseExtents(sizes));
    const Extents before = model.graph.inputs[index].shape.value_or(wanted);
    if (before.size() != wanted.size())
        return invalid("{} has {} axes, not {}", input, before.size(), wanted.size());
    forgetSizesAfterInputs(model.graph);

    const std::optional<int> batchAxis = TRY(resolveInputShapes(model, {})).batchAxes[index];
    Extents doubled = wanted; // An open size proves nothing until it is another.
    for (int axis = 0; axis < std::ssize(wanted); ++axis) {
        const auto* fixed = std::get_if<Index>(&before[axis]);
        if (fixed == nullptr || before[axis] == wanted[axis])
            continue;
        if (axis == batchAxis) // A Reshape to [1, -1] would take the rows for one, unnoticed.
            return invalid("the batch of {} is fixed in the graph; open it first", input);
        if (!std::holds_alternative<Index>(wanted[axis]))
            doubled[axis] = 2 * *fixed;
    }
    for (const Extents& extents : {doubled, wanted})
        if (const std::optional<Error> fault = TRY(faultWith(model, index, extents)))
            return invalid("the graph does not take {} as {}: {}", input, sizes, *fault);
    for (DeclaredTensor& other : model.graph.inputs) // A name is one size in all of them.
        for (std::size_t axis = 0; other.shape && axis < wanted.size(); ++axis)
            if (std::holds_alternative<std::string>(before[axis]))
                std::ranges::replace(*other.shape, before[axis], wanted[axis]);
    model.graph.inputs[index].shape = wanted;
    const std::vector<Message> notices = model.notices;
    model = TRY(redeclared(std::move(model)));
    model.notices = notices;
    return model;
}

} // namespace arenascope
