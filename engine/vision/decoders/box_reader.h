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
    std::optional<float> angle;     ///< By which `area` is turned around its centre.
};

/// Knows how one family of detectors lays out its outputs.
struct BoxReader {
    std::function<std::vector<Candidate>(Outputs, const ImageInput&)> read;
    std::optional<Index> classes;
    Index landmarks = 0;
    bool overlapping = true;               ///< False if the model leaves no duplicates.
    std::optional<std::size_t> prototypes; ///< The output from which masks are mixed.
    std::function<Status(Outputs)> check;  ///< As a Decoder's.
    bool clipped = true;   ///< False if the model's own project lets boxes pass the frame's edges.
    bool anchored = false; ///< Its anchors were laid out for one size of the input.
};

Result<BoxReader> readyBoxReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> ssdReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yolov5Reader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yolov8Reader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yoloxReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> yunetReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> blazeReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> detrReader(const Decoding& decoding, const ModelFacts& facts);
Result<BoxReader> ultralyticsRtdetrReader(const Decoding& decoding, const ModelFacts& facts);

/// `Detr` or `Rtdetr`, by how the queries that find nothing say so. Null if too few do.
std::optional<BoxFormat> detrFormatShownBy(Outputs outputs);

/// Of a row for each cell of a pyramid. If the graph decodes the boxes, they span the input.
bool areCentresInPixels(const Table& rows, const ImageInput& input);

/// Non-maximum suppression within each class. The best come first.
std::vector<const Candidate*> distinctBoxes(std::span<const Candidate> candidates, float overlap,
                                            int most);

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
