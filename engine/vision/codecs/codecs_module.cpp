#include "engine/vision/codecs/camera.h"
#include "engine/vision/codecs/ffmpeg_log.h"
#include "engine/vision/codecs/ffmpeg_video.h"
#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/opencv_drawing.h"
#include "engine/vision/codecs/opencv_video.h"
#include "engine/vision/codecs/pictures.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace arenascope {
namespace {

class SystemCodecs final : public Codecs {
public:
    SystemCodecs() {
        FfmpegLog::silence();
        curl_global_init(CURL_GLOBAL_DEFAULT);
        prepareOpenCv();
    }

    Result<Image> decodeImage(ImageFormat format, std::string bytes) const override {
        try {
            switch (format) {
            case ImageFormat::Jpeg: return decodeJpeg(bytes);
            case ImageFormat::Png: return decodePng(bytes);
            case ImageFormat::Heif: return decodeHeif(bytes);
            case ImageFormat::Gif: return decodeGif(bytes);
            default: return decodeWithOpenCv(format, bytes);
            }
        } catch (const std::bad_alloc&) {
            return noMemoryForImage();
        } catch (const cv::Exception& fault) {
            return fault.code == cv::Error::StsNoMem ? noMemoryForImage() : damagedImage();
        } catch (const std::exception&) {
            return damagedImage();
        }
    }

    Result<ClassImage> decodeClassPng(std::string_view bytes) const override {
        try {
            return decodePngClasses(bytes);
        } catch (const std::exception&) {
            return noMemoryForImage();
        }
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

    Result<Image> drawOutlines(const Image& image,
                               std::span<const BoxOutline> outlines) const override {
        try {
            cv::Mat canvas = matrixOver(image).clone();
            for (std::size_t index = outlines.size(); index-- > 0;)
                drawOutline(canvas, outlines[index]);
            return imageOver(canvas);
        } catch (const std::exception& fault) {
            return systemFailure("cannot draw the boxes: {}", fault.what());
        }
    }

    Result<std::unique_ptr<Capture>> openVideo(const std::filesystem::path& file,
                                               bool decodesAhead) const override {
        return decodeVideo(TRY(Demuxer::ofFile(file)), decodesAhead ? 16 : 1);
    }
    Result<std::unique_ptr<Capture>> openStream(const std::string& address,
                                                std::chrono::milliseconds patience,
                                                const std::stop_token& stop) const override {
        // Each thread holds a frame back, which a live picture would lag by.
        auto demuxer = TRY(Demuxer::ofAddress(address, patience, stop));
        const int threads = demuxer->live() ? 4 : 16;
        return decodeVideo(std::move(demuxer), threads);
    }
    std::unique_ptr<Capture> openCamera(int number, const CameraMode& mode) const override {
        return captureCamera(number, mode);
    }

    std::unique_ptr<Encoder> openEncoder(const std::filesystem::path& file, std::string_view fourcc,
                                         FrameSize size, double framesPerSecond) const override {
        auto encoder = encodeFile(file, fourcc, size, framesPerSecond);
        FfmpegLog::silence(); // With its debugging variables set, OpenCV has taken the log.
        return encoder;
    }
    Index countFrames(const std::filesystem::path& file) const override {
        const auto demuxer = Demuxer::ofFile(file);
        Index count = 0;
        while (demuxer && (*demuxer)->read({}))
            ++count;
        return count;
    }
};

} // namespace
} // namespace arenascope

const arenascope::Codecs* arenascopeCodecs8() {
    static const arenascope::SystemCodecs codecs;
    return &codecs;
}
