#include "app/gui/live/live_runner.h"

#include "app/gui/live/pictures.h"
#include "app/gui/live/prediction_overlay.h"
#include "app/gui/live/result_text.h"
#include "app/gui/live/row_log.h"
#include "engine/core/resource_scope.h"
#include "engine/core/system.h"
#include "engine/measure/control.h"
#include "engine/vision/provenance.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/sources/image_file.h"

namespace arenascope {
namespace {

std::string liveScopeName() {
    return QCoreApplication::translate("LivePage", "Live").toStdString();
}

RecipeInUse describeRecipe(const std::string& choice, const Predictor& predictor) {
    RecipeInUse inUse{.choice = choice,
                      .recipe = predictor.recipe(),
                      .notices = predictor.notices(),
                      .layout = CsvLayout(predictor),
                      .inputCaption = ResultText::inputCaption(predictor.preprocessor())};
    inUse.files = filesOf(predictor);
    inUse.inputSize = {predictor.preprocessor().input().height,
                       predictor.preprocessor().input().width};
    const Result<InputShapes> declared = resolveInputShapes(*predictor.program().model, {});
    inUse.sizeIsOpen = declared && !declared->usualSizes().empty();
    if (const Program* second = predictor.secondProgram()) {
        inUse.secondShapes =
            withRecipeSize(*second->model, inUse.recipe.then->recipe, {}).value_or(ShapeChoices());
        inUse.secondNotices = predictor.secondNotices();
        inUse.secondCompileNotices = second->notices;
    }
    return inUse;
}

} // namespace

LiveRunner::LiveRunner(Engine& engine, std::shared_ptr<const Program> program,
                       CompileOptions options, std::shared_ptr<LiveFeed> feed,
                       std::optional<Frame> shown)
    : engine_(engine), program_(std::move(program)), options_(std::move(options)),
      feed_(std::move(feed)), kept_(std::move(shown)) {}

void LiveRunner::serve(const std::stop_token& stop) {
    if (!feed_->hasRequests())
        return;
    const ResourceScope scope(liveScopeName());
    if (const auto turn = engine_.gate.enter(ComputeGate::User::Live, stop))
        answer(false, stop);
}

void LiveRunner::answer(bool framesFollow, const std::stop_token& stop) {
    feed_->serve([&](const LiveRequests& requests) {
        showKept();
        const bool changed = requests.recipe && changeRecipe(*requests.recipe);
        if (requests.file)
            kept_ = Frame{.source = *requests.file, .image = readImage(*requests.file)};
        if (predictor_ && kept_ && (requests.file || (changed && !framesFollow)))
            predictAgain(stop);
    });
}

bool LiveRunner::changeRecipe(const std::string& choice) {
    const Status adopted = adopt(choice);
    // With no good recipe to stay, the suggested one stands in.
    const bool standsIn = !adopted && !predictor_ && !choice.empty() && adopt({});
    if (!adopted && !predictor_)
        predictor_ = Failure(adopted.error());
    feed_->publish([&](LiveNews& news) {
        news.verdict = {choice, adopted ? std::nullopt : std::optional(adopted.error())};
    });
    return adopted || standsIn;
}

Status LiveRunner::adopt(const std::string& choice) {
    const bool replaces = predictor_.has_value();
    Recipe recipe = TRY(chooseRecipe(*program_, choice));
    if (replaces)
        TRY(predictor_->setRecipe(std::move(recipe)));
    else
        predictor_ = TRY(Predictor::create(program_, std::move(recipe), options_));
    RecipeInUse inUse = describeRecipe(choice, *predictor_);
    inUse.replacesAnother = replaces;
    feed_->publish([&](LiveNews& news) { news.recipe = std::move(inUse); });
    return {};
}

void LiveRunner::predictAgain(const std::stop_token& stop) {
    Result<PredictedBatch> batch = predictor_->predict({&*kept_, 1}, {stop});
    if (!batch && batch.error().kind == ErrorKind::Cancelled)
        return;
    unshown_.emplace(batch ? std::move(batch->predictions.front()) : Failure(batch.error()));
    keptIsRepeated_ = true;
    showKept();
}

Status LiveRunner::play(const std::string& source, const OpenSource& open,
                        const JobContext& context) {
    const ResourceScope scope(liveScopeName());
    // Listing a folder or starting a camera would disturb a measurement too.
    if (const auto turn = engine_.gate.enter(ComputeGate::User::Live, context.stop()))
        answer(false, context.stop());
    else
        return cancelled();
    if (!predictor_)
        return Failure(predictor_.error());
    const std::unique_ptr<FrameSource> frames = TRY(open(context.stop()));
    if (context.stop().stop_requested())
        return cancelled();
    begin(source, *frames);
    Status ended = run(*frames, context);
    showKept();
    return ended;
}

void LiveRunner::begin(const std::string& name, const FrameSource& source) {
    // A folder that starts again keeps its chosen image on show.
    const bool keeps = std::exchange(source_, name) == name && source.kind() == SourceKind::Folder;
    if (!keeps)
        kept_.reset();
    rested_ = false;
    feed_->publish([&](LiveNews& news) {
        news.start = {name,
                      source.kind(),
                      source.frameCount(),
                      source.framesPerSecond(),
                      predictor_->labels(),
                      predictor_->recipe().decoding.kind};
        news.rows.clear();
        news.batches.clear();
        if (!keeps)
            news.shown.reset();
    });
}

Status LiveRunner::run(FrameSource& source, const JobContext& context) {
    using Clock = std::chrono::steady_clock;
    const std::stop_token& stop = context.stop();
    const bool folder = source.kind() == SourceKind::Folder;
    const PipelineOptions options{.batch = folder ? program_->maxBatch : 1,
                                  .loaders = folder ? usableCores() : 1,
                                  .keepImages = !folder};
    const auto pipeline = TRY(Pipeline::start(source, *predictor_, options));
    const double rate =
        source.kind() == SourceKind::Video ? source.framesPerSecond().value_or(0) : 0;
    const std::chrono::microseconds period(rate > 0 ? std::llround(1e6 / rate) : 0);
    const Index total = source.frameCount().value_or(0);

    Clock::time_point due = Clock::now();
    for (Index done = 0;;) {
        ComputeGate::Turn turn = awaitTurn(*pipeline, due, stop);
        if (!turn)
            return cancelled();
        answer(isMoving(source.kind()) && !feed_->held(), stop);
        if (Clock::now() < due || !feed_->mayAdvance())
            continue;
        // After a delay the pace starts afresh, so that the video does not rush to catch up.
        due = rested_ ? Clock::now() + period : std::max(due + period, Clock::now());
        PredictedBatch batch = TRY(pipeline->next(std::min(feed_->batch.load(), options.batch),
                                                  {stop, &engine_.currentStep}));
        turn.reset();
        if (batch.frames.empty())
            return {};
        done += std::ssize(batch.frames);
        if (total > 0)
            context.progress() = static_cast<float>(done) / static_cast<float>(total);
        deliver(std::move(batch), source.kind(), pipeline->dropped(), stop);
        if (!isMoving(source.kind()) && done == total)
            return {};
    }
}

ComputeGate::Turn LiveRunner::awaitTurn(Pipeline& pipeline,
                                        std::chrono::steady_clock::time_point due,
                                        const std::stop_token& stop) {
    const auto rest = [&] {
        pipeline.rest();
        rested_ = true;
        showKept();
    };
    if (feed_->held()) {
        rest();
        feed_->waitWhileHeld(stop);
    } else {
        feed_->waitUntil(due, stop);
    }
    if (stop.stop_requested())
        return nullptr;
    if (ComputeGate::Turn turn = engine_.gate.enterIfFree())
        return turn;
    rest();
    return engine_.gate.enter(ComputeGate::User::Live, stop);
}

void LiveRunner::deliver(PredictedBatch batch, SourceKind kind, Index dropped,
                         const std::stop_token& stop) {
    const BatchTimes times{
        steadyMilliseconds(), std::ssize(batch.frames),     batch.images, batch.crops, dropped,
        batch.seconds,        std::exchange(rested_, false)};
    std::vector<SharedRow> rows;
    rows.reserve(batch.frames.size());
    for (std::size_t i = 0; i < batch.frames.size(); ++i)
        rows.push_back(rowToKeep(batch.frames[i], kind, batch.predictions[i]));
    feed_->publish([&](LiveNews& news) {
        std::ranges::move(rows, std::back_inserter(news.rows));
        news.batches.push_back(times);
    });
    if (kind == SourceKind::Folder)
        return;

    kept_ = std::move(batch.frames.back());
    const Result<Prediction>& prediction = unshown_.emplace(std::move(batch.predictions.back()));
    keptIsRepeated_ = false;
    if (const auto recorder = feed_->recorder(); recorder && kept_->image) {
        recorder->add(
            {*kept_->image, prediction.value_or(Prediction()), kept_->arrived, times.afterPause},
            stop);
    }
    if (feed_->wantsPicture())
        showKept();
}

void LiveRunner::showKept() {
    constexpr int kLargestShownSide = 2560;
    if (!unshown_)
        return;
    ShownFrame shown{.frame = *kept_,
                     .prediction = std::move(*unshown_),
                     .kind = predictor_->recipe().decoding.kind,
                     .repeated = keptIsRepeated_};
    unshown_.reset();
    if (const Result<Image>& image = kept_->image) {
        shown.picture = reducedTo(pictureOf(*image), kLargestShownSide);
        shown.input = pictureOf(predictor_->lastInput());
        if (shown.prediction)
            shown.overlay = overlayOf(*shown.prediction, *image, program_->model->untrained);
    }
    feed_->publish([&](LiveNews& news) { news.shown = std::move(shown); });
}

} // namespace arenascope
