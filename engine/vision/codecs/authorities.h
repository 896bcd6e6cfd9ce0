#pragma once

#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/codecs/temporary_file.h"

#include <optional>

namespace arenascope {

/// Those who may sign a server's certificate: all that the environment names, or else the system's.
class Authorities {
public:
    static Result<Authorities> fromEnvironment();

    /// They make FFmpeg check the certificate and the host's name, for as long as this lives.
    FfmpegOptions tlsOptions() const;

private:
    std::optional<TemporaryFile> bundle_; ///< FFmpeg takes one file, and no folder.
};

} // namespace arenascope
