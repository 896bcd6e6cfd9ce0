#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/sessions/hand_over.h"

namespace arenascope::sessions {

struct OpenedSession {
    std::shared_ptr<const Session> session;
    std::vector<std::string> inputNames;
    Message reason;                  ///< Says what runs it.
    Message notice;                  ///< As in Kernel.
    std::vector<Fallback> fallbacks; ///< As in Step.
};

/// Writes its partitions as ONNX, and runs each in a session of another runtime. It loads that
/// when it is first asked about a node.
class SessionBackend : public Backend {
public:
    explicit SessionBackend(Runtime runtime) : runtime_(std::move(runtime)), handOver_(runtime_) {}

    Status supports(const Graph& graph, const Node& node) const final;
    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext& context) const final;
    const HandOver* handOver() const final { return &handOver_; }

private:
    virtual Result<OpenedSession> open(const Model& model, const Types& inputs,
                                       std::optional<int> batchSymbol) const = 0;
    Result<Step> makeStep(const Graph& graph, const Node& node,
                          std::optional<int> batchSymbol) const;

    Runtime runtime_;
    OnnxHandOver handOver_;
};

} // namespace arenascope::sessions
