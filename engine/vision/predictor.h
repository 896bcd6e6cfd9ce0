#pragma once

#include "engine/compile/compile.h"
#include "engine/execute/run_control.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/prediction.h"
#include "engine/vision/preprocess.h"
#include "engine/vision/sources/frame_source.h"

namespace arenascope {

struct Stage;

/// What the stages took for a whole batch. The first two may have run on other threads.
struct StageSeconds {
    double decode = 0;
    double prepare = 0;
    double infer = 0;
    double interpret = 0;
    double second = 0; ///< Cropping, the second model, and its decoding.

    double total() const { return decode + prepare + infer + interpret + second; }
    StageSeconds& operator+=(const StageSeconds& more);
};

struct PredictedBatch {
    std::vector<Frame> frames;
    /// One for each frame. A frame with no image keeps its error here.
    std::vector<Result<Prediction>> predictions;
    Index images = 0; ///< The frames that reached the model.
    Index crops = 0;  ///< The batch that the second model got.
    StageSeconds seconds;
    std::optional<std::uint64_t> heapCalls; ///< Inside the models' runs; null if none are tracked.
};

/// A frame that is ready for the model.
struct PreparedFrame {
    Frame frame;
    Tensor input;
    Placement placement;
    double seconds = 0;

    /// Does nothing for a frame with no image.
    void prepare(Preprocessor& preprocessor);
};

/// Takes frames through a recipe and its models, in Executors of its own.
/// One thread uses it at a time.
class Predictor {
public:
    /// A second model is compiled with the back end, threads and limits of `options`.
    static Result<Predictor> create(std::shared_ptr<const Program> program, Recipe recipe,
                                    const CompileOptions& options = {});
    Predictor(Predictor&&) noexcept;
    Predictor& operator=(Predictor&&) noexcept;
    ~Predictor();

    /// Keeps the Executors, and the second model unless it names another: quick enough for a
    /// slider. A failure changes nothing.
    Status setRecipe(Recipe recipe);

    /// Whether predictions come with `forScoring`, until the recipe changes.
    Status setScoring(bool scores);

    const Program& program() const;
    const Recipe& recipe() const;
    const Labels& labels() const;
    const Preprocessor& preprocessor() const;
    /// Null without a second model.
    const Program* secondProgram() const;
    /// Each model with its recipe and labels, the first one first.
    std::vector<const Stage*> stages() const;
    /// What the user should know before trusting a result: a guessed recipe, untrained weights.
    std::vector<Message> notices() const;
    std::vector<Message> secondNotices() const;

    /// Takes any number of frames, and runs as many at once as the Program was compiled for.
    /// Fails only if a model does, or if it is cancelled.
    Result<PredictedBatch> predict(std::span<const Frame> frames, const RunControl& control = {});
    /// The same for frames that copies of `preprocessor()` have prepared. It takes the frames.
    Result<PredictedBatch> predictPrepared(std::span<PreparedFrame* const> frames,
                                           const RunControl& control = {});

    /// The input tensor of the last image that was predicted, turned back into a picture.
    Image lastInput() const;

private:
    struct State;
    explicit Predictor(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace arenascope
