#pragma once

#include "app/gui/live/folder_scorer.h"
#include "app/gui/live/recorder.h"
#include "engine/prediction_rows/csv_layout.h"
#include "widgets/overlay.h"

namespace arenascope {

using SharedRow = std::shared_ptr<const Row>;

struct RecipeInUse {
    std::string choice; ///< As for `chooseRecipe`.
    Recipe recipe;
    ShapeChoices secondShapes; ///< The sizes that the second model runs at.
    std::vector<Message> notices;
    std::vector<Message> secondNotices;
    std::vector<Message> secondCompileNotices;
    CsvLayout layout;
    QString inputCaption;
    std::array<Index, 2> inputSize{}; ///< The height and the width that the model is given.
    bool sizeIsOpen = false;          ///< Whether a recipe has a say in them.
    bool replacesAnother = false;
    std::vector<std::filesystem::path> files; ///< Those that it reads.
};

struct RecipeVerdict {
    std::string asked;
    std::optional<Error> refusal;
};

/// What is known once a source is open and the model can take its frames.
struct SourceInfo {
    std::string source;
    SourceKind kind = SourceKind::Folder;
    std::optional<Index> frames;
    std::optional<double> framesPerSecond;
    ResultKind result = ResultKind::Statistics;
    bool goesOn = false; ///< A video that had ended is taken up again, and its rows stay.
};

struct BatchTimes {
    double finishedMs = 0; ///< On the steady clock.
    Index frames = 0;
    Index images = 0; ///< The frames that reached the model.
    Index crops = 0;
    Index dropped = 0; ///< Since the source was opened.
    StageSeconds seconds;
    bool afterPause = false;
    Index position = 0; ///< How far into the source it has come.
};

/// One frame, ready to be drawn.
struct ShownFrame {
    Frame frame;
    Result<Prediction> prediction;
    ResultKind kind = ResultKind::Statistics;
    QImage picture; ///< No larger than a screen needs; null if the frame could not be read.
    Overlay overlay;
    std::optional<Overlay> beside; ///< A rival's, for the same frame.
    QImage input;
    bool repeated = false; ///< It was predicted on request, and not as the source's next frame.

    std::vector<Overlay> sides() const {
        return beside ? std::vector{overlay, *beside} : std::vector{overlay};
    }
};

/// All that has happened since the window last looked.
struct PredictionUpdate {
    std::optional<RecipeInUse> recipe;
    std::optional<RecipeVerdict> verdict;
    std::optional<SourceInfo> start; ///< The members below are of this source.
    std::vector<SharedRow> rows;
    PhotoMarks marks;
    std::optional<FolderScore> score;
    std::vector<BatchTimes> batches;
    std::optional<ShownFrame> shown;
};

/// What the window asks for besides the next frames. The newest of each kind wins.
struct PredictionRequests {
    std::optional<std::string> recipe;
    std::optional<std::string> file; ///< An image to show.

    bool any() const { return recipe || file; }
};

/// All that the window and the Live thread share. However fast the model is, the window never
/// waits for it, and only the newest picture is kept.
class PredictionMailbox {
public:
    /// `onUpdate` is called on the Live thread, once until the update is taken.
    explicit PredictionMailbox(std::function<void()> onUpdate) : onUpdate_(std::move(onUpdate)) {}

    std::atomic<Index> batch{1};    ///< How many images of a folder go through at once.
    std::atomic<bool> loops{false}; ///< A video starts again at its end.

    // For the window.
    void request(const PredictionRequests& requests);
    void setPaused(bool paused);
    /// Lets one more batch through a pause.
    void step();
    /// That frame of a video comes next, even through a pause.
    void seek(Index frame);
    void setRecorder(std::shared_ptr<Recorder> recorder);
    /// Null if nothing has happened.
    std::optional<PredictionUpdate> take();
    /// Whether every request has been answered, and every update taken.
    bool settled() const;

    // For the Live thread.
    void publish(const std::function<void(PredictionUpdate&)>& add);
    /// Whether the window has taken the last picture.
    bool wantsPicture() const;
    bool hasRequests() const;
    void serve(const std::function<void(const PredictionRequests&)>& answer);
    std::shared_ptr<Recorder> recorder() const;
    std::optional<Index> takeSeek();
    bool hasSeek() const;
    /// Whether it is paused, with no step to take.
    bool held() const;
    /// Whether a batch may go now. It uses up a step.
    bool mayAdvance();
    /// Both also return at a request.
    void waitWhileHeld(const std::stop_token& stop);
    void waitUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

private:
    const std::function<void()> onUpdate_;
    mutable std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<PredictionUpdate> update_;
    PredictionRequests requests_;
    std::shared_ptr<Recorder> recorder_;
    bool serving_ = false;
    bool paused_ = false;
    int steps_ = 0;
    std::optional<Index> seek_;
};

} // namespace arenascope
