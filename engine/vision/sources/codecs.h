#pragma once

#include "engine/vision/sources/frame_source.h"

#include <filesystem>

namespace arenascope {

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

    /// Waits for the next frame, and may give up at `stop`. False when no more frames come.
    virtual bool grab(const std::stop_token& stop) = 0;
    /// The frame that was grabbed, valid until the next `grab`. Null if it is damaged.
    virtual std::optional<PixelView> retrieve() = 0;
    /// Whether the frames ended at a fault, before all that `frameCount` promised had come.
    virtual bool cutOff() const { return false; }

    /// What the header says that a frame has, or 0.
    virtual Index framePixels() const { return 0; }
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

/// All that we ask of OpenCV. Any thread may call it.
class Codecs {
public:
    virtual ~Codecs() = default;

    /// `orientation` is EXIF's, from 1 to 8. The one in the bytes is ignored.
    virtual Result<Image> decodeImage(std::string_view bytes, int orientation) const = 0;
    virtual Result<std::string> encodePng(const Image& image) const = 0;

    /// Null if the file is no video that can be decoded.
    virtual std::unique_ptr<Capture> openVideo(const std::filesystem::path& file) const = 0;
    /// Null if no video comes from there. `patience` bounds the opening, and each `grab`.
    virtual std::unique_ptr<Capture> openStream(const std::string& address,
                                                std::chrono::milliseconds patience) const = 0;
    /// Null if the device cannot capture video.
    virtual std::unique_ptr<Capture> openCamera(int number,
                                                std::optional<FrameSize> size) const = 0;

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
extern "C" [[gnu::visibility("default")]] const arenascope::Codecs* arenascopeCodecs4();
