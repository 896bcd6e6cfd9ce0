#pragma once

#include "engine/jobs/job.h"
#include "engine/score/comparison.h"

namespace arenascope {

/// A model at a setting, ready to be scored and timed.
struct Variant {
    std::shared_ptr<const Model> model;
    CompileOptions options;
    std::string recipe;  ///< As for `chooseRecipe`.
    NamedTensors inputs; ///< Of one sample, to time it on.
};

/// Photos or arrays for one model, on which others can be held to it.
class TestData {
public:
    /// A folder with .npz files and no photos gives arrays. `control` must outlive it.
    static Result<std::unique_ptr<TestData>>
    open(const std::shared_ptr<const Model>& model, const CompileOptions& options,
         const RecipeRequest& recipe, const DataRequest& data, const JobControl& control);
    virtual ~TestData() = default;

    virtual Index size() const = 0;
    virtual std::string pathOf(Index sample) const = 0;
    /// In the order of the model's inputs.
    virtual Result<std::vector<Tensor>> inputsOf(Index sample) = 0;
    /// Finds another model's inputs, and its recipe unless one was chosen.
    virtual Result<Variant> prepare(Variant other) = 0;
    /// A model that was made from ours takes our recipe and inputs.
    Variant derived(std::shared_ptr<const Model> model, CompileOptions options) const {
        return {std::move(model), std::move(options), own.recipe, own.inputs};
    }
    /// `samples` rise. The first standing is that of our own model.
    virtual Result<Standings> compare(std::span<const Variant> others,
                                      std::span<const Index> samples, WorkMeter& work,
                                      const StandingsListener& listener) = 0;

    /// A few, spread over all, in an order that depends only on their number.
    std::vector<Index> samplesToCalibrate() const;
    /// All the others, rising.
    std::vector<Index> samplesHeldOut() const;

    Variant own;
    ResultKind task = ResultKind::Statistics;
    bool isLabelled = false;
    std::string recipeName; ///< Empty for arrays.
    bool recipeIsGuess = false;
    std::vector<std::filesystem::path> files; ///< That it reads, besides the samples.

protected:
    /// Those of the first sample that `read` can read.
    Result<NamedTensors>
    firstInputs(const Model& model,
                const std::function<Result<std::vector<Tensor>>(Index)>& read) const;
};

Result<std::unique_ptr<TestData>> openPhotos(const Variant& own, const RecipeRequest& recipe,
                                             const DataRequest& data, const JobControl& control);
Result<std::unique_ptr<TestData>> openArrays(const Variant& own, const RecipeRequest& recipe,
                                             std::vector<std::string> files);

} // namespace arenascope
