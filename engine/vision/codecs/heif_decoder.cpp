#include "engine/vision/codecs/image_decoders.h"
#include "engine/vision/codecs/pictures.h"

#include <libheif/heif.h>

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

template <auto Release>
struct ReleasedBy {
    void operator()(auto* object) const { Release(object); }
};

Status checkHeif(const heif_error& error) {
    if (error.code == heif_error_Ok)
        return {};
    if (error.subcode == heif_suberror_Security_limit_exceeded)
        return overLimit("the image is over a limit of libheif: {}", error.message);
    if (error.code == heif_error_Memory_allocation_error)
        return noMemoryForImage();
    if (error.code == heif_error_Unsupported_feature ||
        error.subcode == heif_suberror_Unsupported_codec)
        return unsupported("this libheif cannot decode the image: {}", error.message);
    return damagedImage();
}

/// Lends libheif the bytes, and notes how far it reads. Its decoders make a picture of any zeros,
/// however strict they are told to be, but no coded picture of HEVC or AV1 ends in them.
class WatchedBytes {
public:
    explicit WatchedBytes(std::string_view bytes) : bytes_(bytes) {}

    heif_error lendTo(heif_context* context) {
        static const heif_reader reader{
            .reader_api_version = 1,
            .get_position =
                [](void* self) { return static_cast<std::int64_t>(of(self).position_); },
            .read = [](void* data, std::size_t size,
                       void* self) { return of(self).read(data, size); },
            .seek =
                [](std::int64_t position, void* self) {
                    of(self).position_ = static_cast<std::size_t>(position);
                    return of(self).position_ <= of(self).bytes_.size() ? 0 : 1;
                },
            .wait_for_file_size =
                [](std::int64_t size, void* self) {
                    return size <= std::ssize(of(self).bytes_)
                               ? heif_reader_grow_status_size_reached
                               : heif_reader_grow_status_size_beyond_eof;
                }};
        const heif_error error = heif_context_read_from_reader(context, &reader, this, nullptr);
        furthest_ = 0; // Boxes and metadata may end in zeros.
        return error;
    }

    /// After decoding: whether a picture lay in the zeros with which a broken-off copy ends.
    bool decodedPadding() const {
        constexpr std::size_t kZerosThatMayEndAGrid = 3;
        const auto hasBrand = [&](const char* brand) {
            return heif_has_compatible_brand(reinterpret_cast<const std::uint8_t*>(bytes_.data()),
                                             static_cast<int>(bytes_.size()), brand) == 1;
        };
        return furthest_ > bytes_.find_last_not_of('\0') + 1 + kZerosThatMayEndAGrid &&
               std::ranges::any_of(std::array{"heic", "heix", "avif"}, hasBrand);
    }

private:
    static WatchedBytes& of(void* self) { return *static_cast<WatchedBytes*>(self); }

    int read(void* data, std::size_t size) {
        if (position_ > bytes_.size() || size > bytes_.size() - position_)
            return 1;
        position_ += bytes_.copy(static_cast<char*>(data), size, position_);
        furthest_ = std::max(furthest_, position_);
        return 0;
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
    std::size_t furthest_ = 0;
};

} // namespace

Result<Image> decodeHeif(std::string_view bytes) {
    static const heif_error started = heif_init(nullptr);
    TRY(checkHeif(started));
    WatchedBytes file(bytes);
    const std::unique_ptr<heif_context, ReleasedBy<heif_context_free>> context(
        heif_context_alloc());
    // Its own workers would compete with the engine's for the cores.
    heif_context_set_max_decoding_threads(context.get(), 0);
    TRY(checkHeif(file.lendTo(context.get())));
    heif_image_handle* primary = nullptr;
    TRY(checkHeif(heif_context_get_primary_image_handle(context.get(), &primary)));
    const std::unique_ptr<heif_image_handle, ReleasedBy<heif_image_handle_release>> handle(primary);

    // As it is stored, before any crop.
    const int storedWidth = heif_image_handle_get_ispe_width(primary);
    const int storedHeight = heif_image_handle_get_ispe_height(primary);
    if (Index{storedWidth} * storedHeight > kMaxImagePixels)
        return tooManyPixels();
    // A grid of tiles states its size once more, and libheif can only limit that by the side.
    const int squareSide = static_cast<int>(std::sqrt(kMaxImagePixels));
    heif_context_set_maximum_image_size_limit(
        context.get(), std::max({squareSide, storedWidth, storedHeight}) + 1);

    // It turns and mirrors the picture as the file says. EXIF's orientation only repeats that.
    const std::unique_ptr<heif_decoding_options, ReleasedBy<heif_decoding_options_free>> options(
        heif_decoding_options_alloc());
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    TRY(checkHeif(heif_decode_image(primary, &decoded, heif_colorspace_RGB,
                                    heif_chroma_interleaved_RGB, options.get())));
    const std::unique_ptr<heif_image, ReleasedBy<heif_image_release>> image(decoded);

    int stride = 0;
    std::uint8_t* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    if (pixels == nullptr || file.decodedPadding())
        return damagedImage();
    return imageOver(cv::Mat(heif_image_get_height(decoded, heif_channel_interleaved),
                             heif_image_get_width(decoded, heif_channel_interleaved), CV_8UC3,
                             pixels, stride)
                         .clone());
}

} // namespace arenascope
