#include "engine/vision/sources/codecs.h"

#include <dlfcn.h>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

#include <cstdarg>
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

Failure tooManyPixels() {
    return overLimit("the image is larger than the limit of {} megapixels",
                     kMaxImagePixels / 1'000'000);
}

Image imageFromBgr(cv::Mat picture) {
    cv::cvtColor(picture, picture, cv::COLOR_BGR2RGB);
    const auto owner =
        std::make_shared<cv::Mat>(picture.isContinuous() ? picture : picture.clone());
    return {owner->cols, owner->rows, {owner, owner->data}};
}

class OpenCvCapture final : public Capture {
public:
    template <class Source>
    OpenCvCapture(const Source& source, cv::VideoCaptureAPIs api) : capture_(source, api) {}

    /// FFmpeg also opens any text file, as a film of a terminal that prints it.
    bool showsVideo() const {
        return capture_.isOpened() &&
               capture_.get(cv::CAP_PROP_FOURCC) != cv::VideoWriter::fourcc('a', 'n', 's', 'i');
    }

    std::optional<Image> read() override {
        try {
            cv::Mat picture;
            return capture_.read(picture) ? std::optional(imageFromBgr(picture)) : std::nullopt;
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }
    std::optional<Index> frameCount() const override {
        const double count = capture_.get(cv::CAP_PROP_FRAME_COUNT);
        return count >= 1 && count < 1e15 ? std::optional(static_cast<Index>(count)) : std::nullopt;
    }
    std::optional<double> framesPerSecond() const override {
        const double rate = capture_.get(cv::CAP_PROP_FPS);
        return rate > 0 ? std::optional(rate) : std::nullopt;
    }

private:
    cv::VideoCapture capture_;
};

template <class Source>
std::unique_ptr<Capture> openCapture(const Source& source, cv::VideoCaptureAPIs api) {
    auto capture = std::make_unique<OpenCvCapture>(source, api);
    return capture->showsVideo() ? std::move(capture) : nullptr;
}

/// Each fault gets one message of ours, so the libraries should print none of theirs.
void silenceLibraries() {
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    using FfmpegLogger = void (*)(void*, int, const char*, std::va_list);
    if (void* setLogger = dlsym(RTLD_DEFAULT, "av_log_set_callback"))
        reinterpret_cast<void (*)(FfmpegLogger)>(setLogger)(
            [](void*, int, const char*, std::va_list) {});
}

class OpenCvCodecs final : public Codecs {
public:
    OpenCvCodecs() {
        silenceLibraries();
        // OpenCV's own workers would compete with the engine's for the cores.
        cv::setNumThreads(0);
        cv::Mat::setDefaultAllocator(&allocator_);
    }

    Result<Image> decodeImage(std::string_view bytes) const override {
        const ErrorStreamFilter::Mute mute;
        try {
            const cv::_InputArray encoded(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          static_cast<int>(bytes.size()));
            if (const cv::Mat picture = cv::imdecode(encoded, cv::IMREAD_COLOR); !picture.empty())
                return imageFromBgr(picture);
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

    std::unique_ptr<Capture> openVideo(const std::filesystem::path& file) const override {
        // FFmpeg would take a relative name with a colon in it for an address.
        return openCapture(std::filesystem::absolute(file).string(), cv::CAP_FFMPEG);
    }

    std::unique_ptr<Capture> openCamera(int number) const override {
        return openCapture(number, cv::CAP_V4L2);
    }

private:
    LimitedAllocator allocator_;
    ErrorStreamFilter filter_;
};

} // namespace
} // namespace arenascope

const arenascope::Codecs* arenascopeCodecs1() {
    static arenascope::OpenCvCodecs codecs;
    return &codecs;
}
