#pragma once

#include "engine/vision/predictor.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace arenascope {

struct PipelineOptions {
    Index batch = 1; ///< The largest that `next` will be asked for. A live source gives 1.
    int loaders = 1; ///< Threads that decode and prepare.
    /// Whether results come with their frames' pixels, which otherwise go as early as they can.
    bool keepImages = true;
};

/// Reads and prepares the coming frames on threads of its own, into a fixed set of tensors, while
/// the caller's thread runs the model. Frames come in order. Of a live source, only the newest
/// waits. One thread uses it at a time.
class Pipeline {
public:
    /// The source and the predictor must outlive it. The predictor's recipe may change meanwhile.
    static Result<std::unique_ptr<Pipeline>> start(FrameSource& source, Predictor& predictor,
                                                   const PipelineOptions& options);
    ~Pipeline();

    /// The results of the next `most` frames: fewer at the end, and none after it. The source's
    /// error comes after every frame that it gave.
    Result<PredictedBatch> next(Index most, const RunControl& control = {});

    /// Leaves the processor alone until the next call of `next`. What a live source gives
    /// meanwhile does not count as dropped.
    void rest();

    /// The frames of a live source that the model was too slow for.
    Index dropped() const { return dropped_; }

private:
    struct Slot {
        PreparedFrame prepared;
        int recipe = 0; ///< The `recipe_` with which it was prepared.
        bool ready = false;
    };

    Pipeline(FrameSource& source, Predictor& predictor, const PipelineOptions& options);

    void load(const std::stop_token& stop);
    Slot* takeFrame(const std::stop_token& stop);
    void followRecipe();
    std::vector<Slot*> awaitFrames(Index most, const std::stop_token& stop);
    void discardAllBut(std::size_t kept);
    bool needsImages() const;

    FrameSource& source_;
    Predictor& predictor_;
    const PipelineOptions options_;
    const bool live_;
    Index dropped_ = 0;
    std::optional<Index> lastIndex_;

    std::mutex taking_; ///< Held from a frame's leaving the source to its joining the queue.
    std::mutex mutex_;  ///< For all that follows.
    std::condition_variable_any changed_;
    Preprocessor preprocessor_;
    int recipe_ = 0; ///< Counts the changes of `preprocessor_`.
    bool keepImages_;
    std::deque<Slot> slots_;
    std::vector<Slot*> free_;
    std::deque<Slot*> queue_;
    bool resting_ = false;
    std::optional<Status> ended_;
    std::vector<std::jthread> loaders_;
};

} // namespace arenascope
