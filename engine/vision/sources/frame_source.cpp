#include "engine/vision/sources/frame_source.h"

#include "engine/core/secrets.h"
#include "engine/core/source_file.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/sources/cameras.h"
#include "engine/vision/sources/capture_source.h"
#include "engine/vision/sources/image_file.h"
#include "engine/vision/sources/image_folder.h"
#include "engine/vision/sources/streams.h"

#include <strings.h>

#include <charconv>

namespace arenascope {
namespace {

class ImageListSource final : public FrameSource {
public:
    ImageListSource(SourceKind kind, ImageListing listing)
        : kind_(kind), listing_(std::move(listing)), count_(listing_.paths.size()) {}

    SourceKind kind() const override { return kind_; }
    std::optional<Index> frameCount() const override { return count_; }

    Result<std::optional<Frame>> take(const std::stop_token& stop) override {
        if (stop.stop_requested())
            return cancelled();
        std::optional<std::string> path = listing_.paths.pop();
        if (!path)
            return std::nullopt;
        Frame frame{std::move(*path), taken_++, Image(), 0, std::chrono::steady_clock::now()};
        if (const auto fault = listing_.unlistable.find(frame.source);
            fault != listing_.unlistable.end())
            frame.image = inFile<Image>(frame.source, unlistableFolder(fault->second));
        return frame;
    }

    void load(Frame& frame) const override {
        if (!frame.image || frame.image->pixels)
            return;
        LapTimer timer;
        frame.image = readImage(frame.source);
        frame.decodeSeconds = timer.lap();
    }

private:
    SourceKind kind_;
    ImageListing listing_;
    Index count_;
    Index taken_ = 0;
};

Result<std::unique_ptr<FrameSource>> openImageList(SourceKind kind, ImageListing listing) {
    TRY(loadCodecs()); // Here, so that it fails once, and is no part of the first frame's time.
    return std::make_unique<ImageListSource>(kind, std::move(listing));
}

Result<std::unique_ptr<FrameSource>> openCameraSource(const std::string& name,
                                                      std::string_view digits,
                                                      const SourceOptions& options,
                                                      const std::stop_token& stop) {
    int number = -1;
    if (std::from_chars(digits.begin(), digits.end(), number).ptr != digits.end() || number < 0)
        return invalid("a camera is named by its number, as in camera:0");
    TRY(checkCameraDevice(number));
    auto capture = TRY(loadCodecs())->openCamera(number, fastestMode(number, options.size));
    if (!capture)
        return systemFailure("the device cannot capture video, or another program is using it");
    return captureSource(SourceKind::Camera, name, std::move(capture), options, stop);
}

/// It starts as its first frame does, so only its name tells it from a photo.
bool isMotionJpeg(const std::filesystem::path& file) {
    return std::ranges::any_of(std::array{".mjpeg", ".mjpg"}, [&](const char* extension) {
        return strcasecmp(file.extension().c_str(), extension) == 0;
    });
}

Result<std::unique_ptr<FrameSource>> openAnySource(const std::string& source,
                                                   const SourceOptions& options,
                                                   const std::stop_token& stop) {
    if (source == kFirstCamera)
        return openFrameSource(TRY(firstCamera(listCameras())), options, stop);
    if (constexpr std::string_view kPrefix = "camera:"; source.starts_with(kPrefix))
        return openCameraSource(source, std::string_view(source).substr(kPrefix.size()), options,
                                stop);
    if (isAddress(source))
        return openStreamSource(source, options, stop);

    std::error_code ignored;
    const auto status = std::filesystem::status(source, ignored);
    if (status.type() == std::filesystem::file_type::not_found)
        return invalid("there is no such file or folder");
    if (is_directory(status))
        return openImageList(SourceKind::Folder, TRY(listImages(source, options, stop)));

    TRY(SourceFile::open(source));
    if (looksLikeImage(source) && !isMotionJpeg(source)) {
        ImageListing listing;
        if (!options.wanted || options.wanted(source))
            listing.paths.push(source);
        return openImageList(SourceKind::Image, std::move(listing));
    }
    const Codecs* codecs = TRY(loadCodecs());
    auto capture = TRY(codecs->openVideo(source, options.decodesAhead));
    return captureSource(SourceKind::Video, source, std::move(capture), options, stop);
}

} // namespace

Result<std::unique_ptr<FrameSource>> openFrameSource(const std::string& source,
                                                     const SourceOptions& options,
                                                     const std::stop_token& stop) {
    return inFile(withoutSecrets(source), openAnySource(source, options, stop));
}

Result<std::unique_ptr<FrameSource>> openImageFiles(std::span<const std::string> files) {
    ImageListing listing;
    for (const std::string& file : files)
        listing.paths.push(file);
    return openImageList(SourceKind::Folder, std::move(listing));
}

} // namespace arenascope
