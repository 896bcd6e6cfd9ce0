#include "engine/jobs/remote/packing.h"

#include "engine/formats/onnx/external_files.h"
#include "engine/jobs/inputs.h"
#include "engine/load/output_guard.h"
#ifdef ARENASCOPE_VISION
#include "engine/formats/config/config_file.h"
#include "engine/jobs/frames/frame_duty.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"
#endif

namespace arenascope {

Status RequestPacker::addModel(std::string& source, const Model& model,
                               [[maybe_unused]] bool takesPhotos) {
    if (source.starts_with("sample:"))
        return {};
    if (!model.missing.empty())
        return inFile<void>(source, Failure(model.missing.front()));
    if (model.file) {
        // By the names in the file, since those that were opened may be a download cache's.
        for (const std::string& location : TRY(onnx::externalFilesOf(*model.file))) {
            TRY(inFile(source, onnx::openExternalFile(source, location)));
            parcel_.add(std::filesystem::path(source).parent_path() / location);
        }
    } else {
        parcel_.add(graphFileOf(model));
        for (const auto& file : model.weightFiles)
            parcel_.add(file->path());
    }
#ifdef ARENASCOPE_VISION
    if (takesPhotos) {
        for (const std::filesystem::path& file : configFilesNear(source))
            parcel_.add(file);
        if (const auto beside = recipeFileBeside(model))
            TRY(addRecipe(*beside));
    }
#endif
    source = parcel_.add(source);
    return {};
}

Status RequestPacker::addModel(ModelRequest& request, const Model& model, bool takesPhotos) {
    if (!request.weights.params.empty())
        request.weights.params = parcel_.add(request.weights.params);
    return addModel(request.source, model, takesPhotos);
}

void RequestPacker::addInputs(InputFiles& inputs, const Model& model) {
    if (!inputs.image.empty())
        inputs.image = parcel_.add(inputs.image);
    for (std::string& text : inputs.arrays) {
        const std::string file = splitInput(text, model.graph).value;
        text.replace(text.size() - file.size(), file.size(), parcel_.add(file));
    }
}

#ifdef ARENASCOPE_VISION
Status RequestPacker::addFrames(std::string& source, std::string& recipe,
                                const JobControl& control) {
    if (source.empty())
        return {};
    for (const std::string& file : TRY(FrameFiles::of(source, control)).paths)
        parcel_.add(file);
    source = parcel_.nameOf(source);
    recipe = TRY(addRecipe(recipe));
    return {};
}

Result<std::string> RequestPacker::addRecipe(const std::string& choice) {
    if (choice.empty() || std::ranges::count(recipeNames(), choice) != 0)
        return choice;
    Recipe recipe = TRY(namedRecipe(choice));
    if (!isRecipeJson(choice))
        parcel_.add(choice);
    if (recipes_.insert(parcel_.nameOf(choice)).second && recipe.then) {
        SecondStage second = *recipe.then;
        TRY(addModel(second.model, *TRY(openModel(second.model)), true));
        TRY(addRecipe(second.recipe));
    }
    changePaths(recipe, [this](const std::string& file) { return parcel_.add(file); });
    return recipeJson(recipe, -1);
}
#else
Status RequestPacker::addFrames(std::string&, std::string&, const JobControl&) {
    return {};
}
#endif

} // namespace arenascope
