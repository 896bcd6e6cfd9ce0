#include "engine/vision/pipeline.h"

#include "engine/core/resource_scope.h"

namespace arenascope {

Pipeline::Pipeline(FrameSource& source, Predictor& predictor, const PipelineOptions& options)
    : source_(source), predictor_(predictor), options_(options), live_(isLive(source.kind())),
      preprocessor_(predictor.preprocessor()), keepImages_(needsImages()) {}

Result<std::unique_ptr<Pipeline>> Pipeline::start(FrameSource& source, Predictor& predictor,
                                                  const PipelineOptions& options) {
    std::unique_ptr<Pipeline> pipeline(new Pipeline(source, predictor, options));
    // One batch runs while the next is prepared. A live source has one frame waiting as well.
    const Index slots =
        pipeline->live_ ? 3 : options.batch + std::max<Index>(options.batch, options.loaders);
    const Index loaders = isMoving(source.kind()) ? 1 : options.loaders;
    // Finding the end takes a slot too.
    const Index most = isMoving(source.kind()) ? slots : source.frameCount().value_or(slots) + 1;
    {
        const ResourceScope scope(predictor.program().source, Message("prepared frames"));
        for (Index slot = 0; slot < std::min(slots, most); ++slot) {
            Tensor input = TRY(Tensor::zeros(predictor.program().inputs.front().type.dtype,
                                             {predictor.preprocessor().input().elements()}));
            pipeline->free_.push_back(&pipeline->slots_.emplace_back(Slot{{.input = input}}));
        }
    }
    for (Index loader = 0; loader < std::min(loaders, most); ++loader)
        pipeline->loaders_.emplace_back(
            [self = pipeline.get()](const std::stop_token& stop) { self->load(stop); });
    return pipeline;
}

Pipeline::~Pipeline() {
    // All at once: one may be waiting for another to leave the source.
    for (std::jthread& loader : loaders_)
        loader.request_stop();
}

bool Pipeline::needsImages() const {
    // Only a file can be read again, if the recipe changes.
    return options_.keepImages || isMoving(source_.kind()) || predictor_.secondProgram() != nullptr;
}

Pipeline::Slot* Pipeline::takeFrame(const std::stop_token& stop) {
    const std::scoped_lock turn(taking_);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return ended_ || (!resting_ && !free_.empty()); });
    if (ended_ || stop.stop_requested())
        return nullptr;
    Slot* slot = free_.back();
    free_.pop_back();

    lock.unlock();
    Result<std::optional<Frame>> frame = source_.take(stop);
    lock.lock();
    if (!frame || !*frame) {
        ended_ = frame ? Status() : Failure(frame.error());
        changed_.notify_all();
        return nullptr;
    }
    slot->prepared.frame = std::move(**frame);
    slot->ready = false;
    queue_.push_back(slot);
    return slot;
}

void Pipeline::load(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    Preprocessor preprocessor = preprocessor_;
    int recipe = recipe_;
    lock.unlock();
    while (Slot* slot = takeFrame(stop)) {
        lock.lock();
        if (std::exchange(recipe, recipe_) != recipe_)
            preprocessor = preprocessor_;
        const bool keepImage = keepImages_;
        lock.unlock();

        source_.load(slot->prepared.frame);
        slot->prepared.prepare(preprocessor);
        if (Result<Image>& image = slot->prepared.frame.image; image && !keepImage)
            image->pixels.reset();

        lock.lock();
        slot->recipe = recipe;
        slot->ready = true;
        if (live_)
            discardAllBut(resting_ ? 0 : 1);
        lock.unlock();
        changed_.notify_all();
    }
}

void Pipeline::discardAllBut(std::size_t kept) {
    for (; queue_.size() > kept && queue_.front()->ready; queue_.pop_front()) {
        queue_.front()->prepared.frame = {};
        free_.push_back(queue_.front());
    }
}

void Pipeline::followRecipe() {
    const std::scoped_lock lock(mutex_);
    if (preprocessor_.steps() == predictor_.preprocessor().steps() && keepImages_ == needsImages())
        return;
    preprocessor_ = predictor_.preprocessor();
    keepImages_ = needsImages();
    ++recipe_;
}

std::vector<Pipeline::Slot*> Pipeline::awaitFrames(Index most, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (std::exchange(resting_, false))
        changed_.notify_all();
    const auto end = [&] { return queue_.begin() + std::min(most, std::ssize(queue_)); };
    changed_.wait(lock, stop, [&] {
        return (ended_ || std::ssize(queue_) >= most) &&
               std::all_of(queue_.begin(), end(), std::mem_fn(&Slot::ready));
    });
    if (stop.stop_requested())
        return {};
    std::vector<Slot*> taken(queue_.begin(), end());
    queue_.erase(queue_.begin(), end());
    return taken;
}

Result<PredictedBatch> Pipeline::next(Index most, const RunControl& control) {
    followRecipe();
    const std::vector<Slot*> taken =
        awaitFrames(live_ ? 1 : std::clamp<Index>(most, 1, options_.batch), control.stop);
    if (taken.empty()) {
        const std::scoped_lock lock(mutex_);
        TRY(control.stop.stop_requested() ? cancelled() : *ended_);
        return PredictedBatch();
    }

    std::vector<PreparedFrame*> frames;
    for (Slot* slot : taken) {
        PreparedFrame& prepared = *frames.emplace_back(&slot->prepared);
        if (slot->recipe != recipe_) {
            Preprocessor preprocessor = predictor_.preprocessor();
            source_.load(prepared.frame);
            prepared.prepare(preprocessor);
        }
        if (live_ && lastIndex_)
            dropped_ += prepared.frame.index - *lastIndex_ - 1;
        lastIndex_ = prepared.frame.index;
    }
    Result<PredictedBatch> batch = predictor_.predictPrepared(frames, control);
    {
        const std::scoped_lock lock(mutex_);
        free_.insert(free_.end(), taken.begin(), taken.end());
    }
    changed_.notify_all();
    return batch;
}

void Pipeline::rest() {
    const std::scoped_lock lock(mutex_);
    resting_ = true;
    lastIndex_.reset();
    if (live_)
        discardAllBut(0);
}

} // namespace arenascope
