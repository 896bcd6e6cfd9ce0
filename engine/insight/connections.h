#pragma once

#include "engine/load/inspection.h"

#include <unordered_map>

namespace arenascope {

/// Who feeds whom in a graph as written, whatever its faults. It points into the Inspection.
///
/// Everything that can be an end of an edge has an id: a node's is its SourceId, and the model's
/// inputs and then its outputs follow.
class Connections {
public:
    struct Feed {
        int from = 0;
        const TensorSummary* tensor = nullptr;
    };

    explicit Connections(const Inspection& inspection);

    int count() const { return static_cast<int>(feeds_.size()); }
    int firstInput() const { return firstInput_; }
    int firstOutput() const { return firstOutput_; }
    bool isNode(int id) const { return id < firstInput_; }

    /// In the order of the inputs, and then what a node's subgraphs take from around it.
    std::span<const Feed> feedsOf(int id) const { return feeds_[id]; }
    std::span<const int> readersOf(int id) const { return readers_[id]; }
    /// Null for a weight, and for a tensor that nothing makes. Of several makers, the first.
    std::optional<Feed> sourceOf(std::string_view tensor) const;

    /// A node that only holds a constant is a weight by another name.
    bool isWeight(int id) const { return isNode(id) && weights_[id]; }
    /// The nodes that are no weights, each after those that it reads from.
    std::span<const SourceId> order() const { return order_; }

private:
    void connect(std::string_view tensor, int reader);

    int firstInput_;
    int firstOutput_;
    std::unordered_map<std::string_view, Feed> sources_;
    std::vector<std::vector<Feed>> feeds_;
    std::vector<std::vector<int>> readers_;
    std::vector<bool> weights_;
    std::vector<SourceId> order_;
};

/// The input or the output that has this id, which must not be a node's.
const TensorSummary& portOf(const Inspection& inspection, int id);
/// Of a node, an input or an output.
const std::string& nameOf(const Inspection& inspection, int id);

} // namespace arenascope
