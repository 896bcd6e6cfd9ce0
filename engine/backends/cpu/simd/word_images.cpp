#include "engine/backends/cpu/simd/word_images.h"

#include "engine/backends/cpu/simd/prepared_rows.h"

#include <cstring>

namespace arenascope::simd {
namespace {

/// Elements that are converted on the stack before they go to their places.
constexpr Index kStagedLanes = 256;

} // namespace

int WordWriter::zeroIn(const Coding& coding) const {
    return format_ == WordFormat::UnsignedQuad ? coding.unsignedZeroPoint()
           : format_ == WordFormat::SignedQuad ? coding.unsignedZeroPoint() - 128
                                               : 0;
}

bool WordWriter::areWords(const TypedImages& images) const {
    const bool lanesMatch =
        (format_ == WordFormat::UnsignedQuad && images.type == DataType::UInt8) ||
        (format_ == WordFormat::SignedQuad && images.type == DataType::Int8) ||
        images.type == DataType::BFloat16;
    return lanesMatch && layout_ == Layout::ChannelsLast && fillsWords() &&
           reinterpret_cast<std::uintptr_t>(images.data) % alignof(float) == 0;
}

void WordWriter::write(const TypedImages& images, const ImageRegion& region,
                       float* words) const noexcept {
    const auto pad = [&](Index pixels) {
        std::memset(words, zeroIn(images.coding()), pixels * pixelWords() * sizeof(float));
        words += pixels * pixelWords();
    };
    const auto [batch, height, width] = images.size;
    const Range& columns = region.columns;
    const Index left = std::clamp<Index>(-columns.begin, 0, columns.size());
    const Index inside = std::max<Index>(std::min(columns.end, width) - (columns.begin + left), 0);
    for (Index image = region.images.begin; image < region.images.end; ++image) {
        for (Index y = region.rows.begin, rows = 1; y < region.rows.end; y += rows, rows = 1) {
            if (y < 0 || y >= height || inside == 0) {
                pad(columns.size());
                continue;
            }
            if (columns.begin == 0 && columns.end == width) // Then rows follow one another.
                rows = std::min(region.rows.end, height) - y;
            pad(left);
            const Index first = (image * height + y) * width + columns.begin + left;
            writePixels(images, {first, first + rows * inside}, words);
            words += rows * inside * pixelWords();
            pad(columns.size() - left - inside);
        }
    }
}

void WordWriter::convert(const TypedImages& images, Index first, Index count, void* lanes) const {
    const Code* from = static_cast<const Code*>(images.data) + first * byteSize(images.type);
    if (images.type == DataType::BFloat16)
        std::memcpy(lanes, from, count * sizeof(BFloat16));
    else if (images.type == DataType::Float32)
        bf16_->narrow(reinterpret_cast<const float*>(from), lanes, count);
    else
        codes_->toWords(from, images.coding(), format_, lanes, count);
}

void WordWriter::writePixels(const TypedImages& images, Range pixels, float* words) const {
    const auto scatter = [&](auto* lanes) {
        std::memset(words, 0, pixels.size() * pixelWords() * sizeof(float));
        if (layout_ == Layout::ChannelsLast)
            scatterPixels(images, pixels, lanes);
        else
            scatterPlanes(images, pixels, lanes);
    };
    if (images.preparation != nullptr)
        writePrepared(*images.preparation, pixels, words);
    else if (layout_ == Layout::ChannelsLast && fillsWords())
        convert(images, pixels.begin * channels(), pixels.size() * channels(), words);
    else if (laneBytes() == 1)
        scatter(reinterpret_cast<Code*>(words));
    else if (laneBytes() == 2)
        scatter(reinterpret_cast<std::uint16_t*>(words));
    else
        scatter(words);
}

void WordWriter::writePrepared(const RowPreparation& preparation, Range pixels,
                               float* words) const {
    constexpr Index kMostColumns = 1024;
    alignas(kAlignment) std::array<float, kTileRows * kMostColumns> prepared;
    for (Index first = pixels.begin; first < pixels.end; first += kTileRows) {
        const Range rows{first, std::min(first + kTileRows, pixels.end)};
        for (Index column = 0; column < channels(); column += kMostColumns) {
            const Index count = std::min(kMostColumns, channels() - column);
            prepareRows(preparation, *floats_, channels(), {rows, {column, column + count}},
                        prepared.data());
            for (Index row = 0; row < rows.size(); ++row) {
                float* to = words + (first - pixels.begin + row) * pixelWords() + column / 2;
                std::fill(to + count / 2, to + ceilDivide(count, Index{2}), 0.0F);
                bf16_->narrow(&prepared[row * count], to, count);
            }
        }
    }
}

template <class Lane>
void WordWriter::scatterPixels(const TypedImages& images, Range pixels, Lane* lanes) const {
    const Index gap = groupWords() * lanesInWord(format_) - groupChannels_;
    std::array<Lane, kStagedLanes> staged;
    Index leftInGroup = groupChannels_;
    for (Index at = pixels.begin * channels(); at < pixels.end * channels(); at += kStagedLanes) {
        const Index count = std::min(kStagedLanes, pixels.end * channels() - at);
        convert(images, at, count, staged.data());
        for (const Lane lane : std::span(staged).first(count)) {
            *lanes++ = lane;
            if (--leftInGroup == 0) {
                leftInGroup = groupChannels_;
                lanes += gap;
            }
        }
    }
}

template <class Lane>
void WordWriter::scatterPlanes(const TypedImages& images, Range pixels, Lane* lanes) const {
    const Index area = images.size.height * images.size.width;
    const Index firstPlane = pixels.begin / area * channels() * area + pixels.begin % area;
    const Index groupLanes = groupWords() * lanesInWord(format_);
    const Index pixelLanes = groups_ * groupLanes;
    const bool interleaves = pixelLanes == 4 && groups_ == 1 && sizeof(Lane) < sizeof(float);
    std::array<Lane, 4 * kStagedLanes> staged{};
    for (Index at = 0; at < pixels.size(); at += kStagedLanes, lanes += kStagedLanes * pixelLanes) {
        const Index count = std::min(kStagedLanes, pixels.size() - at);
        for (Index channel = 0; channel < channels(); ++channel) {
            Lane* plane = &staged[interleaves ? channel * kStagedLanes : 0];
            convert(images, firstPlane + channel * area + at, count, plane);
            Lane* to = lanes + channel / groupChannels_ * groupLanes + channel % groupChannels_;
            for (Index pixel = 0; pixel < count && !interleaves; ++pixel)
                to[pixel * pixelLanes] = plane[pixel];
        }
        if (interleaves)
            codes_->interleave(staged.data(), kStagedLanes, sizeof(Lane), lanes, count);
    }
}

} // namespace arenascope::simd
