#include "engine/vision/recipes/recipe_guess.h"

#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/decoder.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

constexpr Index kFaceMeshNumbers = 468 * 3;
constexpr Index kVocClasses = 21;
constexpr Index kCocoKeyPoints = 17;

std::optional<std::string_view> nameSuggestedBy(const Model& model) {
    const auto& outputs = model.graph.outputs;
    if (std::ranges::count(outputs, "kps_8", &DeclaredTensor::name) > 0)
        return "yunet";
    // Only Ultralytics' own exporter writes both.
    if (model.metadata.contains("stride") && model.metadata.contains("task") &&
        model.metadata.at("task") != "classify")
        return "yolov8";
    return std::nullopt;
}

/// The built-in recipes that the shapes make likely, the likeliest first.
std::vector<std::string_view> likelyRecipes(const ModelFacts& facts) {
    std::vector<std::string_view> names;
    if (const auto named = nameSuggestedBy(*facts.model))
        names.push_back(*named);
    const Output& first = facts.outputs.front();
    const std::size_t count = facts.outputs.size();
    const auto isPyramid = [&](Index cells) { return !pyramidCells(facts.input, cells).empty(); };

    if (count == 1 && first.isVector() && isImagenetClassCount(first.elements()))
        names.emplace_back("imagenet");
    if (count == 2 && first.elements() == kFaceMeshNumbers && facts.outputs[1].elements() == 1)
        names.emplace_back("facemesh");
    if (const auto grid = first.grid(facts.input);
        grid && grid->channels == kVocClasses && facts.input.layout == ImageLayout::ChannelsLast)
        names.emplace_back("deeplab");
    if (const auto table = first.table(); table && first.tensor.rank() == 3 && table->rows > 1) {
        if (count == 3)
            names.emplace_back("retinaface");
        if (count == 2 && table->columns == 2)
            names.emplace_back("ultraface");
        if (isPyramid(table->columns))
            names.emplace_back("yolov8");
        if (isPyramid(table->rows))
            names.emplace_back("yolox");
        if (table->rows % 3 == 0 && isPyramid(table->rows / 3))
            names.emplace_back("yolov5");
    }
    return names;
}

bool endsInNormalisation(const ModelFacts& facts) {
    return std::ranges::any_of(facts.model->graph.nodes, [&](const WrittenNode& node) {
        return node.op.find("Norm") != std::string::npos &&
               std::ranges::count(node.outputs, facts.outputs.front().name) > 0;
    });
}

Decoding likelyDecoding(const ModelFacts& facts) {
    const Output& first = facts.outputs.front();
    const ImageInput& input = facts.input;
    if (facts.outputs.size() == 1 && first.isVector() && first.elements() > 1) {
        const bool embeds =
            first.nameHas({"embed"}) || (first.elements() >= 64 && endsInNormalisation(facts));
        return {embeds ? ResultKind::Embedding : ResultKind::Classes};
    }
    if (const auto grid = first.grid(input);
        grid && grid->height * input.width == grid->width * input.height) {
        if (grid->channels == kCocoKeyPoints && grid->width * 4 == input.width)
            return {ResultKind::KeyPoints};
        if (isFloat(first.tensor.type) && !first.probabilities && grid->width >= input.width &&
            (grid->channels == 1 || grid->channels == input.channels))
            return {ResultKind::Image};
        if (grid->width >= input.width)
            return {ResultKind::Mask};
    }
    const auto tableWith = [&](Index least, Index most) {
        return std::ranges::count_if(facts.outputs, [&](const Output& output) {
            const auto table = output.table();
            return table && table->rows > 1 && table->columns >= least && table->columns <= most;
        });
    };
    if (facts.outputs.size() > 1 ? tableWith(4, 4) == 1 : tableWith(6, 7) == 1) {
        const bool scoresEachClass = facts.outputs.size() == 2 && tableWith(2, INT64_MAX) == 2;
        return {.kind = ResultKind::Boxes,
                .format = scoresEachClass ? BoxFormat::Ssd : BoxFormat::Ready};
    }
    return {};
}

Recipe genericRecipe(const ModelFacts& facts, DataType inputType) {
    Recipe recipe{"generic"};
    if (!facts.outputs.empty())
        recipe.decoding = likelyDecoding(facts);
    if (!makeDecoder(recipe, facts))
        recipe.decoding = {};
    if (facts.metadata("task") == "classify")
        recipe.preprocessing.fit = Fit::CentreCrop;
    const int most = isFloat(inputType) ? 1 : 255;
    recipe.preprocessing.scale = static_cast<float>(most) / 255;
    recipe.guess = {"the recipe is a guess: the image becomes {}×{}, with values from 0 to {}",
                    facts.input.height, facts.input.width, most};
    return recipe;
}

} // namespace

std::optional<Recipe> recipeSuggestedByNames(const Model& model) {
    const auto name = nameSuggestedBy(model);
    if (Result<Recipe> recipe = builtInRecipe(name.value_or("")))
        return std::move(*recipe);
    return std::nullopt;
}

Result<Recipe> guessRecipe(const ModelFacts& facts, DataType inputType) {
    if (facts.outputs.empty() || !isFloat(inputType) || facts.input.channels != Image::kChannels ||
        facts.metadata("task") == "classify")
        return genericRecipe(facts, inputType);

    // A guess must be cheap, so a blank input is taken to give blank outputs.
    std::vector<float> zeros;
    std::vector<Output> blank = facts.outputs;
    ModelFacts unprobed = facts;
    unprobed.probe = [&]() -> Result<Outputs> {
        zeros.resize(std::ranges::max(blank, {}, &Output::elements).elements());
        for (Output& output : blank)
            output.values = zeros.data();
        return blank;
    };
    for (const std::string_view name : likelyRecipes(facts)) {
        Recipe recipe = TRY(builtInRecipe(name));
        if (makeDecoder(recipe, unprobed)) {
            recipe.guess = {"the recipe \"{}\" is a guess, from the model's outputs", name};
            return recipe;
        }
    }
    return genericRecipe(facts, inputType);
}

} // namespace arenascope
