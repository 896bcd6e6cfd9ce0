#include "engine/vision/codecs/rgb_converter.h"

#include <cstring>

namespace arenascope {
namespace {

using DisplayMatrix = std::array<std::int32_t, 9>;

std::span<const std::uint8_t> displayMatrixBytes(const AVFrame& frame, const AVStream* stream) {
    if (const AVFrameSideData* own = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX))
        return {own->data, own->size};
    if (stream == nullptr)
        return {};
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 0)
    const std::span sideData(stream->codecpar->coded_side_data,
                             stream->codecpar->nb_coded_side_data);
#else
    const std::span sideData(stream->side_data, stream->nb_side_data);
#endif
    for (const AVPacketSideData& entry : sideData)
        if (entry.type == AV_PKT_DATA_DISPLAYMATRIX)
            return {entry.data, entry.size};
    return {};
}

/// The nearest of EXIF's eight.
int orientationOf(std::span<const std::uint8_t> bytes) {
    DisplayMatrix matrix{};
    if (bytes.size() < sizeof matrix)
        return 1;
    std::memcpy(matrix.data(), bytes.data(), sizeof matrix);
    // The stored point (x, y) is shown at (ax + cy, bx + dy).
    const std::int64_t a = matrix[0];
    const std::int64_t b = matrix[1];
    const std::int64_t c = matrix[3];
    const std::int64_t d = matrix[4];
    const bool transposed = std::abs(b) > std::abs(a);
    const bool mirrored = (transposed ? c : a) < 0;
    const bool upsideDown = (transposed ? b : d) < 0;
    return (transposed ? 4 : 0) + (upsideDown ? (mirrored ? 3 : 4) : (mirrored ? 2 : 1));
}

} // namespace

void RgbConverter::prepare(const Form& form) {
    form_ = form;
    scaler_.reset(sws_getContext(
        form.width, form.height, static_cast<AVPixelFormat>(form.pixelFormat), form.width,
        form.height, AV_PIX_FMT_RGB24, SWS_BICUBIC, nullptr, nullptr, nullptr));
    if (!scaler_)
        return;
    int* unused = nullptr;
    int fullRange = 0; // What the pixel format implies, for a frame that does not say.
    int fullRangeOut = 0;
    int brightness = 0;
    int contrast = 0;
    int saturation = 0;
    sws_getColorspaceDetails(scaler_.get(), &unused, &fullRange, &unused, &fullRangeOut,
                             &brightness, &contrast, &saturation);
    if (form.range != AVCOL_RANGE_UNSPECIFIED)
        fullRange = form.range == AVCOL_RANGE_JPEG ? 1 : 0;
    // These are BT.601's for a frame that names no matrix.
    const int* coefficients = sws_getCoefficients(form.matrix);
    sws_setColorspaceDetails(scaler_.get(), coefficients, fullRange, coefficients, fullRangeOut,
                             brightness, contrast, saturation);
}

cv::Mat RgbConverter::convert(const AVFrame& frame, const AVStream* stream) {
    if (const Form form{frame.width, frame.height, frame.format, frame.colorspace,
                        frame.color_range};
        form != form_)
        prepare(form);
    if (!scaler_)
        return {};
    // The scaler writes whole vectors, also past the last pixel. Rows of bytes escape the limit on
    // a matrix's pixels, which the decoder has already applied.
    const int rowBytes = FFALIGN(frame.width, 16) * Image::kChannels;
    padded_.create(std::vector{1, frame.height + 1, rowBytes}, CV_8U);
    const std::array<std::uint8_t*, 4> planes{padded_.data};
    const std::array<int, 4> strides{rowBytes};
    if (sws_scale(scaler_.get(), frame.data, frame.linesize, 0, frame.height, planes.data(),
                  strides.data()) <= 0)
        return {};
    cv::Mat upright =
        turnedUpright(cv::Mat(frame.height, frame.width, CV_8UC3, padded_.data, rowBytes),
                      orientationOf(displayMatrixBytes(frame, stream)));
    if (upright.isContinuous())
        return upright;
    upright.copyTo(packed_);
    return packed_;
}

} // namespace arenascope
