#pragma once

#include "engine/hub/remote_file.h"
#include "engine/hub/settings.h"

namespace arenascope::hub {

/// Makes `target`, a path in the cache, hold `file`, and gives the bytes that had to be received.
/// The name appears only once the file is whole and has the right checksum.
Result<std::uint64_t> download(const RemoteFile& file, const std::filesystem::path& target,
                               const Context& context);

} // namespace arenascope::hub
