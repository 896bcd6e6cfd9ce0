#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/onnxruntime/hand_over.h"
#include "engine/backends/onnxruntime/library.h"

namespace arenascope::ort {

inline constexpr std::string_view kBackendName = "onnxruntime";

BackendDescriptor describeBackend();

struct OpenedSession {
    std::shared_ptr<const Session> session;
    std::vector<std::string> inputNames;
    Message reason; ///< Says what runs it.
    Message notice; ///< As in Kernel.
};

/// Writes its partitions as ONNX, and runs each in a session. It loads the library when it is first
/// asked about a node. A provider whose sessions take more to open derives from it.
class OrtBackend : public Backend {
public:
    /// `probing` are for the sessions that only find out the types of outputs.
    OrtBackend(SessionOptions options, SessionOptions probing)
        : options_(std::move(options)), handOver_(std::move(probing)) {}

    std::string_view name() const override { return kBackendName; }
    Status supports(const Graph& graph, const Node& node) const final;
    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext& context) const final;
    Result<PreparationSummary> summarize() const override;
    const HandOver* handOver() const final { return &handOver_; }

protected:
    const SessionOptions& sessionOptions() const { return options_; }

private:
    virtual Result<OpenedSession> openSession(const Model& model, const Types& inputs,
                                              std::optional<int> batchSymbol) const;
    Result<Step> makeStep(const Graph& graph, const Node& node,
                          std::optional<int> batchSymbol) const;

    SessionOptions options_;
    OrtHandOver handOver_;
};

/// The sizes that a compilation gives to the dimensions that a file leaves open.
std::map<std::string, Index> fixedDimsOf(const Model& model, const Types& inputs);

} // namespace arenascope::ort
