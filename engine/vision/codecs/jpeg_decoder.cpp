#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/image_headers.h"
#include "engine/vision/codecs/pictures.h"

#include <jpeglib.h>

#include <algorithm>
#include <csetjmp>
#include <cstdio>
// Its codes depend on the settings that jpeglib.h brings.
#include <jerror.h>

namespace arenascope {
namespace {

/// A copy that was broken off may have its full size, with zeros for the rest. They would decode.
std::string_view withoutZeroPadding(std::string_view bytes) {
    constexpr std::size_t kZerosThatMayBePixels = 4;
    return bytes.substr(0, bytes.find_last_not_of('\0') + 1 + kZerosThatMayBePixels);
}

/// Adobe stores each ink inverted.
cv::Mat rgbFromCmyk(const cv::Mat& cmyk) {
    cv::Mat rgb(cmyk.size(), CV_8UC3);
    auto pixel = rgb.begin<cv::Vec3b>();
    for (const cv::Vec4b& inks : cv::Mat_<cv::Vec4b>(cmyk))
        *pixel++ = cv::Vec3f(inks[0], inks[1], inks[2]) * (inks[3] / 255.0F);
    return rgb;
}

class JpegDecoder {
public:
    JpegDecoder() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = [](j_common_ptr jpeg) {
            std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->onError_, 1);
        };
        errors_.emit_message = [](j_common_ptr jpeg, int) {
            static_cast<JpegDecoder*>(jpeg->client_data)->note(jpeg->err->msg_code);
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

    Result<Image> decode(std::string_view bytes) {
        if (!readHeader(bytes))
            return fault();
        if (Index{jpeg_.image_width} * jpeg_.image_height > kMaxImagePixels)
            return tooManyPixels();
        const bool cmyk = jpeg_.out_color_space == JCS_CMYK;
        jpeg_.out_color_space = cmyk ? JCS_CMYK : JCS_RGB;
        cv::Mat picture(static_cast<int>(jpeg_.image_height), static_cast<int>(jpeg_.image_width),
                        cmyk ? CV_8UC4 : CV_8UC3);
        if (!readPixels(picture) || (reachedEnd_ && !hasEveryScan()))
            return fault();
        return imageOver(turnedUpright(cmyk ? rgbFromCmyk(picture) : picture, orientation()));
    }

    /// After `decode` has given a picture: whether zero bits can stand for blocks without detail,
    /// as they do in Huffman tables that are made for a picture with many of those.
    bool zerosMayBeFlat() const {
        if (jpeg_.progressive_mode != FALSE)
            return true;
        const auto startsWithZero = [](const JHUFF_TBL* table) {
            return table != nullptr && table->huffval[0] == 0;
        };
        return std::all_of(jpeg_.cur_comp_info, jpeg_.cur_comp_info + jpeg_.comps_in_scan,
                           [&](const jpeg_component_info* channel) {
                               return startsWithZero(jpeg_.dc_huff_tbl_ptrs[channel->dc_tbl_no]) &&
                                      startsWithZero(jpeg_.ac_huff_tbl_ptrs[channel->ac_tbl_no]);
                           });
    }

private:
    /// At the end of the bytes libjpeg makes up an end marker. That is no fault in itself, but
    /// meeting any marker before the last block of pixels is.
    void note(int message) {
        reachedEnd_ = reachedEnd_ || message == JWRN_JPEG_EOF;
        if (message == JWRN_HIT_MARKER || (message == JWRN_MUST_RESYNC && reachedEnd_))
            std::longjmp(onError_, 1);
    }

    bool readHeader(std::string_view bytes) {
        if (setjmp(onError_) != 0)
            return false;
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
        jpeg_read_header(&jpeg_, TRUE);
        return true;
    }

    bool readPixels(cv::Mat& picture) {
        if (setjmp(onError_) != 0)
            return false;
        jpeg_start_decompress(&jpeg_);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            JSAMPROW row = picture.ptr(static_cast<int>(jpeg_.output_scanline));
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        return true;
    }

    /// A file may end between two scans. Arithmetic coding goes on with zeros, and never tells.
    bool hasEveryScan() const {
        for (int channel = 0; channel < jpeg_.num_components; ++channel)
            if (jpeg_.comp_info[channel].quant_table == nullptr ||
                (jpeg_.coef_bits != nullptr &&
                 std::ranges::count(jpeg_.coef_bits[channel], 0) != DCTSIZE2))
                return false;
        return jpeg_.arith_code == FALSE;
    }

    int orientation() const {
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr;
             marker = marker->next)
            if (const std::string_view content(reinterpret_cast<const char*>(marker->data),
                                               marker->data_length);
                content.starts_with(kExifPrefix))
                return exifOrientation(content);
        return 1;
    }

    Failure fault() const {
        if (errors_.msg_code == JERR_OUT_OF_MEMORY)
            return noMemoryForImage();
        if (errors_.msg_code == JERR_IMAGE_TOO_BIG &&
            Index{jpeg_.image_width} * jpeg_.image_height > kMaxImagePixels)
            return tooManyPixels();
        return reachedEnd_ ? cutOffImage("JPEG") : damagedImage();
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf onError_{};
    bool reachedEnd_ = false;
};

} // namespace

Result<Image> decodeJpeg(std::string_view bytes) {
    const std::string_view unpadded = withoutZeroPadding(bytes);
    Result<Image> image = JpegDecoder().decode(unpadded);
    if (image || unpadded.size() == bytes.size())
        return image;
    // Zeros that are pixels end where the picture does, or take the end marker's place as well.
    constexpr std::size_t kEndMarkerBytes = 2;
    if (JpegDecoder().decode(bytes.substr(0, bytes.size() - kEndMarkerBytes - 1)))
        return image;
    JpegDecoder decoder;
    Result<Image> whole = decoder.decode(bytes);
    return whole && decoder.zerosMayBeFlat() ? whole : image;
}

} // namespace arenascope
