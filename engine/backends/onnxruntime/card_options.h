#pragma once

#include "engine/backends/onnxruntime/options.h"

// Our options `device` and `precision`, in the terms of ONNX Runtime's providers for NVIDIA's
// cards.

namespace arenascope::ort {

/// Fails if the provider cannot honour one, or an option of its own contradicts it. They do not
/// concern other providers.
Result<SessionOptions> withCardOptions(SessionOptions session, const BackendOptions& options);

/// The least exact arithmetic that the provider may use, in this process.
std::optional<Precision> precisionInForce(const SessionOptions& session);

/// Fails if that is less exact than the one that is wanted.
Status checkPrecision(const SessionOptions& session);

} // namespace arenascope::ort
