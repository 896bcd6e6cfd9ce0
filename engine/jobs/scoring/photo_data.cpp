#include "engine/jobs/scoring/load_predictor.h"
#include "engine/jobs/scoring/test_data.h"
#include "engine/vision/provenance.h"
#include "engine/vision/sources/image_file.h"
#include "engine/vision/stage.h"

namespace arenascope {
namespace {

Result<std::vector<Tensor>> inputsFor(const Predictor& predictor, const std::string& photo) {
    const Image image = TRY(readImage(photo));
    ModelRunner& runner = *predictor.stages().front()->runner;
    Preprocessor preprocessor = predictor.preprocessor();
    TRY(runner.resize(preprocessor.input(), preprocessor.sizeFor(image)));
    preprocessor.prepare(image, runner.inputRow(0));
    return runner.inputsOfFirstRow();
}

bool haveSamePortNames(const Model& a, const Model& b) {
    const auto same = [](const auto& first, const auto& second) {
        return std::ranges::equal(first, second, {}, &DeclaredTensor::name, &DeclaredTensor::name);
    };
    return same(a.graph.inputs, b.graph.inputs) && same(a.graph.outputs, b.graph.outputs);
}

class PhotoData final : public TestData {
public:
    PhotoData(Predictor predictor, Dataset dataset, RecipeRequest asked, const JobControl& control)
        : dataset_(std::move(dataset)), asked_(std::move(asked)), control_(control) {
        task = predictor.recipe().decoding.kind;
        isLabelled = dataset_.isLabelled;
        recipeName = predictor.recipe().name;
        recipeIsGuess = !predictor.recipe().guess.empty();
        files = filesOf(predictor);
        std::ranges::copy(dataset_.files, std::back_inserter(files));
        predictors_.push_back(std::move(predictor));
    }

    Status adopt(Variant variant) {
        own = TRY(completed(std::move(variant), predictors_.front()));
        return {};
    }

    Index size() const override { return std::ssize(dataset_.examples); }
    std::string pathOf(Index sample) const override { return dataset_.examples[sample].path; }
    Result<std::vector<Tensor>> inputsOf(Index sample) override {
        return inputsFor(predictors_.front(), pathOf(sample));
    }

    Result<Variant> prepare(Variant other) override {
        const std::shared_ptr<const Model>& model = other.model;
        const CompileOptions& options = other.options;
        // A variant of our model often lacks its config files, and a guess would spoil the
        // comparison.
        const bool mayBorrow = other.recipe.empty() && haveSamePortNames(*own.model, *model);
        Result<Predictor> predictor = loadPredictor(
            model, options, {.name = other.recipe, .labels = mayBorrow ? asked_.labels : ""}, {});
        // A model that a front has open has its own choices, so ours were not meant for it.
        const bool sharesOurChoice = !asked_.name.empty() && !control_.other;
        if (mayBorrow && (sharesOurChoice || !predictor || !predictor->recipe().guess.empty())) {
            if (Result<Predictor> borrowing =
                    loadPredictor(model, options, {.name = own.recipe}, {})) {
                predictor = std::move(borrowing);
                control_.announce(std::array{
                    Message("{} takes the recipe of {}", model->source, own.model->source)});
            }
        }
        if (!predictor)
            return Failure(predictor.error());
        for (const Message& notice : predictor->notices())
            control_.announce(std::array{Message("{}: {}", model->source, notice)});
        return completed(std::move(other), *predictor);
    }

    Result<Standings> compare(std::span<const Variant> others, std::span<const Index> samples,
                              WorkMeter& work, const StandingsListener& listener) override {
        Dataset part{.isLabelled = isLabelled, .faults = dataset_.faults};
        for (const Index sample : samples)
            part.examples.push_back(dataset_.examples[sample]);
        for (const Variant& other : others)
            predictors_.push_back(
                TRY(loadPredictor(other.model, other.options, {.name = other.recipe}, {})));
        Result<Standings> comparison = compareOnPhotos(predictors_, part, work, listener);
        predictors_.erase(predictors_.begin() + 1, predictors_.end());
        return comparison;
    }

private:
    Result<Variant> completed(Variant variant, const Predictor& predictor) const {
        variant.recipe = selfContainedRecipe(predictor);
        variant.inputs = TRY(firstInputs(
            *variant.model, [&](Index sample) { return inputsFor(predictor, pathOf(sample)); }));
        return variant;
    }

    Dataset dataset_;
    RecipeRequest asked_;
    const JobControl& control_;
    std::vector<Predictor> predictors_; ///< Our own, and during a comparison the others'.
};

} // namespace

Result<std::unique_ptr<TestData>> openPhotos(const Variant& own, const RecipeRequest& recipe,
                                             const DataRequest& data, const JobControl& control) {
    Predictor predictor = TRY(loadPredictor(own.model, own.options, recipe, control));
    if (Recipe first = predictor.recipe(); first.then) { // Only the first model is scored.
        first.then.reset();
        first.reference.clear();
        TRY(predictor.setRecipe(std::move(first)));
    }
    Dataset dataset =
        TRY(readDataset({data.path, data.imageFolder, data.maskFolder},
                        predictor.recipe().decoding.kind, labelsToMatch(predictor), control.stop));
    const auto isInSubfolder = [&](const Example& example) {
        return std::filesystem::path(example.path).lexically_relative(data.path).has_parent_path();
    };
    if (!dataset.isLabelled && predictor.recipe().decoding.kind == ResultKind::Classes &&
        std::ranges::any_of(dataset.examples, isInSubfolder))
        control.announce(std::array{Message("no subfolder is named after one of the model's "
                                            "classes, so the photos have no labels")});
    auto photos =
        std::make_unique<PhotoData>(std::move(predictor), std::move(dataset), recipe, control);
    TRY(inFile(data.path, photos->adopt(own)));
    return photos;
}

} // namespace arenascope
