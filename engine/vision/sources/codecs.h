#pragma once

#include "engine/vision/box_outline.h"
#include "engine/vision/sources/frame_source.h"

#include <filesystem>

namespace arenascope {

inline constexpr FrameSize kUsualCameraSize{640, 480};

/// Pixels laid out as an Image's, but lent.
struct PixelView {
    int width = 0;
    int height = 0;
    const std::uint8_t* pixels = nullptr;
};

/// An open video, camera or stream.
class Capture {
public:
    virtual ~Capture() = default;

    /// Waits for the next frame. False when no more come, or at `stop`.
    virtual bool grab(const std::stop_token& stop) = 0;
    /// The frame that was grabbed, valid until the next `grab`. Null if it is damaged.
    virtual std::optional<PixelView> retrieve() = 0;
    /// That frame's `Frame::time`.
    virtual std::optional<double> time() const { return std::nullopt; }
    /// Once no more frames come: the fault that ended them early, where one is known.
    virtual Status ending() const { return {}; }

    /// The next `grab` gives the first frame from that time on. False if it cannot.
    virtual bool seek(double /*seconds*/) { return false; }

    /// Whether the frames come at their own pace, and will not wait.
    virtual bool live() const { return true; }
    virtual std::optional<Index> frameCount() const = 0;
    virtual std::optional<double> framesPerSecond() const = 0;
};

/// A video file that is being written. It is complete when this is destroyed.
class Encoder {
public:
    virtual ~Encoder() = default;

    /// Fits the image into the video's size. A write that fails goes unnoticed.
    virtual Status encode(const Image& image) = 0;
};

/// Those that need a treatment of their own. Heif is HEIC or AVIF.
enum class ImageFormat { Jpeg, Png, Heif, Gif, Webp, Tiff, Jpeg2000, Other };

/// All that we ask of FFmpeg, OpenCV and the image libraries. Any thread may call it.
class Codecs {
public:
    virtual ~Codecs() = default;

    virtual Result<Image> decodeImage(ImageFormat format, std::string bytes) const = 0;
    /// From a palette's indices, or from greys.
    virtual Result<ClassImage> decodeClassPng(std::string_view bytes) const = 0;
    virtual Result<std::string> encodePng(const Image& image) const = 0;
    /// A copy of `image`. The first outline lies on top.
    virtual Result<Image> drawOutlines(const Image& image,
                                       std::span<const BoxOutline> outlines) const = 0;

    /// Reads no other file, and reaches no host, whatever the file names.
    virtual Result<std::unique_ptr<Capture>> openVideo(const std::filesystem::path& file,
                                                       bool decodesAhead) const = 0;
    /// `patience` bounds each silence of the server, and a live stream's time for a frame. Neither
    /// it nor `stop` can end the look-up of a host's name.
    virtual Result<std::unique_ptr<Capture>> openStream(const std::string& address,
                                                        std::chrono::milliseconds patience,
                                                        const std::stop_token& stop) const = 0;
    /// Null if the device cannot capture video.
    virtual std::unique_ptr<Capture> openCamera(int number, const CameraMode& mode) const = 0;

    /// The extension chooses the container. Null if the file cannot be started.
    virtual std::unique_ptr<Encoder> openEncoder(const std::filesystem::path& file,
                                                 std::string_view fourcc, FrameSize size,
                                                 double framesPerSecond) const = 0;
    /// The frames that a video really holds, whatever its header says. Decodes none.
    virtual Index countFrames(const std::filesystem::path& file) const = 0;
};

inline Failure tooManyPixels() {
    return overLimit("the image is larger than the limit of {} megapixels",
                     kMaxImagePixels / 1'000'000);
}

/// Loads the module that implements Codecs on first use, and keeps it for good.
Result<const Codecs*> loadCodecs();

} // namespace arenascope

/// The module's entry point. Its number changes whenever the types above do.
extern "C" [[gnu::visibility("default")]] const arenascope::Codecs* arenascopeCodecs8();
