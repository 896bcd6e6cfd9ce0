#pragma once

#include "engine/backends/onnxruntime/options.h"
#include "engine/backends/sessions/session.h"

namespace arenascope::ort {

using sessions::OpeningReport;
using sessions::PlacedNode;
using sessions::Session;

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
