#include "engine/vision/recipes/recipe_guess.h"

#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/decoder.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/guess_evidence.h"
#include "engine/vision/recipes/objectness.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/recipes/ultralytics_recipe.h"

namespace arenascope {
namespace {

constexpr Index kFaceMeshNumbers = 468 * 3;
constexpr Index kBlazeFaceNumbers = 4 + 6 * 2;
constexpr Index kVocClasses = 21;
constexpr Index kCocoKeyPoints = 17;
constexpr Index kCocoClasses = 80;

std::optional<std::string_view> nameSuggestedByOutputs(const Model& model) {
    const auto output = [&](std::string_view name) {
        const auto found = std::ranges::find(model.graph.outputs, name, &DeclaredTensor::name);
        return found != model.graph.outputs.end() ? &*found : nullptr;
    };
    if (output("kps_8") != nullptr)
        return "yunet";
    const DeclaredTensor* logits = output(output("logits") != nullptr ? "logits" : "pred_logits");
    if (logits == nullptr || output("pred_boxes") == nullptr)
        return std::nullopt;
    // DETR and its nearer kin count COCO's classes with the gaps, to 91.
    const bool hasNoGaps = logits->shape && !logits->shape->empty() &&
                           logits->shape->back() == DeclaredDim(kCocoClasses);
    return hasNoGaps || selectsQueries(model) ? "rtdetr" : "detr";
}

Result<Recipe> announcedGuess(std::string_view name) {
    Recipe recipe = TRY(builtInRecipe(name));
    recipe.guess = {"the recipe \"{}\" is a guess, from the model's outputs", name};
    return recipe;
}

Result<Recipe> recipeOfExport(const Model& model, const UltralyticsMetadata& metadata) {
    const Result<std::string_view> name = ultralyticsRecipeName(metadata);
    Recipe recipe = TRY(builtInRecipe(name.value_or("yolov8")));
    if (metadata.size)
        recipe.preprocessing.size = metadata.size;
    if (!name)
        return withStatisticsOnly(recipe, name.error().message);
    recipe.guess = {"the recipe \"{}\" is a guess, from the model's metadata", *name};
    // With one class, the map has 1 for it and 0 for the rest.
    if (recipe.decoding.kind == ResultKind::Mask && metadata.classes == 1)
        recipe.classNames = {"background", labelsInMetadata(model).front().name};
    return recipe;
}

/// The built-in recipes that the shapes make likely, the likeliest first.
std::vector<std::string_view> likelyRecipes(const ModelFacts& facts) {
    std::vector<std::string_view> names;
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
        if (count == 2 &&
            std::max(table->columns, facts.outputs[1].table().value_or(Table()).columns) ==
                kBlazeFaceNumbers)
            names.emplace_back("blazeface");
        if (count == 3)
            names.emplace_back("retinaface");
        if (count == 2 && table->columns == 2)
            names.emplace_back("ultraface");
        if (isPyramid(table->columns) || (isPyramid(table->rows) && hasObjectness(facts) == false))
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
            return {grid->channels == 1 && first.nameHas({"depth"}) ? ResultKind::Depth
                                                                    : ResultKind::Image};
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
    if (UltralyticsMetadata::of(*facts.model).task == "classify")
        recipe.preprocessing.fit = Fit::CentreCrop;
    const int most = isFloat(inputType) ? 1 : 255;
    recipe.preprocessing.scale = static_cast<float>(most) / 255;
    recipe.guess = {"the recipe is a guess: the image becomes {}×{}, with values from 0 to {}",
                    facts.input.height, facts.input.width, most};
    if (adoptOwnNormalising(*facts.model, recipe.preprocessing))
        recipe.guess = {
            "the recipe is a guess: the image becomes {}×{}, normalised as the model says",
            facts.input.height, facts.input.width};
    return recipe;
}

Result<Recipe> recipeFromShapes(const ModelFacts& facts, DataType inputType) {
    if (facts.outputs.size() == 1 && facts.input.layout == ImageLayout::ChannelsLast &&
        facts.outputs[0].tensor.shape == Shape{1, 1, kCocoKeyPoints, 3})
        return announcedGuess("movenet"); // It takes the levels as they are, in any type.
    const bool takesReals =
        isFloat(inputType) || PortCoding::of(*facts.model, facts.model->graph.inputs.front().name);
    if (facts.outputs.empty() || !takesReals || facts.input.channels != Image::kChannels ||
        UltralyticsMetadata::of(*facts.model).task == "classify")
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
    for (const std::string_view name : likelyRecipes(facts))
        if (Recipe recipe = TRY(announcedGuess(name)); makeDecoder(recipe, unprobed))
            return recipe;
    return genericRecipe(facts, inputType);
}

} // namespace

std::optional<Recipe> recipeSuggestedByNames(const Model& model) {
    const auto metadata = UltralyticsMetadata::of(model);
    const auto name = nameSuggestedByOutputs(model);
    if (!metadata.isExport && !name)
        return std::nullopt;
    Result<Recipe> recipe =
        metadata.isExport ? recipeOfExport(model, metadata) : announcedGuess(*name);
    return recipe ? std::optional(std::move(*recipe)) : std::nullopt;
}

Result<Recipe> guessRecipe(const ModelFacts& facts, DataType inputType) {
    std::optional<Recipe> named = recipeSuggestedByNames(*facts.model);
    if (named && !isFloat(inputType)) { // The graph does the normalising.
        named->preprocessing.scale = 1;
        named->preprocessing.mean.fill(0);
        named->preprocessing.deviation.fill(1);
    }
    // Boxes may yet turn out to be of a related format, which takes a run to tell.
    if (named && named->decoding.kind != ResultKind::Boxes)
        if (const Result<Decoder> decoder = makeDecoder(*named, facts); !decoder)
            return withStatisticsOnly(*named, contradictionOf(*named, decoder.error()));
    Recipe recipe = TRY(named ? Result<Recipe>(*named) : recipeFromShapes(facts, inputType));

    // Another tool's word for its task may be anything, but boxes that are wrong look right.
    const auto metadata = UltralyticsMetadata::of(*facts.model);
    if (recipe.decoding.kind == ResultKind::Boxes && !(metadata.task + metadata.head).empty())
        if (const auto known = ultralyticsRecipeName(metadata); !known)
            return withStatisticsOnly(recipe, known.error().message);
    adoptOwnNormalising(*facts.model, recipe.preprocessing);
    return recipe;
}

} // namespace arenascope
