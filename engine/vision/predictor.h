#pragma once

#include "engine/runtime/executor.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/prediction.h"
#include "engine/vision/recipes/recipe.h"
#include "engine/vision/sources/frame_source.h"

namespace arenascope {

struct PredictorOptions {
    std::string recipe;               ///< As for `chooseRecipe`.
    std::filesystem::path labelsFile; ///< Empty for the `defaultLabels`.
    std::optional<int> topClasses;    ///< Overrides the recipe's.
};

/// Takes frames through a recipe and a model, in an Executor of its own.
/// One thread uses it at a time.
class Predictor {
public:
    static Result<Predictor> create(std::shared_ptr<const Program> program,
                                    const PredictorOptions& options = {});
    /// `labels` must be empty, or have one name for each class.
    static Result<Predictor> create(std::shared_ptr<const Program> program, Recipe recipe,
                                    Labels labels);
    Predictor(Predictor&&) noexcept;
    Predictor& operator=(Predictor&&) noexcept;
    ~Predictor();

    const Program& program() const;
    const Recipe& recipe() const;
    /// What the user should know before trusting a result: a guessed recipe, untrained weights.
    std::vector<Message> notices() const;

    /// Takes any number of frames, and runs as many at once as the Program was compiled for.
    /// Fails only if the model does, or if it is cancelled.
    Result<PredictedBatch> predict(std::span<const Frame> frames, const RunControl& control = {});

private:
    struct State;
    explicit Predictor(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace arenascope
