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

} // namespace

Result<Image> decodeHeif(std::string_view bytes) {
    static const heif_error started = heif_init(nullptr);
    TRY(checkHeif(started));
    const std::unique_ptr<heif_context, ReleasedBy<heif_context_free>> context(
        heif_context_alloc());
    // Its own workers would compete with the engine's for the cores.
    heif_context_set_max_decoding_threads(context.get(), 0);
    TRY(checkHeif(heif_context_read_from_memory_without_copy(context.get(), bytes.data(),
                                                             bytes.size(), nullptr)));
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
    if (pixels == nullptr)
        return damagedImage();
    return imageOver(cv::Mat(heif_image_get_height(decoded, heif_channel_interleaved),
                             heif_image_get_width(decoded, heif_channel_interleaved), CV_8UC3,
                             pixels, stride)
                         .clone());
}

} // namespace arenascope
