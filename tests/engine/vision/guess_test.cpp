#include "engine/vision/decoders/decoder.h"
#include "engine/vision/model_runner.h"
#include "tests/engine/vision/predictors.h"

namespace arenascope::test {
namespace {

using namespace testing;
using MetadataEntries = std::map<std::string, std::string>;

std::shared_ptr<Model> withMetadata(const std::shared_ptr<const Model>& model,
                                    const MetadataEntries& entries) {
    auto copy = std::make_shared<Model>(*model);
    copy->metadata.insert(entries.begin(), entries.end());
    return copy;
}

std::shared_ptr<Model> exportGiving(const Tensor& output, MetadataEntries entries) {
    entries.insert({{"stride", "32"}, {"task", "detect"}, {"names", "{0: 'a', 1: 'b'}"}});
    return withMetadata(modelGiving({output}), entries);
}

std::shared_ptr<Model> withOutputNames(const std::shared_ptr<const Model>& model,
                                       const std::vector<std::string>& names) {
    auto copy = std::make_shared<Model>(*model);
    for (std::size_t index = 0; const std::string& name : names) {
        copy->graph.nodes[index].outputs = {name};
        copy->graph.outputs[index++].name = name;
    }
    return copy;
}

std::shared_ptr<Model> queriesGiving(const Tensor& logits, const Tensor& boxes) {
    return withOutputNames(modelGiving({logits, boxes}), {"logits", "pred_boxes"});
}

constexpr Index kCells = 234; // 13² + 7² + 4², for an input of 100×100.

/// A row for each cell, whose last is `lastRow`. Its columns come from convolutions of `widths`,
/// after one that averages bins if `hasBins`.
std::shared_ptr<const Model> detectorWithHeads(const std::vector<Index>& widths,
                                               const std::vector<float>& lastRow,
                                               bool hasBins = false) {
    ModelWriter m;
    const std::string cells =
        m.node("Slice", {m.input("image", {1, 3, 100, 100}), m.integers({0, 0}),
                         m.integers({13, 18}), m.integers({2, 3})});
    const auto convolved = [&](const std::string& input, Index from, Index to) {
        return m.node("Conv", {input, m.constant(floats({to, from, 1, 1}, {}))});
    };
    std::vector<std::string> heads;
    for (const Index width : widths) {
        std::string head = convolved(cells, 3, width);
        if (hasBins && heads.empty())
            head = convolved(m.node("Reshape", {head, m.integers({1, width / 4, 4, kCells})}),
                             width / 4, 1);
        heads.push_back(m.node("Reshape", {head, m.integers({1, -1, kCells})}));
    }
    const std::string rows = m.node("Transpose", {m.node("Concat", heads, {{"axis", Index{1}}})},
                                    {{"perm", Ints{0, 2, 1}}});
    std::vector<float> values((kCells - 1) * lastRow.size());
    values.insert(values.end(), lastRow.begin(), lastRow.end());
    return m.finish(
        {m.node("Add", {rows, m.constant(floats({1, kCells, std::ssize(lastRow)}, values))})});
}

/// The frame is 200×400.
std::vector<Box> guessedBoxes(const std::shared_ptr<const Model>& model) {
    Predictor predictor = must(predictorFor(model, 1));
    return predictionOf(predictor, blankImage(200, 400)).boxes;
}

void expectOnlyStatistics(const std::shared_ptr<const Model>& model, const std::string& cause) {
    Predictor predictor = must(predictorFor(model, 1));
    const Prediction prediction = predictionOf(predictor, blankImage(200, 400));
    EXPECT_THAT(prediction.boxes, IsEmpty()) << cause;
    EXPECT_THAT(prediction.outputs, Not(IsEmpty()));
    EXPECT_THAT(predictor.notices().at(0).text(),
                AllOf(HasSubstr("only statistics"), HasSubstr(cause)));
}

TEST(Guess, AnUnknownTaskOrHeadGivesNoBoxes) {
    const Tensor rows = floats({1, 2, 6}, {10, 20, 30, 40, 0.5, 1});
    EXPECT_THAT(guessedBoxes(exportGiving(rows, {{"head", "Detect"}})), SizeIs(1));
    expectOnlyStatistics(exportGiving(rows, {{"task", "cuboid"}}), "task, \"cuboid\"");
    expectOnlyStatistics(exportGiving(rows, {{"head", "Detect3D"}}), "head, \"Detect3D\"");
    expectOnlyStatistics(exportGiving(rows, {{"head", "Pose"}}), "is not for its task");
    expectOnlyStatistics(withMetadata(modelGiving({rows}), {{"task", "lanes"}}), "lanes");
}

TEST(Guess, AnotherToolsTaskLeavesAClassifierAlone) {
    const auto model = withMetadata(colourClassifier("N"), {{"task", "image-classification"}});
    EXPECT_EQ(must(predictorFor(model, 1)).recipe().decoding.kind, ResultKind::Classes);
}

TEST(Guess, ValuesThatContradictItGiveNoBoxes) {
    const auto table = [](const std::vector<float>& row) {
        return floats({1, 2, std::ssize(row)}, row);
    };
    expectOnlyStatistics(modelGiving({table({10, 20, 30, 40, 3, 1})}), "from 0 to 1");
    expectOnlyStatistics(modelGiving({table({10, 20, 30, 40, 0.9F, 0.3F})}), "whole numbers");
    expectOnlyStatistics(modelGiving({table({50, 50, 20, 20, 0.9F, 1})}), "corners");
    // A rotated box, which looks like YOLOv7's seven columns.
    expectOnlyStatistics(modelGiving({table({40, 30, 10, 5, 0.9F, 2, 0.4F})}), "corners");
    expectOnlyStatistics(modelGiving({table({10, 20, 30, 40}), floats({1, 9}, {})}), "no scores");
    expectOnlyStatistics(exportGiving(table({10, 20, 30, 40, 0.9F, 2}), {}), "more classes");
    expectOnlyStatistics(
        exportGiving(table({0.1F, 0.2F, 0.3F, 0.4F, 0.9F, 1}), {{"head", "Detect"}}),
        "not in pixels");
    expectOnlyStatistics(
        exportGiving(table({10, 20, 30, 40, 0.9F, 1}), {{"head", "RTDETRDecoder"}}),
        "not fractions");
    expectOnlyStatistics(modelGiving({floats({1, 2, 3}, {0, 0, 9, 0, 0, 9}), table({0, 0, 1, 1})}),
                         "background");
}

TEST(Guess, ShapesThatContradictTheMetadataGiveNoBoxes) {
    const Tensor raw = floats({1, 6, kCells}, {});
    EXPECT_EQ(must(predictorFor(exportGiving(raw, {}), 1)).recipe().name, "yolov8");
    expectOnlyStatistics(exportGiving(raw, {{"end2end", "True"}}), "finished boxes");
    expectOnlyStatistics(exportGiving(raw, {{"args", "{'batch': 1, 'nms': True}"}}),
                         "finished boxes");
    expectOnlyStatistics(exportGiving(raw, {{"names", "{0: 'a'}"}}), "names 1");
    expectOnlyStatistics(exportGiving(floats({1, 3}, {}), {}), "the shape");
}

void expectOneBox(const std::shared_ptr<const Model>& model, const std::string& recipe,
                  Index classIndex, float score, const Rectangle& area) {
    Predictor predictor = must(predictorFor(model, 1));
    EXPECT_EQ(predictor.recipe().name, recipe);
    EXPECT_THAT(predictionOf(predictor, blankImage(100, 100)).boxes,
                ElementsAre(AllOf(Field(&Box::scored, FieldsAre(classIndex, _, FloatEq(score))),
                                  Field(&Box::area, isNear(area)))));
}

TEST(Guess, TheLastLayersTellAnObjectnessFromAClass) {
    const Rectangle area{70, 85, 90, 95};
    for (const Index scores : {2, 3, 4, 5, 80, 81}) {
        SCOPED_TRACE(scores);
        std::vector<float> row{80, 90, 20, 10, 0.5};
        row.resize(4 + scores);
        row.back() = 0.75;
        expectOneBox(detectorWithHeads({64, scores}, row, true), "yolov8", scores - 1, 0.75, area);
        expectOneBox(detectorWithHeads({4, scores}, row), "yolov8", scores - 1, 0.75, area);
        expectOneBox(detectorWithHeads({4, 1, scores - 1}, row), "yolox", scores - 2, 0.375, area);
    }
    expectOneBox(detectorWithHeads({64, 1}, {80, 90, 20, 10, 0.5}, true), "yolov8", 0, 0.5, area);
}

TEST(Guess, WhereTheLayersDoNotShowAnObjectnessTheValuesMust) {
    expectOneBox(detectorWithHeads({6}, {-0.5, -0.5, 0, 0, 0.5, 0.75}), "yolox", 0, 0.375,
                 {64, 64, 96, 96});
    expectOnlyStatistics(detectorWithHeads({6}, {80, 90, 20, 10, 0.5, 0.75}),
                         "an objectness or a class");
    expectOnlyStatistics(detectorWithHeads({4, 2}, {3, 5, 4, 2, 0.5, 0.75}), "not in pixels");

    const Tensor padded = floats({1, kCells, 6}, {});
    for (Index row = 0; row < kCells; ++row)
        std::ranges::copy(std::array<float, 6>{80, 90, 20, 10, 1, row == 0 ? 0.75F : 0},
                          padded.as<float>() + 6 * row);
    expectOneBox(modelGiving({padded}), "yolov5", 0, 0.75, {70, 85, 90, 95});
}

TEST(Guess, EachImageIsEvidenceToo) {
    ModelWriter writer; // The score is twice the image's level, so a blank input shows no fault.
    writer.input("image", {1, 3, 100, 100});
    const std::string level = writer.node("ReduceMax", {"image"});
    const std::string scores =
        writer.node("Mul", {level, writer.constant(floats({2, 6}, {0, 0, 0, 0, 2}))});
    const std::string rows =
        writer.node("Add", {scores, writer.constant(floats({2, 6}, {10, 20, 30, 40}))});
    const auto model = writer.finish({rows});

    Predictor predictor = must(predictorFor(model, 1));
    EXPECT_THAT(predictionOf(predictor, plainImage(100, 0, 0)).boxes, SizeIs(1));
    const Prediction bright = predictionOf(predictor, plainImage(255, 0, 0));
    EXPECT_THAT(bright.boxes, IsEmpty());
    EXPECT_THAT(bright.outputs, SizeIs(1));
    EXPECT_THAT(bright.contradiction.text(), HasSubstr("from 0 to 1"));

    Predictor told = must(predictorFor(model, {.decoding = {ResultKind::Boxes}}));
    EXPECT_THAT(predictionOf(told, plainImage(255, 0, 0)).boxes, SizeIs(1));
}

TEST(Guess, DetrsLogitsMustShowHowTheyScore) {
    const Tensor boxes = floats({1, 2, 4}, {0.5, 0.5, 0.2F, 0.1F});
    expectOnlyStatistics(queriesGiving(floats({1, 2, 3}, {3, 1, 0, 1, 3, 0}), boxes), "no object");
    expectOnlyStatistics(
        queriesGiving(floats({1, 2, 3}, {9, 0, 0, 0, 0, 9}), floats({1, 2, 4}, {50, 50, 20, 10})),
        "not fractions");
    EXPECT_THAT(guessedBoxes(queriesGiving(floats({1, 2, 1}, {3, -4}), boxes)),
                ElementsAre(Field(&Box::area, isNear({80, 180, 120, 220}))));
}

TEST(Guess, UltralyticsOlderRtdetrHasAScoreForEachClass) {
    const auto isTheBox = ElementsAre(AllOf(Field(&Box::scored, FieldsAre(1, "b", 0.9F)),
                                            Field(&Box::area, isNear({80, 180, 120, 220}))));
    const std::vector<float> row{0.5, 0.5, 0.2F, 0.1F, 0.3F, 0.9F};
    EXPECT_THAT(guessedBoxes(exportGiving(floats({1, 30, 6}, row), {})), isTheBox);
    EXPECT_THAT(guessedBoxes(exportGiving(floats({1, 30, 7}, row), {{"names", "['a', 'b', 'c']"}})),
                isTheBox);
}

TEST(Guess, AnOpenInputGetsTheSizeThatItWasExportedAt) {
    const auto sizesFor = [](const std::string& task, const std::string& size) {
        const auto model = withMetadata(chainModel({"N", 3, "H", "W"}, {"Relu"}),
                                        {{"stride", "32"}, {"task", task}, {"imgsz", size}});
        return must(withRecipeSize(*model, "", {})).dims;
    };
    for (const char* task : {"detect", "classify", "depth", "unheard of"})
        EXPECT_THAT(sizesFor(task, "[736, 1280]"), ElementsAre(Pair("H", 736), Pair("W", 1280)));
    EXPECT_THAT(sizesFor("detect", "320"), Each(Pair(_, 320)));
    EXPECT_THAT(sizesFor("detect", "[0, 99999999]"), AllOf(SizeIs(2), Each(Pair(_, 640))));
}

TEST(Guess, AnExportWithNmsTakesNoMoreImagesInARunThanItWasTracedFor) {
    const auto capacityWith = [](const std::string& arguments) {
        const auto model =
            withMetadata(colourClassifier("N"), {{"batch", "2"}, {"args", arguments}});
        return must(ModelRunner::create(must(compile(model, {.threads = 1, .maxBatch = 8}))))
            ->capacity();
    };
    EXPECT_EQ(capacityWith("{'nms': True, 'dynamic': True}"), 2);
    EXPECT_EQ(capacityWith("{'nms': False, 'agnostic_nms': True, 'dynamic': True}"), 8);
}

TEST(Guess, ASemanticModelOfOneClassHasABackground) {
    Predictor predictor =
        must(predictorFor(exportGiving(floats({1, 2, 2}, {1, 1, 1, 0}),
                                       {{"task", "semantic"}, {"names", "['crack']"}}),
                          1));
    EXPECT_THAT(predictionOf(predictor, blankImage(8, 8)).shares,
                ElementsAre(FieldsAre(1, "crack", 0.75F), FieldsAre(0, "background", 0.25F)));
}

TEST(Guess, TensorFlowsBoxesStartWithY) {
    const auto model = withOutputNames(
        modelGiving({floats({1, 2, 4}, {0.1F, 0.2F, 0.3F, 0.4F}), floats({1, 2}, {0.9F})}),
        {"detection_boxes", "detection_scores"});
    model->graph.inputs[0].shape = {1, 100, 100, 3};
    EXPECT_THAT(guessedBoxes(model), ElementsAre(Field(&Box::area, isNear({40, 40, 80, 120}))));
}

TEST(Guess, AnOutputsNameTellsDepth) {
    const auto model =
        withOutputNames(modelGiving({floats({1, 100, 100}, {7})}), {"predicted_depth"});
    Predictor predictor = must(predictorFor(model, 1));
    EXPECT_THAT(predictionOf(predictor, blankImage(8, 8)).depth, Optional(FieldsAre(0, 7)));
}

TEST(Guess, FractionsAreOfEachImagesOwnInput) {
    const Tensor logits = floats({1, 1, 2}, {9, 0});
    const Tensor boxes = floats({1, 1, 4}, {0.5, 0.5, 0.5, 0.5});
    const Model model;
    const ModelFacts facts{
        &model,
        {ImageLayout::ChannelsFirst, 3, 100, 100},
        {{"logits", logits, logits.as<float>()}, {"pred_boxes", boxes, boxes.as<float>()}}};
    const Decoder decoder = must(makeDecoder(must(builtInRecipe("detr")), facts));
    EXPECT_THAT(must(decoder.decode(facts.outputs, {{}, {0, 0, 80, 40}, {80, 40}})).boxes,
                ElementsAre(Field(&Box::area, isNear({20, 10, 60, 30}))));
}

} // namespace
} // namespace arenascope::test
