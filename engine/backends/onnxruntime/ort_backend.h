#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/onnxruntime/library.h"

namespace arenascope::ort {

inline constexpr std::string_view kBackendName = "onnxruntime";

/// Writes its partitions as ONNX, and runs each in a session. It loads the library when it is first
/// asked about a node.
std::unique_ptr<Backend> makeBackend(SessionOptions options);

struct OpenedSession {
    std::shared_ptr<const Session> session;
    std::vector<std::string> inputNames;
    Message reason; ///< Says what runs it.
    Message notice; ///< As in Kernel.
};
/// Takes a model, and the types of its inputs.
using SessionOpener =
    std::function<Result<OpenedSession>(const Model&, const Types&, SessionOptions)>;

/// The same under another name, for a provider whose sessions take more to open.
std::unique_ptr<Backend> makeBackend(std::string_view name, SessionOptions options,
                                     SessionOpener open);

/// The sizes that a compilation gives to the dimensions that a file leaves open.
std::map<std::string, Index> fixedDimsOf(const Model& model, const Types& inputs);

} // namespace arenascope::ort
