#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/image_headers.h"
#include "engine/vision/codecs/pictures.h"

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

/// Gives the orientation, of which OpenCV finds only some.
Result<int> prepareForOpenCv(ImageFormat format, std::string& bytes) {
    if (format == ImageFormat::Webp)
        return exifOrientation(webpChunk(bytes, "EXIF"));
    if (format == ImageFormat::Jpeg2000)
        TRY(checkJpeg2000Header(bytes));
    if (format != ImageFormat::Tiff)
        return 1;
    TRY(checkTiffTiles(bytes));
    const int orientation = exifOrientation(bytes);
    neutraliseTiffTags(bytes);
    return orientation;
}

Failure undecodable(ImageFormat format, std::string_view bytes) {
    // OpenCV 4.6 cannot read these.
    if (format == ImageFormat::Webp && !webpChunk(bytes, "ANIM").empty())
        return unsupported("animated {} images are not supported; convert it to JPEG or PNG",
                           "WebP");
    if (format == ImageFormat::Tiff)
        return invalid("the TIFF image is cut off or damaged, or has more than 16 bits a sample");
    return damagedImage();
}

} // namespace

void prepareOpenCv() {
    // Each fault gets one message of ours, so the libraries should print none of theirs.
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    static ErrorStreamFilter filter;
    // OpenCV's own workers would compete with the engine's for the cores.
    cv::setNumThreads(0);
    // Never destroyed: a thread that waits for a stalled camera may outlive main.
    static auto* const allocator = new LimitedAllocator;
    cv::Mat::setDefaultAllocator(allocator);
}

Result<Image> decodeWithOpenCv(ImageFormat format, std::string& bytes) {
    const int orientation = TRY(prepareForOpenCv(format, bytes));
    const ErrorStreamFilter::Mute mute;
    cv::Mat picture;
    try {
        const cv::_InputArray encoded(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                      static_cast<int>(bytes.size()));
        picture = cv::imdecode(encoded, cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION);
    } catch (const TooManyPixels&) {
        return tooManyPixels();
    } catch (const cv::Exception& fault) {
        if (fault.err.find("CV_IO_MAX_IMAGE_PIXELS") != std::string::npos)
            return tooManyPixels();
        if (fault.code == cv::Error::StsNoMem)
            return noMemoryForImage();
    }
    if (picture.empty())
        return undecodable(format, bytes);
    cv::cvtColor(picture, picture, cv::COLOR_BGR2RGB);
    return imageOver(turnedUpright(picture, orientation));
}

} // namespace arenascope
