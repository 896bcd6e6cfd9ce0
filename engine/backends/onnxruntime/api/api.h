#pragma once

#include "engine/backends/onnxruntime/library.h"
#include "engine/backends/sessions/opaque_ports.h"
#include "engine/core/tag_relay.h"

#include <onnxruntime_c_api.h>

namespace arenascope::ort {

using sessions::OpaquePorts;

/// One of the C API's objects, with the function that releases it.
template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Releases a call's status, and turns a failure into our error.
Status checked(const OrtApi& api, OrtStatus* status);

/// Calls a function of the C API whose last parameter receives a new object.
template <class T, class Create, class... Arguments>
Result<Owned<T>> create(const OrtApi& api, void (*release)(T*), Create function,
                        Arguments... arguments) {
    T* made = nullptr;
    TRY(checked(api, function(arguments..., &made)));
    return Owned<T>(made, release);
}

std::vector<const char*> cStrings(std::span<const std::string> texts);

/// Has adopted the threads of every session, so that their heap calls are counted.
TagRelay& sessionThreads();

/// `release` is the library's minor version: 24 for 1.24.
Result<Owned<OrtSessionOptions>> makeSessionOptions(const OrtApi& api, int release,
                                                    const SessionOptions& options);

bool recordsPlacement(int release, const SessionOptions& options);
/// For a session that `recordsPlacement`.
Result<std::vector<PlacedNode>> readPlacement(const OrtApiBase& base, const OrtSession& session);

Result<std::shared_ptr<const Session>> adoptSession(const OrtApi& api, Owned<OrtSession> session,
                                                    OpeningReport report, OpaquePorts opaque);

} // namespace arenascope::ort
