#pragma once

#include "engine/vision/codecs/ffmpeg.h"
#include "engine/vision/codecs/pictures.h"

namespace arenascope {

/// Turns decoded frames into upright RGB as the ffmpeg program does. Each may differ from the one
/// before in size, pixel format, colour matrix and range.
class RgbConverter {
public:
    /// A frame's own display matrix counts before that of `stream`, which may be null. The picture
    /// has no padding, and lasts until the next call. It is empty if the frame cannot be converted.
    cv::Mat convert(const AVFrame& frame, const AVStream* stream);

private:
    struct Form {
        int width = 0;
        int height = 0;
        int pixelFormat = AV_PIX_FMT_NONE;
        AVColorSpace matrix = AVCOL_SPC_UNSPECIFIED;
        AVColorRange range = AVCOL_RANGE_UNSPECIFIED;
        friend bool operator==(const Form&, const Form&) = default;
    };
    struct FreeScaler {
        void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    };

    void prepare(const Form& form);

    Form form_;
    std::unique_ptr<SwsContext, FreeScaler> scaler_;
    cv::Mat padded_;
    cv::Mat packed_;
};

} // namespace arenascope
