#include "engine/load/cache_branch.h"

#include "engine/graph/input_roles.h"

namespace arenascope {
namespace {

std::optional<std::size_t> firstInputWith(InputRole role, const Model& model,
                                          const InputShapes& shapes) {
    for (std::size_t i = 0; i < shapes.shapes.size(); ++i)
        if (const DeclaredTensor& input = model.graph.inputs[i];
            shapes.shapes[i] &&
            roleOf(input.name, input.dtype, static_cast<int>(shapes.shapes[i]->size())) == role)
            return i;
    return std::nullopt;
}

/// A cache's tokens lie along its last axis but one.
const std::string* nameOfLength(const DeclaredTensor& cache) {
    return cache.shape && cache.shape->size() >= 2
               ? std::get_if<std::string>(&cache.shape->end()[-2])
               : nullptr;
}

} // namespace

std::optional<Message> cacheBranchNotice(const Model& model, const InputShapes& shapes,
                                         const NamedTensors& given) {
    const auto chooser = firstInputWith(InputRole::CacheSwitch, model, shapes);
    if (!chooser || given.contains(model.graph.inputs[*chooser].name))
        return std::nullopt;
    const auto cache = firstInputWith(InputRole::Cache, model, shapes);
    // A length that is still open is never guessed to be 0.
    const bool isUsed = cache && shapes.shapes[*cache]->end()[-2] != InputShapes::Extent(0);
    const std::string& name = model.graph.inputs[*chooser].name;
    Message timed =
        isUsed ? Message("{} is seeded as true, so the branch with a cache is timed", name)
               : Message("{} is seeded as false, so the branch without a cache is timed", name);
    const std::string* length = cache ? nameOfLength(model.graph.inputs[*cache]) : nullptr;
    if (length == nullptr)
        return timed;
    return isUsed
               ? Message("{}; for the other, set {} to 0 with {}", timed, *length, Message("--dim"))
               : Message("{}; for the other, set {} above 0 with {}", timed, *length,
                         Message("--dim"));
}

} // namespace arenascope
