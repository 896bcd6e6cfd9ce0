#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"
#include "engine/vision/image.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace arenascope {

struct Frame {
    std::string source; ///< The image's or the video's path, "camera:N", or an address.
    Index index = 0;    ///< Its place in the FrameSource, from 0. A dropped frame leaves a gap.
    /// An error concerns this frame alone: the source goes on.
    Result<Image> image;
    double decodeSeconds = 0; ///< Without the wait for a camera's next frame.
    std::chrono::steady_clock::time_point arrived;
    /// When it is meant to be shown, in seconds after the first, if its video or stream says so.
    std::optional<double> time;
    /// It is the error that stands for all that a video lacks, so the source has failed.
    bool endsSourceEarly = false;
};

enum class SourceKind { Image, Folder, Video, Camera, Stream };

/// Whether frames come at their own pace, so that those not taken in time are dropped.
constexpr bool isLive(SourceKind kind) {
    return kind == SourceKind::Camera || kind == SourceKind::Stream;
}
constexpr bool isMoving(SourceKind kind) {
    return kind == SourceKind::Video || isLive(kind);
}

/// Gives frames in order.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    virtual SourceKind kind() const = 0;
    /// Exact for an image or a folder, the file's own estimate for a video, null if it is live.
    virtual std::optional<Index> frameCount() const = 0;
    /// The pace at which the frames are meant to be shown. A video does not wait for it.
    virtual std::optional<double> framesPerSecond() const { return std::nullopt; }

    /// The next frame, or the newest of a live source, but with an image file not yet read.
    /// Null after the last. An error, such as an unplugged camera, ends the source.
    /// After `stop` the error is Cancelled, and the source can go on, but for a video on a server,
    /// which is cut off if it was waiting for data. One thread calls it at a time.
    virtual Result<std::optional<Frame>> take(const std::stop_token& stop) = 0;
    /// Makes this frame the next, or the nearest that the video's times allow. Only for a video in
    /// a file, and not while `take` is under way.
    virtual Status seek(Index /*frame*/) { return unsupported("only a video in a file can seek"); }
    /// Reads the pixels of a frame that lacks them. Any number of threads may call it at once.
    virtual void load(Frame&) const {}
};

struct FrameSize {
    int width = 0;
    int height = 0;
    friend auto operator<=>(const FrameSize&, const FrameSize&) = default;
};

/// What to ask of a camera.
struct CameraMode {
    enum class Format { Any, Yuyv, Mjpg };

    std::optional<FrameSize> size;
    Format format = Format::Any;
    double framesPerSecond = 0; ///< 0 leaves it to the camera.
};

struct SourceOptions {
    std::optional<FrameSize> size; ///< Asked of a camera, which gives the nearest that it has.
    bool mirror = false;           ///< For a camera.
    /// Chooses among the images of a folder, or the one image, by path. Each is asked about once.
    std::function<bool(const std::string& path)> wanted;
    /// How long a stream may take to open, or to send its next frame.
    std::chrono::milliseconds patience = std::chrono::seconds(10);
    /// Whether threads of its own may decode a video file's frames before they are taken.
    bool decodesAhead = true;
};

/// Opens "camera:N", a stream's address, a video, an image, or a folder with its subfolders, whose
/// images come sorted by path. `stop` cancels the listing of a folder, and the wait for a live
/// source.
Result<std::unique_ptr<FrameSource>> openFrameSource(const std::string& source,
                                                     const SourceOptions& options = {},
                                                     const std::stop_token& stop = {});
/// Those image files, as a folder would give them.
Result<std::unique_ptr<FrameSource>> openImageFiles(std::span<const std::string> files);

} // namespace arenascope
