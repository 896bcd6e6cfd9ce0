#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"
#include "engine/vision/image.h"

#include <filesystem>

namespace arenascope {

/// An open video or camera.
class Capture {
public:
    virtual ~Capture() = default;

    /// Null when no more frames come.
    virtual std::optional<Image> read() = 0;
    virtual std::optional<Index> frameCount() const = 0;
    virtual std::optional<double> framesPerSecond() const = 0;
};

/// All that we ask of OpenCV. Any thread may call it.
class Codecs {
public:
    virtual ~Codecs() = default;

    virtual Result<Image> decodeImage(std::string_view bytes) const = 0;
    /// Null if the file is no video that can be decoded.
    virtual std::unique_ptr<Capture> openVideo(const std::filesystem::path& file) const = 0;
    /// Null if the device cannot capture video.
    virtual std::unique_ptr<Capture> openCamera(int number) const = 0;
};

/// Loads the module that implements Codecs on first use, and keeps it for good.
Result<const Codecs*> loadCodecs();

/// Says why a camera cannot be opened, where the system knows.
Status checkCameraDevice(int number);

} // namespace arenascope

/// The module's entry point. Its number changes whenever the types above do.
extern "C" [[gnu::visibility("default")]] const arenascope::Codecs* arenascopeCodecs1();
