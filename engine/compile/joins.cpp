#include "engine/compile/joins.h"

namespace arenascope {
namespace {

/// The part that starts at `start` along the joined axis, if `producer` can write it there.
std::optional<JoinedPart> partOf(const Graph& graph, const Step& join, const Dim& start,
                                 const Step& producer) {
    const ValueId whole = join.node.output();
    const TensorType& type = graph.type(whole);
    const int axis = *join.kernel.joinedAxis;
    const Kernel& kernel = producer.kernel;
    if (producer.node.outputs.size() != 1 || !producer.node.foundExtents.empty() ||
        !kernel.viewOffsets.empty() || kernel.joinedAxis)
        return std::nullopt;
    if (const auto offset = stretchOffset(type, axis, start))
        return JoinedPart{whole, *offset, 0};
    if (kernel.writesSpacedRows && axis == type.rank() - 1 && type.shape.back().isConstant() &&
        start.isConstant())
        return JoinedPart{whole, *start.constant() * byteSize(type.dtype),
                          *type.shape.back().constant()};
    return std::nullopt;
}

} // namespace

std::map<ValueId, JoinedPart> findJoinedParts(const Graph& graph, std::span<const Step> steps) {
    std::vector<int> reads(graph.values.size());
    std::vector<const Step*> producers(graph.values.size());
    for (const ValueId output : graph.outputs)
        ++reads[output];
    for (const Step& step : steps) {
        for (const ValueId input : step.node.inputs)
            if (input != kAbsent)
                ++reads[input];
        if (step.node.output() != kAbsent)
            producers[step.node.output()] = &step;
    }

    std::map<ValueId, JoinedPart> parts;
    for (const Step& join : steps) {
        // The parts are written before the join's requirements are checked, and its room with them.
        if (!join.kernel.joinedAxis || !join.node.requirements.empty() ||
            std::ranges::count(graph.outputs, join.node.output()) != 0)
            continue;
        Dim start;
        for (const ValueId input : join.node.inputs) {
            // Sizes that cancel, as S and 8 − S do, are only checked after this part is written.
            const int axis = *join.kernel.joinedAxis;
            const Dim end = start + graph.type(input).shape[axis];
            const bool fits =
                start.bounds().low >= 0 &&
                end.bounds().high <= largest(graph.type(join.node.output()).shape)[axis];
            if (fits && reads[input] == 1 && producers[input] != nullptr)
                if (const auto part = partOf(graph, join, start, *producers[input]))
                    parts.emplace(input, *part);
            start = end;
        }
    }
    return parts;
}

} // namespace arenascope
