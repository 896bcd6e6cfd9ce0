#include "engine/graph/graph.h"

namespace arenascope {

Types Graph::types(std::span<const ValueId> ids) const {
    Types result;
    for (const ValueId id : ids)
        result.push_back(id == kAbsent ? TensorType{} : type(id));
    return result;
}

const Constant* Graph::constant(ValueId value) const {
    return value != kAbsent && values[value].constant ? &*values[value].constant : nullptr;
}

Dim Graph::macs(const Node& node) const {
    return node.op.macs(types(node.inputs), types(node.outputs));
}

ValueId Graph::addValue(std::string name, TensorType type) {
    values.push_back({std::move(name), std::move(type)});
    return static_cast<ValueId>(values.size() - 1);
}

ValueId Graph::addConstant(std::string name, Constant constant) {
    const ValueId id = addValue(std::move(name), {constant.type(), symbolic(constant.shape())});
    values[id].constant = std::move(constant);
    return id;
}

void Graph::record(const Node& node, const Message& reason) {
    for (const SourceId source : node.sources)
        decisions.push_back({source, reason});
}

Dim SymbolTable::add(std::string name, Interval range, bool isAnySize) {
    symbols_.push_back({static_cast<int>(symbols_.size()), std::move(name), range,
                        isAnySize || range.high >= INT32_MAX});
    return Dim(symbols_.back());
}

Dim SymbolTable::tightened(const Dim& extent) {
    constexpr std::size_t kMostSearches = 256;
    if (!extent.hasLooseBound())
        return extent;
    if (!tightened_.contains(extent) && tightened_.size() < kMostSearches)
        tightened_.emplace(extent, extent.tightened());
    return tightened_.contains(extent) ? tightened_.at(extent) : extent;
}

} // namespace arenascope
