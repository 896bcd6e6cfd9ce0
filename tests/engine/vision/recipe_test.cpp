#include "tests/engine/vision/predictors.h"

namespace arenascope::test {
namespace {

using namespace testing;

Program programWithPorts(const Shape& input, const Shape& output,
                         DataType inputType = DataType::Float32) {
    const Model model{.source = "model.onnx", .graph = {.inputs = {{"x", inputType}}}};
    return {.model = std::make_shared<Model>(model),
            .inputs = {{"x", {inputType, symbolic(input)}}},
            .outputs = {{"y", {DataType::Float32, symbolic(output)}}}};
}

TEST(Recipe, IsGuessedFromShapesAndSaysSo) {
    const Recipe imagenet = must(chooseRecipe(programWithPorts({1, 3, 64, 64}, {1, 1000, 1, 1})));
    EXPECT_EQ(imagenet.name, "imagenet");
    EXPECT_THAT(imagenet.guess.text(), HasSubstr("guess"));

    const Recipe bytes = must(chooseRecipe(programWithPorts({1, 8, 8, 3}, {7}, DataType::UInt8)));
    EXPECT_EQ(bytes.preprocessing.scale, 1);
    EXPECT_EQ(bytes.decoding.kind, ResultKind::Classes);

    for (const Shape& output : {Shape{1, 100, 85}, Shape{1, 1}})
        EXPECT_EQ(must(chooseRecipe(programWithPorts({1, 1, 8, 8}, output))).decoding.kind,
                  ResultKind::Statistics);
}

TEST(Recipe, IsNoGuessWhenNamed) {
    const Program program = programWithPorts({1, 3, 8, 8}, {1, 10});
    EXPECT_TRUE(must(chooseRecipe(program, "imagenet")).guess.empty());
    EXPECT_THAT(errorOf(chooseRecipe(program, "other")),
                AllOf(HasSubstr("no recipe named \"other\""), HasSubstr("imagenet")));
}

TEST(Recipe, NeedsAModelThatTakesImages) {
    EXPECT_THAT(errorOf(chooseRecipe(programWithPorts({1, 128}, {1, 10}))),
                StartsWith("model.onnx: input x has shape 1×128"));
}

TEST(Recipe, ReadsVersionOneAsItStandsInMetadata) {
    const Recipe recipe = must(parseRecipe(R"({
        "version": 1,
        "preprocessing": {"layout": "channels_last", "order": "bgr", "scale": 1, "mean": [1, 2, 3],
                          "deviation": [4], "fit": "centre_crop", "crop_fraction": 0.5},
        "decoding": {"kind": "classes"}})"));
    const Preprocessing expected{ImageLayout::ChannelsLast,
                                 ChannelOrder::Bgr,
                                 1,
                                 {1, 2, 3},
                                 {4, 4, 4},
                                 Fit::CentreCrop,
                                 0.5};
    EXPECT_EQ(recipe.preprocessing, expected);
    EXPECT_EQ(recipe.decoding.kind, ResultKind::Classes);
}

TEST(Recipe, ReadsEveryKeyOfVersionOneAndWritesItBack) {
    const auto folder = sourcePath("tests/engine/vision/data");
    const Recipe stored = must(readRecipe(folder / "recipe-v1.json"));
    const TemporaryFolder elsewhere;
    must(writeRecipe(elsewhere.path() / "copy.json", stored));

    for (const Recipe& recipe : {stored, must(readRecipe(elsewhere.path() / "copy.json"))}) {
        EXPECT_EQ(recipe.preprocessing, (Preprocessing{.layout = ImageLayout::ChannelsFirst,
                                                       .order = ChannelOrder::Bgr,
                                                       .scale = 0.5F,
                                                       .mean = {1, 2, 3},
                                                       .deviation = {4, 4, 4},
                                                       .fit = Fit::Letterbox,
                                                       .filter = Filter::Bicubic,
                                                       .padding = 114,
                                                       .size = {{240, 320}}}));
        EXPECT_EQ(recipe.decoding, (Decoding{.kind = ResultKind::Boxes,
                                             .format = BoxFormat::Ssd,
                                             .threshold = 0.6F,
                                             .overlap = 0.4F,
                                             .mostBoxes = 50,
                                             .coordinates = Coordinates::Fractions,
                                             .priors = {{8, {16, 32}}}}));
        EXPECT_EQ(recipe.labels, folder / "names.txt");
        EXPECT_THAT(recipe.classNames, ElementsAre("background", "人脸"));
        EXPECT_EQ(recipe.reference, folder / "me.jpg");
        EXPECT_EQ(recipe.then,
                  (SecondStage{folder / "mesh.onnx", "facemesh", 0.1F, Alignment::Level}));
    }
}

TEST(Recipe, BuiltInOnesSurviveBeingWritten) {
    EXPECT_THAT(recipeNames(), IsSupersetOf({"imagenet", "yunet", "yolox", "yolov5", "yolov8",
                                             "ultraface", "deeplab", "facemesh"}));
    for (const std::string& name : recipeNames()) {
        const Recipe recipe = must(builtInRecipe(name));
        const Recipe copy = must(parseRecipe(recipeJson(recipe)));
        EXPECT_EQ(copy.preprocessing, recipe.preprocessing) << name;
        EXPECT_EQ(copy.decoding, recipe.decoding) << name;
    }
}

TEST(Recipe, ChangesItsBaseInAFileFromAnyEditor) {
    const TemporaryFolder folder;
    const Recipe recipe = must(readRecipe(folder.write(
        "mine.json", "\xEF\xBB\xBF{\"version\": 1, \"base\": \"yunet\",\r\n"
                     "\"decoding\": {\"threshold\": 0.9, \"most_boxes\": 7.0}}\r\n\r\n")));
    EXPECT_EQ(recipe.decoding.threshold, 0.9F);
    EXPECT_EQ(recipe.decoding.mostBoxes, 7);
    EXPECT_EQ(recipe.decoding.format, BoxFormat::Yunet);
}

TEST(Recipe, BesideTheModelComesBeforeItsMetadataWhichMayNameNoFile) {
    const TemporaryFolder folder;
    const auto model = colourClassifier("N");
    model->source = folder.path() / "colours.onnx";
    model->metadata["arenascope.recipe"] = R"({"version": 1, "labels": "private.txt"})";
    EXPECT_THAT(errorOf(predictorFor(model, 1)), HasSubstr("cannot name a file"));
    const auto beside = folder.write("colours.recipe.json", R"({"version": 1})");
    EXPECT_EQ(must(predictorFor(model, 1)).recipe().name, beside);
}

TEST(Recipe, SizesAnInputThatIsOpenUnlessTheUserHas) {
    const auto model = chainModel({"N", 3, "H", "W"}, {"Relu"});
    ShapeChoices chosen;
    chosen.dims["W"] = 100;
    EXPECT_THAT(must(withRecipeSize(*model, "ultraface", chosen)).dims,
                ElementsAre(Pair("H", 240), Pair("W", 100)));
}

TEST(Recipe, NamesWhatIsWrongWithItsJson) {
    const std::map<std::string, std::string> causes{
        {"{", "not a JSON object"},
        {R"({"version": 2})", "\"version\" must be 1"},
        {R"({"version": 1, "preprocessing": {"sacle": 1}})", "unknown key, \"sacle\""},
        {R"({"version": 1, "preprocessing": {"mean": [1, 2]}})", "one number, or three"},
        {R"({"version": 1, "preprocessing": {"scale": "1"}})", "must be a number"},
        {R"({"version": 1, "decoding": {"kind": 3}})", "must be one of"},
        {R"({"version": 1, "preprocessing": {"deviation": [1, 0, 1]}})", "must not be 0"},
        {R"({"version": 1, "preprocessing": {"crop_fraction": 2}})", "crop_fraction"},
        {R"({"version": 1, "preprocessing": {"scale": 1e999}})", "too large"},
        {R"({"version": 1, "base": "../yunet"})", "no recipe named"},
        {R"({"version": 1, "then": {}})", "\"model\" must not be empty"},
        {R"({"version": 1, "labels": )" + std::string(100'000, '['), "more than 64 deep"},
    };
    for (const auto& [json, cause] : causes)
        EXPECT_THAT(errorOf(parseRecipe(json)), HasSubstr(cause));
}

} // namespace
} // namespace arenascope::test
