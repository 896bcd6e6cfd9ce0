#include "app/cli/predict/recipe_flags.h"

#include "app/cli/terminal.h"
#include "app/user_text/values.h"
#include "engine/vision/provenance.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope::cli {

constexpr Index kMostTopClasses = 100'000;

std::vector<Flag> RecipeFlags::flags() {
    return {
        {"--recipe", "NAME|FILE",
         "What happens before and after the model: " + toText(recipeNames()), into(recipe_)},
        {"--labels", "FILE",
         "The classes' names: text, a synset file, JSON, or " + toText(labelSetNames()),
         into(labels_)},
        {"--top", "N", "How many classes to list for each image",
         into(top_, [](auto& text) { return parseCountUpTo(text, kMostTopClasses); })},
        {"--threshold", "SCORE", "Keep the boxes that score above this, such as 0.5",
         into(threshold_, parseFraction)},
        {"--then", "MODEL", "A second model, which takes the crop of each box", into(then_)},
        {"--reference", "PHOTO", "Compare each embedding with this photo's", into(reference_)},
    };
}

std::vector<std::filesystem::path> RecipeFlags::files(const Predictor& predictor) const {
    std::vector<std::filesystem::path> files = filesOf(predictor);
    files.emplace_back(recipe_);
    return files;
}

Result<Recipe> RecipeFlags::recipeFor(const Program& program) const {
    Recipe recipe = TRY(chooseRecipe(program, recipe_));
    recipe.decoding.top = top_.value_or(recipe.decoding.top);
    recipe.decoding.threshold = threshold_.value_or(recipe.decoding.threshold);
    if (!labels_.empty()) {
        std::error_code ignored;
        const bool hidesSet = std::ranges::count(labelSetNames(), labels_) > 0 &&
                              std::filesystem::is_regular_file(labels_, ignored);
        recipe.labels = hidesSet ? "./" + labels_ : labels_;
        recipe.classNames.clear();
    }
    if (!then_.empty())
        recipe.then = SecondStage{then_};
    if (!reference_.empty())
        recipe.reference = reference_;
    return recipe;
}

Result<Predictor> RecipeFlags::load(const CommonFlags& common, Index usualBatch) const {
    const auto model = TRY(common.open());
    CompileOptions options = common.compile;
    options.shapes = TRY(withRecipeSize(*model, recipe_, options.shapes));

    Result<std::shared_ptr<const Program>> program = cancelled();
    if (const auto shapes = resolveInputShapes(*model, options.shapes);
        usualBatch > 1 && !options.maxBatch && shapes && shapes->chosenBatch.value_or(1) == 1) {
        CompileOptions batched = options;
        batched.maxBatch = usualBatch;
        program = compile(model, batched);
    }
    if (!program)
        program = TRY(compile(model, options));
    printNotices((*program)->notices);

    Recipe recipe = TRY(recipeFor(**program));
    Predictor predictor = TRY(Predictor::create(*program, std::move(recipe), options));
    printNotices(predictor.notices());
    if (const Program* second = predictor.secondProgram())
        printNotices(second->notices);
    printNotices(predictor.secondNotices());
    return predictor;
}

} // namespace arenascope::cli
