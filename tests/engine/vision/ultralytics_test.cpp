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
    ASSERT_EQ(box.rotated.has_value(), theirs.contains("xywhr"));
    if (box.rotated) {
        const auto [x, y, width, height, angle] = theirs["xywhr"].get<std::array<float, 5>>();
        EXPECT_THAT(*box.rotated,
                    FieldsAre(isAt({x, y}, kPixelTolerance), FloatNear(width, kPixelTolerance),
                              FloatNear(height, kPixelTolerance), FloatNear(angle, 1e-4F)));
    }

    const auto points = theirs.value("points", std::vector<std::array<float, 3>>());
    ASSERT_EQ(box.landmarks.size(), points.size());
    for (std::size_t i = 0; const auto& [x, y, score] : points)
        EXPECT_THAT(box.landmarks[i++],
                    FieldsAre(isAt({x, y}, kPixelTolerance), _, Optional(FloatNear(score, 1e-3F))));
    EXPECT_EQ(box.mask ? summaryOf(*box.mask, inputToFrame) : nlohmann::json(),
              theirs.value("mask", nlohmann::json()));
}

// The files are from tests/references/record_ultralytics.py.
std::filesystem::path recorded(const std::string& name) {
    return sourcePath("tests/references/ultralytics") / name;
}

std::shared_ptr<Model> recordedExport(const std::string& name) {
    return std::make_shared<Model>(*must(openModel(recorded(name + ".onnx"))));
}

void expectTheirBoxes(Predictor& predictor, const std::string& name) {
    const Image picture = must(readImage(recorded("picture.png")));
    const std::vector<Box> boxes = predictionOf(predictor, picture).boxes;

    Preprocessor preprocessor = predictor.preprocessor();
    const Tensor input = floats({preprocessor.input().elements()}, {});
    const Affine inputToFrame = preprocessor.prepare(picture, input).toFrame;
    std::istringstream lines(readFile(recorded(name + ".jsonl")));
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count)
        expectBox(boxes.at(count), nlohmann::json::parse(line), inputToFrame);
    EXPECT_EQ(boxes.size(), count);
    EXPECT_GT(count, 5);
}

class Ultralytics : public TestWithParam<std::string> {};

TEST_P(Ultralytics, DecodesItsExportAsWeDo) {
    Predictor predictor = must(predictorFor(recordedExport(GetParam()), 1));
    expectTheirBoxes(predictor, GetParam());
}

TEST_P(Ultralytics, NeedsNoHeadWhichOlderExportsLack) {
    const auto model = recordedExport(GetParam());
    ASSERT_EQ(model->metadata.erase("head"), 1);
    Predictor predictor = must(predictorFor(model, 1));
    expectTheirBoxes(predictor, GetParam());
}

TEST_P(Ultralytics, GivesNoBoxesUnderAnotherTask) {
    for (const char* task : {"detect", "segment", "pose", "obb", "semantic", "depth", "track"}) {
        const auto model = recordedExport(GetParam());
        if (std::exchange(model->metadata["task"], task) == task)
            continue;
        model->metadata.erase("head");
        model->metadata.erase("kpt_shape");
        Predictor predictor = must(predictorFor(model, 1));
        if (GetParam() == "segment" && model->metadata["task"] == "detect")
            continue; // Its boxes are right all the same.
        EXPECT_EQ(predictor.recipe().decoding.kind, ResultKind::Statistics) << task;
        EXPECT_THAT(predictor.notices().at(0).text(), HasSubstr("only statistics")) << task;
    }
}

INSTANTIATE_TEST_SUITE_P(Tasks, Ultralytics,
                         Values("detect", "detect_nms", "segment", "pose", "end_to_end",
                                "end_to_end_pose", "obb", "obb_nms", "end_to_end_obb", "rtdetr"),
                         [](const auto& test) { return test.param; });

TEST(UltralyticsGrids, ASemanticMaskIsTheirsWithoutThePadding) {
    Predictor predictor = must(predictorFor(recordedExport("semantic"), 1));
    const Prediction prediction = predictionOf(predictor, must(readImage(recorded("padded.png"))));
    const auto record = nlohmann::json::parse(readFile(recorded("semantic.jsonl")));
    std::vector<std::uint16_t> theirs;
    for (const std::string& row : record["rows"].get<std::vector<std::string>>())
        for (const char digit : row)
            theirs.push_back(digit - '0');
    ASSERT_TRUE(prediction.mask);
    EXPECT_EQ(prediction.mask->cells, theirs);
    EXPECT_THAT(prediction.mask->toFrame.bounds({0, 0, 96, 32}), isNear({0, 0, 96, 32}));
    EXPECT_THAT(prediction.shares, AllOf(SizeIs(Gt(1)), Each(Field(&ScoredClass::label, Ne("")))));
}

TEST(UltralyticsGrids, ADepthMapsGreysStandForTheirDepths) {
    Predictor predictor = must(predictorFor(recordedExport("depth"), 1));
    EXPECT_EQ(predictor.recipe().preprocessing.fit, Fit::Stretch);
    const Prediction prediction = predictionOf(predictor, must(readImage(recorded("exact.png"))));
    ASSERT_TRUE(prediction.picture && prediction.depth);
    const double step = (prediction.depth->maximum - prediction.depth->minimum) / 255;
    const auto rows = nlohmann::json::parse(readFile(recorded("depth.jsonl")))["rows"];
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 12; ++x)
            EXPECT_NEAR(prediction.depth->minimum +
                            step * pixelAt(prediction.picture->image, 8 * x, 8 * y)[0],
                        rows[y][x].get<double>(), step);
}

} // namespace
} // namespace arenascope::test
