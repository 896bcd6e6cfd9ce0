#include "engine/formats/mxnet/partition.h"

#include "engine/formats/mxnet/symbol_file.h"

namespace arenascope::mxnet {

std::optional<WrittenGraph> partitionBody(const WrittenNode& node) {
    const auto attribute = node.attributes.find(kSubgraph);
    if (attribute == node.attributes.end() || std::ranges::count(kPartitionOperators, node.op) == 0)
        return std::nullopt;
    const auto* subgraph = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute->second);
    if (subgraph == nullptr || (*subgraph)->inputs.size() > node.inputs.size())
        return std::nullopt;

    WrittenGraph body = **subgraph;
    std::map<std::string, std::string> outer;
    for (std::size_t i = 0; i < body.inputs.size(); ++i)
        outer[body.inputs[i].name] = node.inputs[i];
    const auto rename = [&](std::string& name) {
        name = outer.contains(name) ? outer[name] : node.name + "/" + name;
    };
    for (WrittenNode& inner : body.nodes) {
        std::ranges::for_each(inner.inputs, rename);
        std::ranges::for_each(inner.outputs, rename);
    }
    for (auto* ports : {&body.inputs, &body.outputs})
        std::ranges::for_each(*ports, rename, &DeclaredTensor::name);
    return body;
}

} // namespace arenascope::mxnet
