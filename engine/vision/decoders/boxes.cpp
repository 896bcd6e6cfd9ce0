#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/decoder.h"

#include <cmath>

namespace arenascope {
namespace {

Result<BoxReader> readerFor(const Decoding& decoding, const ModelFacts& facts) {
    switch (decoding.format) {
    case BoxFormat::Ssd: return ssdReader(decoding, facts);
    case BoxFormat::Yolov5: return yolov5Reader(decoding, facts);
    case BoxFormat::Yolov8: return yolov8Reader(decoding, facts);
    case BoxFormat::Yolox: return yoloxReader(decoding, facts);
    case BoxFormat::Yunet: return yunetReader(decoding, facts);
    case BoxFormat::Ready: break;
    }
    return readyBoxReader(decoding, facts);
}

float overlapOf(const Rectangle& a, const Rectangle& b) {
    const float shared = a.intersection(b).area();
    return shared / (a.area() + b.area() - shared);
}

/// Non-maximum suppression within each class. The best come first.
std::vector<const Candidate*> distinctBoxes(std::span<const Candidate> candidates, float overlap,
                                            int most) {
    std::vector<const Candidate*> ranked;
    for (const Candidate& candidate : candidates)
        if (std::isfinite(candidate.area.width() + candidate.area.height()))
            ranked.push_back(&candidate);
    std::ranges::sort(ranked, {}, [](const Candidate* c) { return std::pair(-c->score, c); });

    std::vector<const Candidate*> kept;
    for (const Candidate* candidate : ranked) {
        const auto covers = [&](const Candidate* better) {
            return better->classIndex == candidate->classIndex &&
                   overlapOf(better->area, candidate->area) > overlap;
        };
        if (std::ssize(kept) < most && std::ranges::none_of(kept, covers))
            kept.push_back(candidate);
    }
    return kept;
}

Box boxOnFrame(const Candidate& candidate, const Placement& placement) {
    const Rectangle area = placement.toFrame.bounds(candidate.area);
    const Position from = placement.frame.nearest({area.left, area.top});
    const Position to = placement.frame.nearest({area.right, area.bottom});
    Box box{{candidate.classIndex, {}, candidate.score}, {from.x, from.y, to.x, to.y}};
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
                         most = decoding.mostBoxes,
                         input = facts.input](Outputs outputs, const Placement& placement) {
        const std::vector<Candidate> candidates = reader.read(outputs);
        Prediction prediction;
        for (const Candidate* candidate : distinctBoxes(candidates, overlap, most)) {
            Box box = boxOnFrame(*candidate, placement);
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
    return Decoder{decode, reader.classes, reader.landmarks};
}

} // namespace arenascope
