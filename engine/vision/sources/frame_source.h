#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"
#include "engine/vision/image.h"

#include <stop_token>

namespace arenascope {

struct Frame {
    std::string source; ///< The image's or the video's path, or "camera:N".
    Index index = 0;    ///< Its place in the FrameSource, from 0.
    /// An error concerns this frame alone: the source goes on.
    Result<Image> image;
    double decodeSeconds = 0; ///< For a camera, this includes waiting for the frame.
};

enum class SourceKind { Image, Folder, Video, Camera };

/// Gives frames in order. One thread uses it at a time.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    virtual SourceKind kind() const = 0;
    /// Exact for an image or a folder, the file's own estimate for a video, null for a camera.
    virtual std::optional<Index> frameCount() const = 0;
    /// The pace at which a video is meant to be shown. `next` does not wait for it.
    virtual std::optional<double> framesPerSecond() const { return std::nullopt; }

    /// Null after the last frame. An error, such as an unplugged camera, ends the source.
    virtual Result<std::optional<Frame>> next() = 0;

    /// The next `most` frames: fewer at the end, and none after it.
    Result<std::vector<Frame>> nextBatch(Index most, const std::stop_token& stop = {});
};

/// Opens "camera:N", a video, an image, or a folder with its subfolders, whose images come sorted
/// by path. `stop` cancels the listing of a folder.
Result<std::unique_ptr<FrameSource>> openFrameSource(const std::string& source,
                                                     const std::stop_token& stop = {});

} // namespace arenascope
