#include "app/gui/live/prediction_loop.h"

#include "app/gui/live/pacer.h"
#include "app/gui/live/row_log.h"
#include "engine/core/resource_scope.h"
#include "engine/measure/control.h"
#include "engine/vision/sources/image_file.h"

namespace arenascope {
namespace {

std::string liveScopeName() {
    return QCoreApplication::translate("LivePage", "Live").toStdString();
}

} // namespace

PredictionLoop::PredictionLoop(Workers& workers, std::shared_ptr<const Program> program,
                               CompileOptions options, std::shared_ptr<PredictionMailbox> mailbox,
                               std::optional<Frame> shown, std::optional<RivalChoice> rival)
    : workers_(workers), mailbox_(std::move(mailbox)),
      recipes_(std::move(program), std::move(options), *mailbox_), rivalChoice_(std::move(rival)),
      presenter_(*mailbox_, scorer_, rival_, std::move(shown)) {}

void PredictionLoop::serve(const std::stop_token& stop) {
    if (!mailbox_->hasRequests())
        return;
    const ResourceScope scope(liveScopeName());
    if (const auto turn = workers_.gate.enter(ComputeGate::User::Live, stop))
        answer(false, stop);
}

void PredictionLoop::answer(bool framesFollow, const std::stop_token& stop) {
    mailbox_->serve([&](const PredictionRequests& requests) {
        if (predictor())
            presenter_.present(*predictor());
        const bool changed = requests.recipe && recipes_.changeRecipe(*requests.recipe);
        if (changed && rival_)
            rival_->follow(*predictor());
        if (requests.file)
            presenter_.keep(Frame{.source = *requests.file, .image = readImage(*requests.file)});
        if (predictor() && (requests.file || (changed && !framesFollow)))
            presenter_.predictAgain(*predictor(), stop);
    });
}

Status PredictionLoop::play(const std::string& source, const OpenSource& open,
                            const JobContext& context) {
    const ResourceScope scope(liveScopeName());
    // Listing a folder or starting a camera would disturb a measurement too.
    if (const auto turn = workers_.gate.enter(ComputeGate::User::Live, context.stop())) {
        if (rivalChoice_ && !rival_)
            rival_ = TRY(Rival::load(*rivalChoice_, context.stop()));
        answer(false, context.stop());
    } else {
        return cancelled();
    }
    if (!predictor())
        return Failure(predictor().error());
    const std::unique_ptr<FrameSource> frames = TRY(open(context.stop()));
    if (context.stop().stop_requested())
        return cancelled();
    begin(source, *frames, context.stop());
    Status ended = run(*frames, context);
    publishScore();
    presenter_.present(*predictor());
    return ended;
}

void PredictionLoop::publishScore() {
    mailbox_->publish(
        [score = scorer_.score()](PredictionUpdate& update) { update.score = score; });
}

void PredictionLoop::begin(const std::string& name, const FrameSource& source,
                           const std::stop_token& stop) {
    std::ignore = predictor()->setScoring(false);
    scorer_ = source.kind() == SourceKind::Folder ? FolderScorer(name, *predictor(), stop)
                                                  : FolderScorer();
    const bool goesOn = source_ == name && mailbox_->hasSeek();
    // A folder that starts again keeps its chosen image on show.
    const bool keeps = std::exchange(source_, name) == name && source.kind() == SourceKind::Folder;
    if (!keeps)
        presenter_.keep(std::nullopt);

    mailbox_->publish([&](PredictionUpdate& update) {
        update.start = {name,
                        source.kind(),
                        source.frameCount(),
                        source.framesPerSecond(),
                        predictor()->recipe().decoding.kind,
                        goesOn};
        update.rows.clear();
        update.marks.clear();
        update.score.reset();
        update.batches.clear();
        if (!keeps)
            update.shown.reset();
    });
}

Status PredictionLoop::run(FrameSource& source, const JobContext& context) {
    const std::stop_token& stop = context.stop();
    Feed feed(source, *predictor(), rival_);
    const double rate =
        source.kind() == SourceKind::Video ? source.framesPerSecond().value_or(0) : 0;
    Pacer pacer(workers_.gate, *mailbox_, rate, [&] {
        feed.rest();
        presenter_.present(*predictor());
    });
    const Index total = source.frameCount().value_or(0);

    for (;;) {
        ComputeGate::Turn turn = pacer.awaitTurn(stop);
        if (!turn)
            return cancelled();
        answer(isMoving(source.kind()) && !mailbox_->held(), stop);
        if (!pacer.advance())
            continue;
        PredictedBatch batch = TRY(nextBatch(feed, source.kind(), stop));
        turn.reset();
        if (batch.frames.empty())
            return {};
        if (total > 0)
            context.progress() = static_cast<float>(feed.position()) / static_cast<float>(total);
        deliver(std::move(batch), source.kind(), feed, pacer.takeWasIdle(), stop);
        if (!isMoving(source.kind()) && feed.position() == total)
            return {};
    }
}

Result<PredictedBatch> PredictionLoop::nextBatch(Feed& feed, SourceKind kind,
                                                 const std::stop_token& stop) {
    const RunControl control{stop, &workers_.currentStep};
    const std::optional<Index> sought = mailbox_->takeSeek();
    if (sought && kind == SourceKind::Video)
        TRY(feed.seek(*sought));
    Result<PredictedBatch> batch = feed.next(mailbox_->batch, control);
    // A recording of a loop would never end.
    if (batch && batch->frames.empty() && kind == SourceKind::Video && mailbox_->loops &&
        !mailbox_->recorder() && feed.seek(0))
        return feed.next(1, control);
    return batch;
}

void PredictionLoop::deliver(PredictedBatch batch, SourceKind kind, const Feed& feed,
                             bool afterPause, const std::stop_token& stop) {
    const BatchTimes times{steadyMilliseconds(), std::ssize(batch.frames), batch.images,
                           batch.crops,          feed.dropped(),           batch.seconds,
                           afterPause,           feed.position()};
    std::vector<SharedRow> rows;
    rows.reserve(batch.frames.size());
    PhotoMarks marks;
    for (std::size_t i = 0; i < batch.frames.size(); ++i) {
        rows.push_back(rowToKeep(batch.frames[i], kind, batch.predictions[i]));
        if (const auto mark = scorer_.add(batch.frames[i], batch.predictions[i]))
            marks.emplace(batch.frames[i].source, *mark);
    }
    mailbox_->publish([&](PredictionUpdate& update) {
        std::ranges::move(rows, std::back_inserter(update.rows));
        update.marks.merge(marks);
        update.batches.push_back(times);
    });
    if (kind == SourceKind::Folder) {
        scoreThrottle_.nowAndThen([this] { publishScore(); });
        return;
    }

    Frame& frame = batch.frames.back();
    Result<Prediction>& prediction = batch.predictions.back();
    if (const auto recorder = mailbox_->recorder(); recorder && frame.image)
        recorder->add({*frame.image, prediction.value_or(Prediction()), frame.arrived, afterPause,
                       rival_ && prediction
                           ? rival_->sidesOf(*predictor(), *prediction, *frame.image)
                           : std::vector<Overlay>()},
                      stop);
    presenter_.keep(std::move(frame), std::move(prediction));
    if (mailbox_->wantsPicture())
        presenter_.present(*predictor());
}

} // namespace arenascope
