#pragma once

#include "engine/core/error.h"
#include "engine/vision/image.h"

#include <filesystem>

namespace arenascope {

/// Replaces `file` in one step.
Status writePng(const std::filesystem::path& file, const Image& image);

/// Records under another name, so that a failure leaves what was at `file`.
/// One thread uses it at a time.
class VideoWriter {
public:
    /// The extension chooses the format: .mp4, .mkv or .avi.
    static Result<std::unique_ptr<VideoWriter>> create(const std::filesystem::path& file,
                                                       double framesPerSecond);
    virtual ~VideoWriter() = default;

    /// The first image sets the size, and later ones are fitted into it.
    virtual Status append(const Image& image) = 0;
    /// Puts the file in its place. Without this, the recording is thrown away.
    virtual Status finish() = 0;
};

} // namespace arenascope
