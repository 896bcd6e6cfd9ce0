#include "engine/vision/sources/frame_source.h"

#include "engine/core/source_file.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/sources/capture_source.h"
#include "engine/vision/sources/image_file.h"
#include "engine/vision/sources/image_folder.h"

#include <charconv>

namespace arenascope {
namespace {

class ImageListSource final : public FrameSource {
public:
    ImageListSource(SourceKind kind, std::vector<ListedImage> images)
        : kind_(kind), images_(std::move(images)) {}

    SourceKind kind() const override { return kind_; }
    std::optional<Index> frameCount() const override { return std::ssize(images_); }

    Result<std::optional<Frame>> next() override {
        if (position_ == std::ssize(images_))
            return std::nullopt;
        const auto& [path, unlistable] = images_[position_];
        LapTimer timer;
        auto image =
            unlistable ? inFile<Image>(path, unlistableFolder(unlistable)) : readImage(path);
        return Frame{path, position_++, std::move(image), timer.lap()};
    }

private:
    SourceKind kind_;
    std::vector<ListedImage> images_;
    Index position_ = 0;
};

Result<std::unique_ptr<FrameSource>> openImageList(SourceKind kind,
                                                   std::vector<ListedImage> images) {
    TRY(loadCodecs()); // Here, so that it fails once, and is no part of the first frame's time.
    return std::make_unique<ImageListSource>(kind, std::move(images));
}

Result<std::unique_ptr<FrameSource>> openCameraSource(const std::string& name,
                                                      std::string_view digits) {
    int number = -1;
    if (std::from_chars(digits.begin(), digits.end(), number).ptr != digits.end() || number < 0)
        return invalid("a camera is named by its number, as in camera:0");
    TRY(checkCameraDevice(number));
    auto capture = TRY(loadCodecs())->openCamera(number);
    if (!capture)
        return systemFailure("the device cannot capture video, or another program is using it");
    return captureSource(SourceKind::Camera, name, std::move(capture));
}

Result<std::unique_ptr<FrameSource>> openAnySource(const std::string& source,
                                                   const std::stop_token& stop) {
    if (constexpr std::string_view kPrefix = "camera:"; source.starts_with(kPrefix))
        return openCameraSource(source, std::string_view(source).substr(kPrefix.size()));

    std::error_code ignored;
    const auto status = std::filesystem::status(source, ignored);
    if (status.type() == std::filesystem::file_type::not_found)
        return invalid("there is no such file or folder");
    if (is_directory(status))
        return openImageList(SourceKind::Folder, TRY(listImages(source, stop)));

    TRY(SourceFile::open(source));
    if (looksLikeImage(source))
        return openImageList(SourceKind::Image, {{source}});
    auto capture = TRY(loadCodecs())->openVideo(source);
    if (!capture)
        return invalid("the file is neither an image nor a video that can be decoded");
    return captureSource(SourceKind::Video, source, std::move(capture));
}

} // namespace

Result<std::vector<Frame>> FrameSource::nextBatch(Index most, const std::stop_token& stop) {
    std::vector<Frame> frames;
    while (std::ssize(frames) < most) {
        if (stop.stop_requested())
            return cancelled();
        std::optional<Frame> frame = TRY(next());
        if (!frame)
            break;
        frames.push_back(std::move(*frame));
    }
    return frames;
}

Result<std::unique_ptr<FrameSource>> openFrameSource(const std::string& source,
                                                     const std::stop_token& stop) {
    return inFile(source, openAnySource(source, stop));
}

} // namespace arenascope
