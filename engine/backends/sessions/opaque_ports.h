#pragma once

#include "engine/graph/model.h"

#include <set>

namespace arenascope::sessions {

/// A model's inputs and outputs that no tensor of ours can hold. So that it can still be timed,
/// a session takes and gives other tensors under their names.
struct OpaquePorts {
    explicit OpaquePorts(const WrittenGraph& graph);

    bool empty() const { return inputs.empty() && outputs.empty(); }
    /// Declares the tensors that take their places.
    void substituteIn(WrittenGraph& graph) const;
    std::vector<Message> notices() const;

    /// Of strings. Each takes int64, and ONNX Runtime gets those numbers in decimal.
    std::set<std::string> inputs;
    /// Maps, sequences and strings. Each is computed and dropped, and gives one `true`.
    std::set<std::string> outputs;
};

/// What is declared in place of such an output.
DeclaredTensor computedFlag(std::string name);

} // namespace arenascope::sessions
