#pragma once

#include "engine/graph/model.h"

#include <stop_token>

namespace arenascope::sessions {

/// A node of the graph that a runtime's basic optimisations leave.
struct PlacedNode {
    std::string name; ///< Empty if the file gives it none.
    std::string op;
    std::string provider; ///< In full: "CUDAExecutionProvider".
};

/// What a runtime tells of sharing a model out among its providers. Both are empty for the CPU's.
struct OpeningReport {
    std::vector<PlacedNode> nodes; ///< Empty before ONNX Runtime 1.24.
    std::vector<std::string> log;  ///< The providers' warnings and errors.
};

/// A model that another runtime has loaded. Several threads may run it at once.
class Session {
public:
    virtual ~Session() = default;

    /// As far as the file and the runtime's inference tell. An empty shape may be a scalar's, or
    /// one whose rank is unknown.
    virtual const std::vector<DeclaredTensor>& outputs() const = 0;
    virtual const OpeningReport& report() const = 0;

    /// Takes a result's index and its elements, which last only for the call.
    using Receiver = std::function<Status(std::size_t, const TensorView&)>;
    struct Call {
        std::span<const std::string> inputNames;
        std::span<const TensorView> inputs;
        std::span<const std::string> outputNames;
        /// Where to write each output. The runtime allocates one that is not `present()`.
        std::span<const TensorView> destinations;
        std::stop_token stop;
    };
    virtual Status run(const Call& call, const Receiver& receive) const = 0;
};

/// A library that runs ONNX graphs, and is loaded when it is first needed.
struct Runtime {
    std::string title; ///< "ONNX Runtime".
    std::function<Status()> load;
    /// Opens a session that only serves to find out the types of outputs.
    std::function<Result<std::shared_ptr<const Session>>(const Model&)> openToProbe;
};

} // namespace arenascope::sessions
