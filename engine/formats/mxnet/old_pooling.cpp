#include "engine/formats/mxnet/old_pooling.h"

#include "engine/formats/mxnet/attribute_reader.h"
#include "engine/formats/mxnet/input_inference.h"
#include "engine/formats/mxnet/symbol_file.h"

namespace arenascope::mxnet {
namespace {

/// Those versions wrote every attribute that an operator had, so an absent one dates the file.
bool predatesConventions(const WrittenNode& node) {
    return node.op == "Pooling" && !node.attributes.contains("pooling_convention") &&
           !AttributeReader(node.attributes).flag("global_pool");
}

} // namespace

std::optional<Message> chooseOldPooling(WrittenGraph& graph, Index version, Evaluator evaluator) {
    constexpr Index kFirstVersioned = 900;
    if (version >= kFirstVersioned || std::ranges::none_of(graph.nodes, predatesConventions))
        return std::nullopt;
    WrittenGraph roundedUp = graph;
    bool mayRoundDown = false;
    for (WrittenNode& node : roundedUp.nodes) {
        if (!predatesConventions(node))
            continue;
        node.attributes["pooling_convention"] = std::string(kOldPooling);
        mayRoundDown = mayRoundDown || node.attributes.contains("global_pool"); // It came first.
    }
    if (mayRoundDown && fittingSizes(graph, evaluator) > fittingSizes(roundedUp, evaluator))
        return Message("the file names no pooling convention, and its shapes fit that of the "
                       "versions after MXNet 0.7, so pooled sizes are rounded down");
    graph = std::move(roundedUp);
    return Message("the file names no pooling convention, so pooled sizes are rounded up, as in "
                   "MXNet 0.7");
}

} // namespace arenascope::mxnet
