#include "engine/vision/recipes/recipe_json.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;

Program programWithPorts(const Shape& input, const Shape& output,
                         DataType inputType = DataType::Float32) {
    return {.model = std::make_shared<Model>(Model{"model.onnx"}),
            .inputs = {{"x", {inputType, symbolic(input)}}},
            .outputs = {{"y", {DataType::Float32, symbolic(output)}}}};
}

TEST(Recipe, IsGuessedFromShapesAndSaysSo) {
    const Recipe imagenet = must(chooseRecipe(programWithPorts({1, 3, 64, 64}, {1, 1000, 1, 1})));
    EXPECT_EQ(imagenet.name, "imagenet");
    EXPECT_THAT(imagenet.guess.text(), HasSubstr("guess"));

    const Recipe bytes = must(chooseRecipe(programWithPorts({1, 8, 8, 3}, {7}, DataType::UInt8)));
    EXPECT_EQ(bytes.preprocessing,
              (Preprocessing{.layout = ImageLayout::ChannelsLast, .scale = 1}));
    EXPECT_EQ(bytes.decoding, Decoding::Classes);

    for (const Shape& output : {Shape{1, 100, 85}, Shape{1, 1}})
        EXPECT_EQ(must(chooseRecipe(programWithPorts({1, 1, 8, 8}, output))).decoding,
                  Decoding::Statistics);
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

TEST(Recipe, ReadsVersionOne) {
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
    EXPECT_EQ(recipe.decoding, Decoding::Classes);
}

TEST(Recipe, NamesWhatIsWrongWithItsJson) {
    const std::map<std::string, std::string> causes{
        {"{", "not a JSON object"},
        {R"({"version": 2})", "\"version\" must be 1"},
        {R"({"version": 1, "preprocessing": {"sacle": 1}})", "unknown key, \"sacle\""},
        {R"({"version": 1, "preprocessing": {"mean": [1, 2]}})", "one number, or three"},
        {R"({"version": 1, "preprocessing": {"scale": "1"}})", "must be a number"},
        {R"({"version": 1, "decoding": {"kind": 3}})", "must be one of"},
    };
    for (const auto& [json, cause] : causes)
        EXPECT_THAT(errorOf(parseRecipe(json)), HasSubstr(cause));
}

} // namespace
} // namespace arenascope::test
