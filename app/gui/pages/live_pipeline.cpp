#include "app/gui/pages/live_pipeline.h"

#include "engine/core/resource_scope.h"
#include "engine/measure/control.h"
#include "engine/vision/recipes/recipe_choice.h"

#include <QCoreApplication>

#include <cmath>

namespace arenascope {
namespace {

/// Shares the pixels.
QImage pictureOf(const Result<Image>& image) {
    if (!image)
        return {};
    return {image->pixels.get(),   image->width,
            image->height,         static_cast<qsizetype>(image->rowBytes()),
            QImage::Format_RGB888, [](void* owner) { delete static_cast<Image*>(owner); },
            new Image(*image)};
}

void sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

} // namespace

void LiveFeed::publish(const std::vector<Frame>& frames, PredictedBatch predicted) {
    const std::scoped_lock lock(mutex_);
    news_.image = pictureOf(frames.back().image);
    for (std::size_t i = 0; i < frames.size(); ++i)
        news_.results.push_back({frames[i].source, std::move(predicted.predictions[i])});
    if (predicted.images > 0)
        news_.batches.push_back({steadyMilliseconds(), predicted.images, predicted.seconds});
}

LiveNews LiveFeed::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

Status LivePipeline::operator()(const JobContext& context) const {
    const std::stop_token& stop = context.stop();
    const ResourceScope scope(QCoreApplication::translate("LivePage", "Live").toStdString());
    Recipe recipe = TRY(chooseRecipe(*program));
    Predictor predictor = TRY(Predictor::create(program, std::move(recipe)));
    const std::unique_ptr<FrameSource> frames = TRY(openFrameSource(source, {}, stop));
    const LiveStart start{frames->kind(), frames->frameCount(), predictor.recipe().name,
                          predictor.notices()};
    context.report([notify = onStart, start] { notify(start); });

    for (Index done = 0;;) {
        const auto began = std::chrono::steady_clock::now();
        ComputeGate::Turn turn = engine->gate.enter(ComputeGate::User::Live, stop);
        if (!turn)
            return cancelled();
        const Index wanted = start.kind == SourceKind::Folder ? feed->batch.load() : 1;
        const std::vector<Frame> batch = TRY(frames->nextBatch(wanted, stop));
        if (batch.empty())
            return {};
        feed->publish(batch, TRY(predictor.predict(batch, {stop, &engine->currentStep})));
        turn.reset();

        done += std::ssize(batch);
        if (start.frames.value_or(0) > 0)
            context.progress() = static_cast<float>(done) / static_cast<float>(*start.frames);
        if (const double rate = frames->framesPerSecond().value_or(0); rate > 0)
            sleepUntil(began + std::chrono::microseconds(std::llround(1e6 / rate)), stop);
    }
}

QImage readPicture(const std::string& file) {
    const auto source = openFrameSource(file);
    if (!source)
        return {};
    const auto frame = (*source)->nextBatch(1);
    return frame && !frame->empty() ? pictureOf(frame->front().image) : QImage();
}

} // namespace arenascope
