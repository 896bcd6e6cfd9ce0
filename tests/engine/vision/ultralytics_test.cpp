#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/predictors.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace arenascope::test {
namespace {

using namespace testing;

constexpr float kPixelTolerance = 2e-3F;

/// The pixels of a mask on the model's input, which is 96 wide and letterboxed.
nlohmann::json summaryOf(const Mask& mask, const Affine& inputToFrame) {
    const Index left = std::lround((mask.toFrame.dx - inputToFrame.dx) / inputToFrame.xx);
    const Index top = std::lround((mask.toFrame.dy - inputToFrame.dy) / inputToFrame.yy);
    Index pixels = 0;
    Index positions = 0;
    for (Index cell = 0; cell < std::ssize(mask.cells); ++cell) {
        pixels += mask.cells[cell];
        positions += mask.cells[cell] * ((top + cell / mask.width) * 96 + left + cell % mask.width);
    }
    return {{"pixels", pixels}, {"sum_of_positions", positions}};
}

void expectBox(const Box& box, const nlohmann::json& theirs, const Affine& inputToFrame) {
    EXPECT_THAT(box.scored,
                FieldsAre(theirs["index"].get<Index>(), theirs["label"].get<std::string>(),
                          FloatEq(theirs["score"].get<float>())));
    const auto [left, top, right, bottom] = theirs["xyxy"].get<std::array<float, 4>>();
    EXPECT_THAT(box.area, isNear({left, top, right, bottom}, kPixelTolerance));

    const auto points = theirs.value("points", std::vector<std::array<float, 3>>());
    ASSERT_EQ(box.landmarks.size(), points.size());
    for (std::size_t i = 0; const auto& [x, y, score] : points)
        EXPECT_THAT(box.landmarks[i++],
                    FieldsAre(isAt({x, y}, kPixelTolerance), _, Optional(FloatNear(score, 1e-3F))));
    EXPECT_EQ(box.mask ? summaryOf(*box.mask, inputToFrame) : nlohmann::json(),
              theirs.value("mask", nlohmann::json()));
}

class Ultralytics : public TestWithParam<std::string> {};

// The files are from tests/references/record_ultralytics.py.
TEST_P(Ultralytics, DecodesItsExportAsWeDo) {
    const auto folder = sourcePath("tests/references/ultralytics");
    Predictor predictor = must(predictorFor(must(openModel(folder / (GetParam() + ".onnx"))), 1));
    EXPECT_EQ(predictor.recipe().name, "yolov8");
    const Image picture = must(readImage(folder / "picture.png"));
    const std::vector<Box> boxes = predictionOf(predictor, picture).boxes;

    Preprocessor preprocessor = predictor.preprocessor();
    const Tensor input = floats({preprocessor.input().elements()}, {});
    const Affine inputToFrame = preprocessor.prepare(picture, input).toFrame;
    std::istringstream lines(readFile(folder / (GetParam() + ".jsonl")));
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count)
        expectBox(boxes.at(count), nlohmann::json::parse(line), inputToFrame);
    EXPECT_EQ(boxes.size(), count);
    EXPECT_GT(count, 5);
}

INSTANTIATE_TEST_SUITE_P(Tasks, Ultralytics,
                         Values("detect", "segment", "pose", "end_to_end", "end_to_end_pose"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace arenascope::test
