#pragma once

#include "engine/backends/cpu/simd/bf16_kernels.h"
#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/convolution.h"

namespace arenascope::simd {

/// Codes, or the float32 or bfloat16 that a product in bfloat16 reads.
struct TypedImages {
    const void* data = nullptr;
    DataType type = DataType::UInt8;
    ImageSize size;
    int zeroPoint = 0;
    const RowPreparation* preparation = nullptr; ///< If set, it gives the pixels, and not `data`.

    Coding coding() const { return {zeroPoint, type == DataType::Int8}; }
};

/// A part of some images. Its rows and columns may reach into the padding.
struct ImageRegion {
    Range images;
    Range rows;
    Range columns;

    ImageSize size() const { return {images.size(), rows.size(), columns.size()}; }
};

/// Copies images into channels-last pixels of words, in which each group starts a new word.
class WordWriter {
public:
    WordWriter(WordFormat format, const ConvolutionShape& shape)
        : format_(format), layout_(shape.inputLayout), groups_(shape.groups),
          groupChannels_(shape.inputChannels / shape.groups) {}

    Index groupWords() const { return ceilDivide(groupChannels_, lanesInWord(format_)); }
    Index pixelWords() const { return groups_ * groupWords(); }
    /// What a real zero is in a word. Only a quad has another than 0.
    int zeroIn(const Coding& coding) const;
    /// Whether the images are such words as they lie.
    bool areWords(const TypedImages& images) const;

    /// The padding gets real zeros.
    void write(const TypedImages& images, const ImageRegion& region, float* words) const noexcept;

private:
    Index channels() const { return groups_ * groupChannels_; }
    Index laneBytes() const { return Index{sizeof(float)} / lanesInWord(format_); }
    bool fillsWords() const { return groupChannels_ % lanesInWord(format_) == 0; }

    /// `count` elements from that one on, as lanes.
    void convert(const TypedImages& images, Index first, Index count, void* lanes) const;
    /// `pixels` counts those of all images, and lies within one.
    void writePixels(const TypedImages& images, Range pixels, float* words) const;
    void writePrepared(const RowPreparation& preparation, Range pixels, float* words) const;
    template <class Lane>
    void scatterPixels(const TypedImages& images, Range pixels, Lane* lanes) const;
    template <class Lane>
    void scatterPlanes(const TypedImages& images, Range pixels, Lane* lanes) const;

    const Kernels* floats_ = &activeKernels();
    const CodeKernels* codes_ = &activeCodeKernels();
    const Bf16Kernels* bf16_ = activeBf16Kernels();
    WordFormat format_;
    Layout layout_;
    Index groups_;
    Index groupChannels_;
};

} // namespace arenascope::simd
