#include "engine/vision/sources/writers.h"

#include "engine/core/draft_file.h"
#include "engine/core/source_file.h"
#include "engine/vision/sources/codecs.h"

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

/// Both are cheap to encode, which matters beside a model that wants the same cores.
Result<std::string_view> fourccFor(const std::filesystem::path& file) {
    std::string extension = file.extension();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (extension == ".mp4" || extension == ".mkv")
        return "mp4v";
    if (extension == ".avi")
        return "MJPG";
    return invalid("a recording's name must end in .mp4, .mkv or .avi");
}

class DraftVideo final : public VideoWriter {
public:
    DraftVideo(const Codecs& codecs, std::filesystem::path file, std::string_view fourcc,
               double framesPerSecond)
        : codecs_(codecs), file_(std::move(file)), fourcc_(fourcc),
          framesPerSecond_(framesPerSecond) {}

    Status start() {
        if (std::error_code ignored; exists(file_, ignored) && !is_regular_file(file_, ignored))
            return invalid("a recording can only replace an ordinary file");
        // FFmpeg chooses the container by the extension, so the draft keeps it.
        draft_ = TRY(DraftFile::createNamed(file_, file_.extension().string()));
        return {};
    }

    Status append(const Image& image) override { return inFile(file_.string(), encode(image)); }
    Status finish() override { return inFile(file_.string(), putInPlace()); }

private:
    Status encode(const Image& image) {
        if (finished_)
            return invalid("the recording has already ended");
        // The encoder would go on in silence.
        if (std::error_code ignored; space(draft_->path(), ignored).free == 0)
            return cannotWriteFile(ENOSPC);
        if (!encoder_) {
            // Colour is stored for blocks of two by two pixels.
            const FrameSize even{std::max(image.width & ~1, 2), std::max(image.height & ~1, 2)};
            encoder_ = codecs_.openEncoder(draft_->path(), fourcc_, even, framesPerSecond_);
        }
        if (!encoder_)
            return systemFailure("cannot start a video of {}×{} pixels in this file", image.width,
                                 image.height);
        TRY(encoder_->encode(image));
        ++frames_;
        return {};
    }

    Status putInPlace() {
        if (std::exchange(finished_, true))
            return invalid("the recording has already ended");
        encoder_.reset();
        if (frames_ == 0)
            return invalid("no frame was recorded");
        if (codecs_.countFrames(draft_->path()) != frames_)
            return systemFailure("the video could not be written whole; is the disk full?");
        return draft_->putInPlace();
    }

    const Codecs& codecs_;
    std::filesystem::path file_;
    std::string_view fourcc_;
    double framesPerSecond_;
    std::unique_ptr<DraftFile> draft_;
    std::unique_ptr<Encoder> encoder_; ///< After the draft, so that it is closed first.
    Index frames_ = 0;
    bool finished_ = false;
};

Result<std::unique_ptr<VideoWriter>> startVideo(const std::filesystem::path& file,
                                                double framesPerSecond) {
    const std::string_view fourcc = TRY(fourccFor(file));
    if (!std::isfinite(framesPerSecond) || framesPerSecond <= 0)
        return invalid("a video cannot have {} frames a second", framesPerSecond);
    // MPEG-4 counts time in at most 65,535 parts of a second.
    const double rate = std::round(std::clamp(framesPerSecond, 0.01, 600.0) * 100) / 100;
    const Codecs* codecs = TRY(loadCodecs());
    auto video = std::make_unique<DraftVideo>(*codecs, file, fourcc, rate);
    TRY(video->start());
    return video;
}

} // namespace

Status writePng(const std::filesystem::path& file, const Image& image) {
    const Codecs* codecs = TRY(loadCodecs());
    const std::string bytes = TRY(inFile(file.string(), codecs->encodePng(image)));
    return writeFileAtomically(file, std::array{std::string_view(bytes)});
}

Result<std::unique_ptr<VideoWriter>> VideoWriter::create(const std::filesystem::path& file,
                                                         double framesPerSecond) {
    return inFile(file.string(), startVideo(file, framesPerSecond));
}

} // namespace arenascope
