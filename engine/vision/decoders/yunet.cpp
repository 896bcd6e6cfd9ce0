#include "engine/vision/decoders/box_reader.h"

#include <cmath>

namespace arenascope {
namespace {

constexpr Index kYunetLandmarks = 5;

/// The four outputs for one stride.
struct YunetLevel {
    std::vector<GridCell> cells;
    std::size_t classScores = 0;
    std::size_t objectness = 0;
    std::size_t boxes = 0;
    std::size_t landmarks = 0;

    void read(Outputs outputs, float threshold, std::vector<Candidate>& found) const {
        for (Index cell = 0; const auto [x, y, stride] : cells) {
            const float score =
                std::sqrt(std::clamp(outputs[classScores].values[cell], 0.0F, 1.0F) *
                          std::clamp(outputs[objectness].values[cell], 0.0F, 1.0F));
            const float* box = outputs[boxes].values + cell * 4;
            const float* points = outputs[landmarks].values + cell * 2 * kYunetLandmarks;
            ++cell;
            if (score > threshold) {
                const Affine toInput = Affine::scaling(stride, stride, {x * stride, y * stride});
                Candidate& face = found.emplace_back(Candidate{
                    Rectangle::around(toInput({box[0], box[1]}), std::exp(box[2]) * stride,
                                      std::exp(box[3]) * stride),
                    0, score});
                for (Index point = 0; point < kYunetLandmarks; ++point)
                    face.landmarks.push_back({toInput({points[2 * point], points[2 * point + 1]})});
            }
        }
    }
};

} // namespace

Result<BoxReader> yunetReader(const Decoding& decoding, const ModelFacts& facts) {
    std::vector<YunetLevel> levels;
    for (const int stride : {8, 16, 32}) {
        YunetLevel& level = levels.emplace_back(YunetLevel{gridCells(facts.input, stride)});
        const auto find = [&](const std::string& part, Index columns) -> Result<std::size_t> {
            const std::string name = part + '_' + toText(stride);
            const auto found = std::ranges::find(facts.outputs, name, &Output::name);
            if (found == facts.outputs.end())
                return invalid("the recipe takes an output named {}, and the model has none", name);
            if (found->elements() != std::ssize(level.cells) * columns)
                return facts.misfit("1×" + toText(level.cells.size()) + "×" + toText(columns));
            return found - facts.outputs.begin();
        };
        level.classScores = TRY(find("cls", 1));
        level.objectness = TRY(find("obj", 1));
        level.boxes = TRY(find("bbox", 4));
        level.landmarks = TRY(find("kps", 2 * kYunetLandmarks));
    }
    const auto read = [levels, threshold = decoding.threshold](Outputs outputs, const ImageInput&) {
        std::vector<Candidate> found;
        for (const YunetLevel& level : levels)
            level.read(outputs, threshold, found);
        return found;
    };
    return BoxReader{.read = read, .classes = 1, .landmarks = kYunetLandmarks, .anchored = true};
}

} // namespace arenascope
