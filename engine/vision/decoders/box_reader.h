#pragma once

#include "engine/vision/decoders/outputs.h"
#include "engine/vision/prediction.h"

namespace arenascope {

/// A box that scores above the threshold, in the pixels of the model's input.
struct Candidate {
    Rectangle area;
    Index classIndex = 0;
    float score = 0;
    std::vector<KeyPoint> landmarks;
    std::vector<float> maskWeights; ///< One for each prototype.
};

/// Knows how one family of detectors lays out its outputs.
struct BoxReader {
    std::function<std::vector<Candidate>(Outputs)> read;
    std::optional<Index> classes;
    Index landmarks = 0;
    bool overlapping = true;               ///< False if the model leaves no duplicates.
    std::optional<std::size_t> prototypes; ///< The output from which masks are mixed.
};

Result<BoxReader> readyBoxReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> ssdReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yolov5Reader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yolov8Reader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yoloxReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yunetReader(const Decoding& decoding, const ModelFacts& facts);

/// The column and the row of a cell, in a grid whose cells are `stride` pixels wide.
struct GridCell {
    float x = 0;
    float y = 0;
    float stride = 0;
};

/// Row after row.
std::vector<GridCell> gridCells(const ImageInput& input, int stride);
/// The cells of the usual feature pyramid that has `count` of them; empty if none has.
std::vector<GridCell> pyramidCells(const ImageInput& input, Index count);

/// The object that `candidate` is around, within its box. Null if it has no pixel.
std::optional<Mask> instanceMask(const Candidate& candidate, const Output& prototypes,
                                 const ImageInput& input);

} // namespace arenascope
