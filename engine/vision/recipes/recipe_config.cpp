#include "engine/vision/recipes/recipe_config.h"

#include "engine/core/json_integers.h"
#include "engine/formats/config/config_file.h"
#include "engine/vision/labels/label_formats.h"
#include "engine/vision/recipes/config_steps.h"
#include "engine/vision/recipes/recipe_guess.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

/// By how transformers' own post-processing reads the scores of each type of detector.
std::optional<std::string_view> detectorRecipe(std::string_view modelType) {
    constexpr std::array kWithSoftmax{"detr", "table-transformer", "yolos"};
    constexpr std::array kWithSigmoid{"conditional_detr", "d_fine",  "dab-detr",  "deformable_detr",
                                      "lw_detr",          "rt_detr", "rt_detr_v2"};
    if (std::ranges::count(kWithSoftmax, modelType) > 0)
        return "detr";
    if (std::ranges::count(kWithSigmoid, modelType) > 0)
        return "rtdetr";
    return std::nullopt;
}

Status adoptSteps(ConfiguredSteps configured, const ConfigFile& file, RecipeConfig& config) {
    TRY(checkRecipe({.preprocessing = configured.steps}));
    config.file = file.path;
    config.preprocessing = configured.steps;
    config.unfollowed = std::move(configured.unfollowed);
    return {};
}

Status readTimmConfig(const ConfigFile& file, RecipeConfig& config) {
    const nlohmann::json& values = file.values;
    // Older files have these keys at the top.
    const nlohmann::json& steps =
        values.contains("pretrained_cfg") ? values["pretrained_cfg"] : values;
    if (steps.contains("input_size"))
        TRY(adoptSteps(stepsOfTimm(steps), file, config));
    if (const auto classes = integerFrom<Index>(values.at("num_classes")); classes > 0) {
        config.decoding = Decoding{ResultKind::Classes};
        config.classes = classes;
    }
    config.classNames = values.value("label_names", std::vector<std::string>());
    if (values.contains("label_descriptions") && values["label_descriptions"].is_object())
        for (std::string& name : config.classNames)
            name = values["label_descriptions"].value(name, name);
    return {};
}

Status readTransformersConfig(const ConfigFile& file, RecipeConfig& config) {
    const nlohmann::json& values = file.values;
    if (values.contains("id2label")) {
        for (Label& label : TRY(labelsFromJson(values["id2label"].dump())))
            config.classNames.push_back(std::move(label.name));
        config.classes = values["id2label"].size();
    }
    const std::string architecture = values.value("/architectures/0"_json_pointer, "");
    const auto is = [&](const char* task) { return architecture.find(task) != std::string::npos; };
    if (is("ForImageClassification")) {
        config.decoding = Decoding{ResultKind::Classes};
        if (values.value("problem_type", "") == "multi_label_classification")
            config.decoding->activation = ScoreActivation::Sigmoid;
    } else if (is("ForSemanticSegmentation")) {
        config.decoding = Decoding{ResultKind::Mask};
    } else if (is("ForDepthEstimation")) {
        config.decoding = Decoding{ResultKind::Depth};
    } else if (const auto name = detectorRecipe(values.value("model_type", ""))) {
        config.decoding = TRY(builtInRecipe(*name)).decoding;
    }
    return {};
}

/// Gives the JSON library's complaints about a value's type as errors in `file`.
Status reading(const ConfigFile& file, const std::function<Status()>& read) {
    try {
        return inFile(file.path.native(), read());
    } catch (const nlohmann::json::exception& fault) {
        return inFile(file.path.native(),
                      Status(invalid("a value is missing or of the wrong kind: {}", fault.what())));
    }
}

/// Without this, the files may be those of another model in the same folder.
bool hasTransformersInput(const Model& model) {
    return !model.graph.inputs.empty() && model.graph.inputs.front().name == "pixel_values";
}

ConfigFolders foldersFor(const Model& model) {
    std::error_code ignored;
    const auto folder =
        std::filesystem::absolute(model.source, ignored).lexically_normal().parent_path();
    return hasTransformersInput(model) || folder.filename().native().starts_with("onnx")
               ? ConfigFolders::OwnAndAbove
               : ConfigFolders::Own;
}

bool outputsAgree(const RecipeConfig& config, const ModelFacts& facts) {
    if (!config.decoding)
        return true;
    if (facts.outputs.empty())
        return false;
    const Output& first = facts.outputs.front();
    switch (config.decoding->kind) {
    case ResultKind::Classes:
        return facts.outputs.size() == 1 && first.isVector() &&
               first.elements() == config.classes.value_or(first.elements());
    case ResultKind::Boxes: {
        const auto hasColumns = [&](Index columns) {
            return std::ranges::any_of(facts.outputs, [&](const Output& output) {
                return output.table().value_or(Table()).columns == columns;
            });
        };
        // "No object" has no label.
        const Index classes = config.classes.value_or(4);
        return facts.outputs.size() > 1 && hasColumns(4) &&
               (hasColumns(classes) || hasColumns(classes + 1));
    }
    default: {
        const auto grid = first.grid(facts.input);
        return grid && grid->channels == (config.decoding->kind == ResultKind::Depth
                                              ? 1
                                              : config.classes.value_or(grid->channels));
    }
    }
}

} // namespace

Result<RecipeConfig> RecipeConfig::of(const Model& model) {
    RecipeConfig config;
    const std::optional<Recipe> named = recipeSuggestedByNames(model);
    const bool isDetr = named && (named->name == "detr" || named->name == "rtdetr");
    if (model.metadata.contains("task") || (named && !isDetr))
        return config;
    const ConfigFolders folders = foldersFor(model);
    std::string modelType;
    if (const auto file = TRY(readModelConfig(model.source, folders))) {
        TRY(reading(*file, [&] {
            modelType = file->values.value("model_type", "");
            return file->values.contains("architecture") ? readTimmConfig(*file, config)
                                                         : readTransformersConfig(*file, config);
        }));
    }
    if (config.preprocessing)
        return config;
    if (const auto file = TRY(readPreprocessorConfig(model.source, folders))) {
        TRY(reading(*file, [&] {
            return adoptSteps(stepsOfTransformers(file->values, modelType), *file, config);
        }));
    }
    // A model that was not made for any shape of image would fail on most.
    const bool flexible = config.preprocessing && config.preprocessing->fit == Fit::Flexible;
    return flexible && !isDetr && !hasTransformersInput(model) ? RecipeConfig() : config;
}

Recipe RecipeConfig::over(Recipe guess, const ModelFacts& facts) const {
    const bool agrees = outputsAgree(*this, facts);
    const bool isOwn = hasTransformersInput(*facts.model);
    const bool looksLikeAnother = !decoding && guess.decoding.kind != ResultKind::Classes &&
                                  guess.name != "generic" &&
                                  guess.name.find("detr") == std::string::npos;
    // An export without its head disagrees, and still takes the same images.
    if (!isOwn && (!agrees || looksLikeAnother))
        return guess;

    Recipe recipe = std::move(guess);
    if (agrees) {
        recipe.decoding = decoding.value_or(recipe.decoding);
        recipe.classNames = classNames.empty() ? recipe.classNames : classNames;
    }
    if (preprocessing) {
        recipe.name = file;
        recipe.preprocessing = *preprocessing;
        recipe.guess = {};
        if (!unfollowed.empty())
            recipe.guess = {"the recipe only comes close to what {} says under {}",
                            file.filename().native(), unfollowed};
        else if (!agrees || !decoding)
            recipe.guess = {"the images are prepared as {} says, and the rest of the recipe is a "
                            "guess",
                            file.filename().native()};
        else if (!isOwn && file.filename() != "config.json")
            recipe.guess = {"the recipe is from {}, which is taken to be about this model",
                            file.native()};
    }
    return recipe;
}

} // namespace arenascope
