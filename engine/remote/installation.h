#pragma once

#include "engine/remote/client.h"

namespace arenascope::remote {

/// Whether it is the wheel's or the portable tarball's, which needs nothing but the C library.
bool isSelfContained(const std::filesystem::path& prefix);

/// Copies the command line at `prefix` into `copyFolder()` there, which only the user may ask for.
/// The folder appears once all has arrived and the program has started, or not at all.
Status copyInstallation(const std::filesystem::path& prefix, const std::string& host,
                        const Listener& listener);

} // namespace arenascope::remote
