#include "engine/vision/recipes/recipe_config.h"
#include "engine/vision/sources/image_file.h"
#include "tests/engine/vision/predictors.h"

#include <nlohmann/json.hpp>

namespace arenascope::test {
namespace {

using namespace testing;

class ConfigFiles : public Test {
protected:
    /// A classifier with three classes, which are the means of its input's channels.
    Result<Predictor> load(const std::string& path = "model.onnx", Index maxBatch = 1) {
        model->source = folder.write(path, "");
        const ShapeChoices shapes = TRY(withRecipeSize(*model, {}, {}));
        const auto program =
            TRY(compile(model, {.threads = 1, .shapes = shapes, .maxBatch = maxBatch}));
        return Predictor::create(program, TRY(chooseRecipe(*program)));
    }

    void writeLabels(const std::string& path, const std::string& labels) const {
        folder.write(path, R"({"architectures": ["ViTForImageClassification"], "id2label": )" +
                               labels + "}");
    }

    void takePixelValues() {
        model->graph.inputs[0].name = model->graph.nodes[0].inputs[0] = "pixel_values";
    }

    TemporaryFolder folder;
    std::shared_ptr<Model> model =
        chainModel({"batch", "channels", "height", "width"}, {"GlobalAveragePool", "Flatten"});
    const std::string rgb = R"({"0": "red", "1": "green", "2": "blue"})";
};

TEST_F(ConfigFiles, PrepareAnImageAsTransformersAndTimmDo) {
    const Image noise = must(readImage(sourcePath("tests/references/resized/noise.png")));
    const auto cases = nlohmann::json::parse(readFile(sourcePath("tests/references/configs.json")));
    ASSERT_GT(cases.size(), 10);
    takePixelValues();
    for (const auto& [name, recorded] : cases.items()) {
        SCOPED_TRACE(name);
        folder.write(name + "/" + recorded["file"].get<std::string>(), recorded["config"].dump());
        Preprocessor preprocessor = must(load(name + "/model.onnx")).preprocessor();
        const auto [width, height] = preprocessor.sizeFor(noise);
        EXPECT_EQ(recorded["size"], nlohmann::json({height, width}));
        std::vector<float> values(3 * height * width);
        preprocessor.prepare(noise, {values.data(), DataType::Float32, {std::ssize(values)}});
        EXPECT_THAT(values,
                    Pointwise(FloatNear(2e-4F), recorded["values"].get<std::vector<float>>()));
    }
}

TEST_F(ConfigFiles, AreFoundOneFolderUpAndNoFurther) {
    const auto file = folder.write("preprocessor_config.json", R"({"size": 6, "resample": null})");
    writeLabels("config.json", rgb);
    Predictor near = must(load("onnx/model.onnx"));
    EXPECT_EQ(near.recipe().name, file);
    EXPECT_THAT(near.notices().at(0).text(), HasSubstr("taken to be about this model"));
    EXPECT_EQ(near.preprocessor().input().width, 6);
    EXPECT_EQ(predictionOf(near, plainImage(0, 200, 0)).top.at(0).label, "green");
    EXPECT_EQ(must(load("other/model.onnx")).recipe().name, "generic");

    takePixelValues();
    EXPECT_THAT(must(load("other/model.onnx")).notices(), IsEmpty());
    EXPECT_EQ(must(load("a/b/model.onnx")).recipe().name, "generic");
}

TEST_F(ConfigFiles, YieldToARecipeBesideTheModel) {
    folder.write("preprocessor_config.json", R"({"size": 6})");
    folder.write("model.recipe.json", R"({"version": 1, "preprocessing": {"size": [5, 5]}})");
    EXPECT_EQ(must(load()).preprocessor().input().width, 5);
}

TEST_F(ConfigFiles, OfOtherProgramsAndOtherModelsAreLeftAlone) {
    folder.write("config.json", "// An editor's\n{port: 80}");
    EXPECT_EQ(must(load()).recipe().name, "generic");

    writeLabels("config.json", R"({"0": "cat", "1": "dog"})");
    folder.write("preprocessor_config.json", R"({"size": 6, "do_rescale": false})");
    const Predictor predictor = must(load());
    EXPECT_EQ(predictor.recipe().name, "generic");
    EXPECT_THAT(predictor.labels(), IsEmpty());
}

TEST_F(ConfigFiles, LeaveADetectorOfAnotherFamilyAlone) {
    folder.write("preprocessor_config.json", R"({"size": 6})");
    ModelWriter writer;
    writer.input("images", {1, 3, 64, 64});
    const Tensor anchors = must(Tensor::zeros(DataType::Float32, {1, 64 + 16 + 4, 85}));
    model = std::make_shared<Model>(
        *writer.finish({writer.node("Identity", {writer.constant(anchors)})}));
    model->source = folder.write("model.onnx", "");
    EXPECT_NE(must(chooseRecipe(*must(compile(model)))).name.find("yolo"), std::string::npos);

    model->graph.outputs[0].name = "kps_8";
    EXPECT_FALSE(must(RecipeConfig::of(*model)).preprocessing);
}

TEST_F(ConfigFiles, ThatAreDamagedAreNamed) {
    for (const char* text : {R"({"size": 6)", R"({"size": "large"})", R"({"size": 1e9})",
                             R"({"size": {"height": 0, "width": 4}})", R"({"size": [4]})",
                             R"({"size": 4, "image_mean": [0, 0], "image_std": [1]})"}) {
        folder.write("preprocessor_config.json", text);
        EXPECT_THAT(errorOf(load()), HasSubstr("preprocessor_config.json: ")) << text;
    }
}

TEST_F(ConfigFiles, SayWhatARecipeCannotFollow) {
    folder.write("preprocessor_config.json", R"({"size": 6, "resample": 1})");
    EXPECT_THAT(must(load()).notices().at(0).text(), HasSubstr("resample"));
}

TEST_F(ConfigFiles, GiveEachOfSeveralLabelsItsOwnScore) {
    folder.write("config.json", R"({"architectures": ["ViTForImageClassification"],
                                    "problem_type": "multi_label_classification"})");
    Predictor predictor = must(load());
    const Prediction prediction = predictionOf(predictor, plainImage(255, 255, 0));
    EXPECT_NEAR(prediction.top.at(1).score, 0.7311, 1e-4); // torch.sigmoid(1)
    EXPECT_NEAR(prediction.top.at(2).score, 0.5, 1e-4);
}

TEST_F(ConfigFiles, RunEachImageOfABatchAtItsOwnSizeWithAFullMask) {
    ModelWriter writer;
    writer.input("pixel_values", {"batch", 3, "height", "width"});
    writer.input("pixel_mask", {"batch", "height", "width"}, DataType::Int64);
    const std::string area = writer.node("ReduceSum", {"pixel_mask", writer.integers({1, 2})});
    const std::string red = writer.node("ReduceMean", {"pixel_values", writer.integers({1, 2, 3})});
    model = std::make_shared<Model>(*writer.finish({area, red}));
    folder.write("preprocessor_config.json",
                 R"({"size": {"shortest_edge": 4, "longest_edge": 10}})");
    Predictor predictor = must(load("model.onnx", 4));

    const std::vector<Frame> frames{{"a", 0, blankImage(16, 8)},
                                    {"b", 1, blankImage(32, 16)},
                                    {"c", 2, blankImage(10, 50)},
                                    {"d", 3, plainImage(255, 0, 0)}};
    const PredictedBatch batch = must(predictor.predict(frames));
    std::vector<double> areas;
    areas.reserve(frames.size());
    for (const Result<Prediction>& prediction : batch.predictions)
        areas.push_back(prediction->outputs.at(0).mean);
    EXPECT_THAT(areas, ElementsAre(8 * 4, 8 * 4, 2 * 10, 4 * 4));
    EXPECT_NEAR(batch.predictions[3]->outputs.at(1).mean, 1.0 / 3, 1e-6);
    EXPECT_EQ(batch.heapCalls.value_or(0), 0);
    EXPECT_EQ(predictor.lastInput().width, 4);
}

TEST(SideInputs, GiveADetectorTheSizeOfItsInput) {
    ModelWriter writer;
    writer.input("images", {1, 3, 4, 6});
    writer.input("orig_target_sizes", {1, 2}, DataType::Int64);
    const auto model = writer.finish({writer.node("Identity", {"orig_target_sizes"})});
    Predictor predictor = must(predictorFor(model, {.decoding = {ResultKind::Embedding}}));
    EXPECT_THAT(predictionOf(predictor, blankImage(9, 9)).embedding, ElementsAre(6, 4));
}

TEST(NumberedLabels, MayStartAtOne) {
    const TemporaryFolder folder;
    for (const char* text :
         {R"({"1": "red", "2": "green", "3": "blue"})", "{1: 'red', 2: 'green', 3: 'blue'}"}) {
        Predictor predictor =
            must(predictorFor(colourClassifier(1), {.decoding = {ResultKind::Classes},
                                                    .labels = folder.write("names.txt", text)}));
        EXPECT_EQ(predictionOf(predictor, plainImage(200, 0, 0)).top.at(0).label, "red");
    }
}

TEST(NumberedLabels, OfImagenetGetTheirWordnetIds) {
    Labels names = must(builtInLabels("imagenet"));
    for (Label& label : names)
        label = {label.name + ", a synonym"};
    EXPECT_EQ(fittedLabels(names, 1000).at(1).id, "n01443537");
    std::ranges::reverse(names);
    EXPECT_EQ(fittedLabels(names, 1000).at(1).id, "");
}

} // namespace
} // namespace arenascope::test
