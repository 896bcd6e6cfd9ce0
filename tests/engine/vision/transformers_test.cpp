#include "tests/engine/vision/predictors.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace arenascope::test {
namespace {

using namespace testing;

class Transformers : public TestWithParam<std::string> {};

// The files are from tests/references/record_transformers.py. Only their values tell them apart.
TEST_P(Transformers, DecodesItsOutputsAsWeDo) {
    const auto folder = sourcePath("tests/references/transformers");
    Predictor predictor = must(predictorFor(must(openModel(folder / (GetParam() + ".onnx"))), 1));
    const std::vector<Box> boxes = predictionOf(predictor, blankImage(331, 167)).boxes;

    std::istringstream lines(readFile(folder / (GetParam() + ".jsonl")));
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const auto theirs = nlohmann::json::parse(line);
        const auto [left, top, right, bottom] = theirs["xyxy"].get<std::array<float, 4>>();
        EXPECT_THAT(boxes.at(count).scored,
                    FieldsAre(theirs["index"].get<Index>(), _, FloatNear(theirs["score"], 1e-5F)));
        EXPECT_THAT(boxes.at(count).area, isNear({left, top, right, bottom}, 2e-3F));
    }
    EXPECT_EQ(boxes.size(), count);
    EXPECT_GT(count, 5);
}

INSTANTIATE_TEST_SUITE_P(Families, Transformers,
                         Values("detr", "yolos", "rtdetr", "conditional_detr", "deformable_detr"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace arenascope::test
