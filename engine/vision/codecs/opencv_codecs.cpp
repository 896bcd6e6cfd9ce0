#include "engine/vision/codecs/opencv_video.h"

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <iostream>

namespace arenascope {
namespace {

struct TooManyPixels : std::exception {};

/// A decoder allocates its picture just after reading the header, so refusing here enforces the
/// limit for every format, before any work is done.
class LimitedAllocator final : public cv::MatAllocator {
public:
    cv::UMatData* allocate(int rank, const int* sizes, int type, void* data, std::size_t* step,
                           cv::AccessFlag access, cv::UMatUsageFlags usage) const override {
        if (rank == 2 && Index{sizes[0]} * sizes[1] > kMaxImagePixels)
            throw TooManyPixels();
        return standard_->allocate(rank, sizes, type, data, step, access, usage);
    }
    bool allocate(cv::UMatData* data, cv::AccessFlag access,
                  cv::UMatUsageFlags usage) const override {
        return standard_->allocate(data, access, usage);
    }
    void deallocate(cv::UMatData* data) const override { standard_->deallocate(data); }

private:
    const cv::MatAllocator* standard_ = cv::Mat::getStdAllocator();
};

/// imdecode reports a damaged file on std::cerr, past its own logger. This drops what a thread
/// writes there while it decodes, and passes on the rest.
class ErrorStreamFilter final : public std::streambuf {
public:
    ErrorStreamFilter() : original_(std::cerr.rdbuf(this)) {}
    ErrorStreamFilter(const ErrorStreamFilter&) = delete;
    ErrorStreamFilter& operator=(const ErrorStreamFilter&) = delete;
    ~ErrorStreamFilter() override { std::cerr.rdbuf(original_); }

    struct Mute {
        Mute() { muted_ = true; }
        ~Mute() { muted_ = false; }
    };

private:
    int overflow(int character) override {
        return muted_ ? character : original_->sputc(static_cast<char>(character));
    }
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        return muted_ ? count : original_->sputn(text, count);
    }

    static inline thread_local bool muted_ = false;
    std::streambuf* original_;
};

cv::Mat turnedUpright(cv::Mat picture, int orientation) {
    if (orientation > 4)
        picture = picture.t();
    // OpenCV's codes for a flip from left to right, both ways, and from top to bottom.
    constexpr std::array kFlips{1, -1, 0};
    if (const int flip = (orientation - 1) % 4; flip != 0)
        cv::flip(picture, picture, kFlips[flip - 1]);
    return picture;
}

Image imageFromBgr(cv::Mat picture) {
    cv::cvtColor(picture, picture, cv::COLOR_BGR2RGB);
    const auto owner =
        std::make_shared<cv::Mat>(picture.isContinuous() ? picture : picture.clone());
    return {owner->cols, owner->rows, {owner, owner->data}};
}

class OpenCvCodecs final : public Codecs {
public:
    OpenCvCodecs() {
        // Each fault gets one message of ours, so the libraries should print none of theirs.
        cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
        silenceFfmpeg();
        // OpenCV's own workers would compete with the engine's for the cores.
        cv::setNumThreads(0);
        // Never destroyed: a thread that waits for a stalled stream may outlive main.
        static auto* const allocator = new LimitedAllocator;
        cv::Mat::setDefaultAllocator(allocator);
    }

    Result<Image> decodeImage(std::string_view bytes, int orientation) const override {
        const ErrorStreamFilter::Mute mute;
        try {
            const cv::_InputArray encoded(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          static_cast<int>(bytes.size()));
            cv::Mat picture =
                cv::imdecode(encoded, cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION);
            if (!picture.empty())
                return imageFromBgr(turnedUpright(std::move(picture), orientation));
        } catch (const TooManyPixels&) {
            return tooManyPixels();
        } catch (const cv::Exception& fault) {
            if (fault.err.find("CV_IO_MAX_IMAGE_PIXELS") != std::string::npos)
                return tooManyPixels();
            if (fault.code == cv::Error::StsNoMem)
                return overLimit("there is not enough memory to decode the image");
        }
        return invalid("the image is cut off or damaged, and cannot be decoded");
    }

    Result<std::string> encodePng(const Image& image) const override {
        try {
            cv::Mat picture;
            cv::cvtColor(matrixOver(image), picture, cv::COLOR_RGB2BGR);
            if (std::vector<std::uint8_t> bytes; cv::imencode(".png", picture, bytes))
                return std::string(bytes.begin(), bytes.end());
        } catch (const std::exception& fault) {
            return systemFailure("cannot encode the picture: {}", fault.what());
        }
        return systemFailure("cannot encode the picture as PNG");
    }

    std::unique_ptr<Capture> openVideo(const std::filesystem::path& file) const override {
        return captureFile(file);
    }
    std::unique_ptr<Capture> openStream(const std::string& address,
                                        std::chrono::milliseconds patience) const override {
        return captureStream(address, patience);
    }
    std::unique_ptr<Capture> openCamera(int number, std::optional<FrameSize> size) const override {
        return captureCamera(number, size);
    }
    std::unique_ptr<Encoder> openEncoder(const std::filesystem::path& file, std::string_view fourcc,
                                         FrameSize size, double framesPerSecond) const override {
        return encodeFile(file, fourcc, size, framesPerSecond);
    }
    Index countFrames(const std::filesystem::path& file) const override {
        return countPackets(file);
    }

private:
    ErrorStreamFilter filter_;
};

} // namespace
} // namespace arenascope

const arenascope::Codecs* arenascopeCodecs4() {
    static arenascope::OpenCvCodecs codecs;
    return &codecs;
}
