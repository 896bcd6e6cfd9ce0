#include "app/gui/live/recorder.h"

#include "app/gui/live/pictures.h"
#include "app/gui/live/prediction_overlay.h"
#include "engine/vision/sources/writers.h"

#include <cmath>

namespace arenascope {

void Recorder::add(Shot shot, const std::stop_token& stop) {
    constexpr std::size_t kMostWaiting = 8;
    std::unique_lock lock(mutex_);
    if (!settings_.followsClock) {
        changed_.wait(lock, stop, [&] { return closed_ || shots_.size() < kMostWaiting; });
    } else if (shots_.size() >= kMostWaiting) {
        shot.afterPause = shot.afterPause || shots_.back().afterPause;
        shots_.pop_back();
    }
    if (!closed_)
        shots_.push_back(std::move(shot));
    changed_.notify_all();
}

void Recorder::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

std::optional<Recorder::Shot> Recorder::take(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return closed_ || !shots_.empty(); });
    closed_ = closed_ || stop.stop_requested();
    if (shots_.empty())
        return std::nullopt;
    Shot shot = std::move(shots_.front());
    shots_.pop_front();
    changed_.notify_all();
    return shot;
}

Result<Index> Recorder::write(const std::stop_token& stop) {
    Result<Index> written = writeShots(stop);
    close();
    return written;
}

Result<Index> Recorder::writeShots(const std::stop_token& stop) {
    using Seconds = std::chrono::duration<double>;
    const auto writer = TRY(VideoWriter::create(settings_.file, settings_.framesPerSecond));
    Index written = 0;
    Image last;
    std::chrono::steady_clock::time_point origin; // When frame `originFrame` arrived.
    Index originFrame = 0;
    while (const std::optional<Shot> shot = take(stop)) {
        if (written == 0 || shot->afterPause || !settings_.followsClock) {
            origin = shot->arrived;
            originFrame = written;
        }
        const Index place = originFrame + std::llround(Seconds(shot->arrived - origin).count() *
                                                       settings_.framesPerSecond);
        for (; written < place; ++written)
            TRY(writer->append(last));
        std::vector sides =
            shot->sides.empty()
                ? std::vector{overlayOf(shot->prediction, shot->image, settings_.untrained)}
                : shot->sides;
        for (Overlay& side : sides)
            side = settings_.parts.of(std::move(side));
        last = imageOf(withOverlays(pictureOf(shot->image), sides, settings_.font));
        if (written == place) {
            TRY(writer->append(last));
            ++written;
        }
    }
    if (written > 0)
        TRY(writer->finish());
    return written;
}

} // namespace arenascope
