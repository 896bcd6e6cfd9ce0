#include "app/gui/live/feed.h"

#include "engine/core/system.h"

namespace arenascope {

Feed::Feed(FrameSource& source, Predictor& predictor, std::optional<Rival>& rival)
    : source_(source), predictor_(predictor),
      rival_(rival && source.kind() != SourceKind::Folder ? &*rival : nullptr) {}

Result<PredictedBatch> Feed::next(Index most, const RunControl& control) {
    const bool folder = source_.kind() == SourceKind::Folder;
    if (rival_ == nullptr && !pipeline_) {
        const PipelineOptions options{.batch = folder ? predictor_.program().maxBatch : 1,
                                      .loaders = folder ? usableCores() : 1,
                                      .keepImages = !folder};
        pipeline_ = TRY(Pipeline::start(source_, predictor_, options));
    }
    PredictedBatch batch = TRY(pipeline_ ? pipeline_->next(most, control) : nextBeside(control));
    position_ += std::ssize(batch.frames);
    return batch;
}

Result<PredictedBatch> Feed::nextBeside(const RunControl& control) {
    std::optional<Frame> frame = TRY(source_.take(control.stop));
    if (!frame)
        return PredictedBatch();
    source_.load(*frame);
    if (const auto last = std::exchange(lastIndex_, frame->index); last && isLive(source_.kind()))
        dropped_ += frame->index - *last - 1;
    return rival_->predictWith(predictor_, *frame, control);
}

Status Feed::seek(Index frame) {
    pipeline_.reset();
    position_ = frame;
    return source_.seek(frame);
}

void Feed::rest() {
    lastIndex_.reset();
    if (pipeline_)
        pipeline_->rest();
}

} // namespace arenascope
