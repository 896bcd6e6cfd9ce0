#include "app/gui/live/live_feed.h"

#include <mutex>

namespace arenascope {

void LiveFeed::request(const LiveRequests& requests) {
    const std::scoped_lock lock(mutex_);
    if (requests.recipe)
        requests_.recipe = requests.recipe;
    if (requests.file)
        requests_.file = requests.file;
    asked_.notify_all();
}

void LiveFeed::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    steps_ = 0;
    asked_.notify_all();
}

void LiveFeed::step() {
    const std::scoped_lock lock(mutex_);
    ++steps_;
    asked_.notify_all();
}

void LiveFeed::setRecorder(std::shared_ptr<Recorder> recorder) {
    const std::scoped_lock lock(mutex_);
    recorder_ = std::move(recorder);
}

std::optional<LiveNews> LiveFeed::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, std::nullopt);
}

bool LiveFeed::settled() const {
    const std::scoped_lock lock(mutex_);
    return !requests_.any() && !serving_ && !news_;
}

void LiveFeed::publish(const std::function<void(LiveNews&)>& add) {
    const std::scoped_lock lock(mutex_);
    if (!news_) {
        news_.emplace();
        onNews_();
    }
    add(*news_);
}

bool LiveFeed::wantsPicture() const {
    const std::scoped_lock lock(mutex_);
    return !news_ || !news_->shown;
}

bool LiveFeed::hasRequests() const {
    const std::scoped_lock lock(mutex_);
    return requests_.any();
}

void LiveFeed::serve(const std::function<void(const LiveRequests&)>& answer) {
    std::unique_lock lock(mutex_);
    if (!requests_.any())
        return;
    const LiveRequests requests = std::exchange(requests_, {});
    serving_ = true;
    lock.unlock();
    answer(requests);
    lock.lock();
    serving_ = false;
}

std::shared_ptr<Recorder> LiveFeed::recorder() const {
    const std::scoped_lock lock(mutex_);
    return recorder_;
}

bool LiveFeed::held() const {
    const std::scoped_lock lock(mutex_);
    return paused_ && steps_ == 0;
}

bool LiveFeed::mayAdvance() {
    const std::scoped_lock lock(mutex_);
    if (!paused_ || steps_ == 0)
        return !paused_;
    --steps_;
    return true;
}

void LiveFeed::waitWhileHeld(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    asked_.wait(lock, stop, [this] { return !paused_ || steps_ > 0 || requests_.any(); });
}

void LiveFeed::waitUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    asked_.wait_until(lock, stop, time, [this] { return requests_.any(); });
}

} // namespace arenascope
