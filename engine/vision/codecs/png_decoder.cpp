#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/image_headers.h"
#include "engine/vision/codecs/pictures.h"

#include <png.h>

namespace arenascope {
namespace {

class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes)
        : rest_(bytes), png_(png_create_read_struct(
                            PNG_LIBPNG_VER_STRING, nullptr,
                            [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
                            [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Result<Image> decode() {
        const cv::Size size = TRY(readSize());
        cv::Mat picture(size, CV_8UC3);
        if (!readPixels(picture, askForColours))
            return fault();
        readTrailer();
        return imageOver(turnedUpright(picture, orientation()));
    }

    Result<ClassImage> decodeClasses() {
        const cv::Size size = TRY(readSize());
        const int channels =
            (png_get_color_type(png_, info_) & ~PNG_COLOR_MASK_ALPHA) == PNG_COLOR_TYPE_RGB ? 3 : 1;
        cv::Mat stored(
            size, CV_MAKETYPE(png_get_bit_depth(png_, info_) == 16 ? CV_16U : CV_8U, channels));
        if (!readPixels(stored, askForNumbers))
            return fault();
        std::vector<cv::Mat> planes;
        cv::split(stored, planes);
        for (const cv::Mat& plane : planes)
            if (cv::norm(plane, planes.front(), cv::NORM_INF) != 0)
                return unsupported("the mask has colours in place of the classes' numbers; save it "
                                   "in grey or with a palette");
        cv::Mat_<std::uint16_t> classes;
        planes.front().convertTo(classes, CV_16U);
        return ClassImage{size.width, size.height, {classes[0], classes[0] + classes.total()}};
    }

private:
    static void readBytes(png_structp png, png_bytep into, std::size_t count) {
        auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
        self.reachedEnd_ = count > self.rest_.size();
        if (self.reachedEnd_)
            png_longjmp(png, 1);
        self.rest_.remove_prefix(self.rest_.copy(reinterpret_cast<char*>(into), count));
    }

    static void askForColours(png_structp png) {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
    }

    static void askForNumbers(png_structp png) {
        png_set_packing(png);
        png_set_swap(png);
    }

    Result<cv::Size> readSize() {
        if (info_ == nullptr)
            return noMemoryForImage();
        if (!readHeader())
            return fault();
        const int width = static_cast<int>(png_get_image_width(png_, info_));
        const int height = static_cast<int>(png_get_image_height(png_, info_));
        if (Index{width} * height > kMaxImagePixels)
            return tooManyPixels();
        return cv::Size(width, height);
    }

    bool readHeader() {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_set_read_fn(png_, this, readBytes);
        // Text and colour profiles are skipped: they do not bear on the pixels, and may be huge.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("eXIf"), 1);
        png_read_info(png_, info_);
        return true;
    }

    bool readPixels(cv::Mat& picture, void (*askForForm)(png_structp)) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        askForForm(png_);
        png_set_strip_alpha(png_);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < picture.rows; ++y)
                png_read_row(png_, picture.ptr(y), nullptr);
        return true;
    }

    /// EXIF data may follow the pixels. They are all there, so a fault here is none.
    void readTrailer() {
        if (setjmp(png_jmpbuf(png_)) == 0)
            png_read_end(png_, info_);
    }

    int orientation() const {
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        png_get_eXIf_1(png_, info_, &size, &exif);
        return exifOrientation({reinterpret_cast<const char*>(exif), size});
    }

    Failure fault() const { return reachedEnd_ ? cutOffImage("PNG") : damagedImage(); }

    std::string_view rest_;
    bool reachedEnd_ = false;
    png_structp png_;
    png_infop info_;
};

} // namespace

Result<Image> decodePng(std::string_view bytes) {
    return PngDecoder(bytes).decode();
}

Result<ClassImage> decodePngClasses(std::string_view bytes) {
    return PngDecoder(bytes).decodeClasses();
}

} // namespace arenascope
