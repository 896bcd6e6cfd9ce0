#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// Those who may sign a server's certificate, for downloads and streams alike. Where a member is
/// empty, the system's own takes its place.
struct Authorities {
    std::string pem;     ///< Of every file that the environment names.
    std::string folders; ///< Between colons. Each has certificates under their hashed names.

    static Result<Authorities> fromEnvironment();
};

} // namespace arenascope
