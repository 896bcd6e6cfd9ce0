#pragma once

#include "engine/graph/graph.h"
#include "engine/graph/model.h"

namespace arenascope {

/// The part of a back end that reads nodes as a file has them, and so runs what we cannot lower.
/// The models that it gives lower with stand-ins, which only that back end supports.
class HandOver {
public:
    virtual ~HandOver() = default;

    /// It may load the runtime. The next two take only such models.
    virtual bool reads(const Model& model) const = 0;
    /// Each node that we cannot lower gets a stand-in.
    virtual Model unsupportedNodesOf(const std::shared_ptr<const Model>& model) const = 0;
    /// One stand-in takes the place of all the nodes.
    virtual Model wholeOf(const std::shared_ptr<const Model>& model,
                          const Message& reason) const = 0;
    /// Why a stand-in's nodes were not lowered. Null for any other node.
    virtual const Message* reasonFor(const Node& node) const = 0;
};

} // namespace arenascope
