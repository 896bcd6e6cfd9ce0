#pragma once

#include "engine/backends/onnxruntime/options.h"
#include "engine/graph/model.h"

#include <stop_token>

namespace arenascope::ort {

/// A node of the graph that ONNX Runtime's basic optimisations leave.
struct PlacedNode {
    std::string name; ///< Empty if the file gives it none.
    std::string op;
    std::string provider; ///< In full: "CUDAExecutionProvider".
};

/// What ONNX Runtime tells of opening a session. Both are empty for the CPU provider.
struct OpeningReport {
    std::vector<PlacedNode> nodes; ///< Empty before release 1.24.
    std::vector<std::string> log;  ///< The providers' warnings and errors.
};

/// A model that ONNX Runtime has loaded. Several threads may run it at once.
class Session {
public:
    virtual ~Session() = default;

    /// As far as the file and ONNX Runtime's inference tell. An empty shape may be a scalar's, or
    /// one whose rank is unknown.
    virtual const std::vector<DeclaredTensor>& outputs() const = 0;
    virtual const OpeningReport& report() const = 0;

    /// Takes a result's index and its elements, which last only for the call.
    using Receiver = std::function<Status(std::size_t, const TensorView&)>;
    struct Call {
        std::span<const std::string> inputNames;
        std::span<const TensorView> inputs;
        std::span<const std::string> outputNames;
        /// Where to write each output. ONNX Runtime allocates one that is not `present()`.
        std::span<const TensorView> destinations;
        std::stop_token stop;
    };
    virtual Status run(const Call& call, const Receiver& receive) const = 0;
};

/// Lists lines of ONNX Runtime's log under a failure's message.
Failure withLog(Error error, std::span<const std::string> log);

/// ONNX Runtime, loaded at run time and never unloaded.
class Library {
public:
    /// The file that ARENASCOPE_ONNXRUNTIME names; else the one that came with the program; else
    /// the system's. It is looked for once.
    static Result<const Library*> instance();

    virtual ~Library() = default;

    virtual std::string version() const = 0;
    /// Fails unless this build has the provider, and takes its options.
    virtual Status check(const SessionOptions& options) const = 0;
    /// Reads the model's own file while that holds its graph, and else what `writeModel` writes.
    virtual Result<std::shared_ptr<const Session>> open(const Model& model,
                                                        const SessionOptions& options) const = 0;
};

} // namespace arenascope::ort
