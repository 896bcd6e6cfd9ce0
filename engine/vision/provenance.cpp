#include "engine/vision/provenance.h"

#include "engine/core/file_hash.h"
#include "engine/load/output_guard.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/stage.h"

#include <nlohmann/json.hpp>

// Files of rows hold these digests, and cannot be resumed once the way to them changes.

namespace arenascope {
namespace {

std::string shortDigestOf(const nlohmann::json& facts) {
    constexpr std::size_t kDigits = 16;
    return sha256OfBytes(facts.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace))
        .substr(0, kDigits);
}

Result<nlohmann::json> modelFacts(const Model& model) {
    const std::optional<std::string> graph =
        model.file ? sha256OfFiles({&model.file, 1})
                   : sha256Of(graphFileOf(model)).value_or(model.source);
    const std::optional<std::string> weights =
        model.weightFiles.empty() ? "" : sha256OfFiles(model.weightFiles);
    if (!graph || !weights)
        return inFile<nlohmann::json>(model.source,
                                      systemFailure("the model has changed since it was opened"));
    return nlohmann::json::array({*graph, *weights});
}

nlohmann::json recipeFacts(const Stage& stage) {
    nlohmann::json facts = nlohmann::json::parse(recipeJson(stage.recipe));
    // What they name counts, and not how it is named.
    for (const char* key : {"version", "labels", "class_names", "reference"})
        facts.erase(key);
    if (stage.recipe.then)
        for (const char* key : {"model", "recipe"})
            facts["then"].erase(key);
    for (const Label& label : stage.labels)
        facts["labels"].push_back(label.name);
    if (!stage.recipe.reference.empty())
        facts["reference"] = sha256Of(stage.recipe.reference).value_or("");
    const ImageInput& input = stage.preprocessor.input();
    facts["preprocessing"]["size"] = {input.height, input.width};
    return facts;
}

} // namespace

Result<Provenance> Provenance::of(const Predictor& predictor) {
    nlohmann::json models;
    nlohmann::json recipes;
    for (const Stage* stage : predictor.stages()) {
        models.push_back(TRY(modelFacts(*stage->runner->program().model)));
        recipes.push_back(recipeFacts(*stage));
    }
    return Provenance{shortDigestOf(models), shortDigestOf(recipes)};
}

std::vector<std::filesystem::path> filesOf(const Predictor& predictor) {
    std::vector<std::filesystem::path> files;
    for (const Stage* stage : predictor.stages()) {
        std::ranges::move(filesOf(*stage->runner->program().model), std::back_inserter(files));
        files.insert(files.end(), {stage->recipe.labels, stage->recipe.reference});
    }
    return files;
}

} // namespace arenascope
