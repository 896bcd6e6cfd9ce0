#pragma once

#include "engine/backends/onnxruntime/library.h"
#include "engine/backends/sessions/session_backend.h"

namespace arenascope::ort {

inline constexpr std::string_view kBackendName = "onnxruntime";

BackendDescriptor describeBackend();

using sessions::OpenedSession;

/// A provider whose sessions take more to open derives from it.
class OrtBackend : public sessions::SessionBackend {
public:
    /// `probing` are for the sessions that only find out the types of outputs.
    OrtBackend(SessionOptions options, SessionOptions probing);

    std::string_view name() const override { return kBackendName; }
    Result<PreparationSummary> summarize() const override;

protected:
    const SessionOptions& sessionOptions() const { return options_; }

private:
    virtual Result<OpenedSession> openSession(const Model& model, const Types& inputs,
                                              std::optional<int> batchSymbol) const;
    Result<OpenedSession> open(const Model& model, const Types& inputs,
                               std::optional<int> batchSymbol) const final;

    SessionOptions options_;
};

/// The sizes that a compilation gives to the dimensions that a file leaves open.
std::map<std::string, Index> fixedDimsOf(const Model& model, const Types& inputs);

} // namespace arenascope::ort
