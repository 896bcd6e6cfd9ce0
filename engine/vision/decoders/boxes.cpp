#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/decoder.h"

#include <cmath>

namespace arenascope {
namespace {

Result<BoxReader> readerFor(const Decoding& decoding, const ModelFacts& facts) {
    switch (decoding.format) {
    case BoxFormat::Ssd: return ssdReader(decoding, facts);
    case BoxFormat::Yolov5: return yolov5Reader(decoding, facts);
    case BoxFormat::Yolov8:
    case BoxFormat::Yolov8Obb: return yolov8Reader(decoding, facts);
    case BoxFormat::Detr:
    case BoxFormat::Rtdetr: return detrReader(decoding, facts);
    case BoxFormat::UltralyticsRtdetr: return ultralyticsRtdetrReader(decoding, facts);
    case BoxFormat::Yolox: return yoloxReader(decoding, facts);
    case BoxFormat::Yunet: return yunetReader(decoding, facts);
    case BoxFormat::Blaze: return blazeReader(decoding, facts);
    case BoxFormat::Ready: break;
    }
    return readyBoxReader(decoding, facts);
}

RotatedRectangle rotatedOnFrame(const Rectangle& area, float angle, const Affine& toFrame) {
    // A letterbox rounds its size, and Ultralytics lets that change no angle.
    constexpr float kMostRounding = 0.02F;
    const float across = std::hypot(toFrame.xx, toFrame.yx);
    const float down = std::hypot(toFrame.xy, toFrame.yy);
    const Position centre = toFrame(area.centre());
    if (std::abs(across / down - 1) < kMostRounding)
        return {centre, area.width() * across, area.height() * down,
                angle + std::atan2(toFrame.yx, toFrame.xx)};

    // Stretching gives a parallelogram, of which one side and the area are kept.
    const Affine axes = toFrame.after(RotatedRectangle{.angle = angle}.pose());
    const float along = std::hypot(axes.xx, axes.yx);
    return {centre, area.width() * along, area.height() * across * down / along,
            std::atan2(axes.yx, axes.xx)};
}

Box boxOnFrame(const Candidate& candidate, const Placement& placement, bool clipped) {
    Box box{{candidate.classIndex, {}, candidate.score}, placement.toFrame.bounds(candidate.area)};
    if (candidate.angle) {
        box.rotated = rotatedOnFrame(candidate.area, *candidate.angle, placement.toFrame);
        box.area = box.rotated->bounds();
    } else if (clipped) {
        const Position from = placement.frame.nearest({box.area.left, box.area.top});
        const Position to = placement.frame.nearest({box.area.right, box.area.bottom});
        box.area = {from.x, from.y, to.x, to.y};
    }
    for (const KeyPoint& landmark : candidate.landmarks) {
        KeyPoint& point = box.landmarks.emplace_back(moved(landmark, placement.toFrame));
        point.at = placement.frame.nearest(point.at);
    }
    return box;
}

} // namespace

std::vector<GridCell> gridCells(const ImageInput& input, int stride) {
    std::vector<GridCell> cells;
    for (Index y = 0; y < ceilDivide(input.height, stride); ++y)
        for (Index x = 0; x < ceilDivide(input.width, stride); ++x)
            cells.push_back(
                {static_cast<float>(x), static_cast<float>(y), static_cast<float>(stride)});
    return cells;
}

std::vector<GridCell> pyramidCells(const ImageInput& input, Index count) {
    for (const auto& strides :
         std::vector<std::vector<int>>{{8, 16, 32}, {8, 16, 32, 64}, {4, 8, 16, 32}, {16, 32}}) {
        std::vector<GridCell> cells;
        for (const int stride : strides)
            std::ranges::copy(gridCells(input, stride), std::back_inserter(cells));
        if (std::ssize(cells) == count)
            return cells;
    }
    return {};
}

Result<Decoder> boxDecoder(const Decoding& decoding, const ModelFacts& facts) {
    const BoxReader reader = TRY(readerFor(decoding, facts));
    const auto decode = [reader, overlap = reader.overlapping ? decoding.overlap : INFINITY,
                         most = decoding.mostBoxes, planned = facts.input](
                            Outputs outputs, const Placement& placement) -> Result<Prediction> {
        const ImageInput input = inputAsPlaced(planned, placement);
        if (reader.anchored && (input.width != planned.width || input.height != planned.height))
            return invalid(
                "the recipe's boxes need an input of one size, so its fit cannot be flexible");
        const std::vector<Candidate> candidates = reader.read(outputs, input);
        Prediction prediction;
        for (const Candidate* candidate : distinctBoxes(candidates, overlap, most)) {
            Box box = boxOnFrame(*candidate, placement, reader.clipped);
            if (reader.prototypes) {
                box.mask = instanceMask(*candidate, outputs[*reader.prototypes], input);
                if (!box.mask)
                    continue;
                box.mask->toFrame = placement.toFrame.after(box.mask->toFrame);
            }
            prediction.boxes.push_back(std::move(box));
        }
        return prediction;
    };
    return Decoder{decode, reader.classes, reader.landmarks, reader.check};
}

} // namespace arenascope
