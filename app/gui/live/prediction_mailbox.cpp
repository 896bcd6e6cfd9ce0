#include "app/gui/live/prediction_mailbox.h"

#include <mutex>

namespace arenascope {

void PredictionMailbox::request(const PredictionRequests& requests) {
    const std::scoped_lock lock(mutex_);
    if (requests.recipe)
        requests_.recipe = requests.recipe;
    if (requests.file)
        requests_.file = requests.file;
    asked_.notify_all();
}

void PredictionMailbox::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    steps_ = 0;
    asked_.notify_all();
}

void PredictionMailbox::step() {
    const std::scoped_lock lock(mutex_);
    ++steps_;
    asked_.notify_all();
}

void PredictionMailbox::seek(Index frame) {
    const std::scoped_lock lock(mutex_);
    seek_ = frame;
    steps_ = paused_ ? 1 : 0;
    asked_.notify_all();
}

std::optional<Index> PredictionMailbox::takeSeek() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(seek_, std::nullopt);
}

bool PredictionMailbox::hasSeek() const {
    const std::scoped_lock lock(mutex_);
    return seek_.has_value();
}

void PredictionMailbox::setRecorder(std::shared_ptr<Recorder> recorder) {
    const std::scoped_lock lock(mutex_);
    recorder_ = std::move(recorder);
}

std::optional<PredictionUpdate> PredictionMailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(update_, std::nullopt);
}

bool PredictionMailbox::settled() const {
    const std::scoped_lock lock(mutex_);
    return !requests_.any() && !serving_ && !update_;
}

void PredictionMailbox::publish(const std::function<void(PredictionUpdate&)>& add) {
    const std::scoped_lock lock(mutex_);
    if (!update_) {
        update_.emplace();
        onUpdate_();
    }
    add(*update_);
}

bool PredictionMailbox::wantsPicture() const {
    const std::scoped_lock lock(mutex_);
    return !update_ || !update_->shown;
}

bool PredictionMailbox::hasRequests() const {
    const std::scoped_lock lock(mutex_);
    return requests_.any();
}

void PredictionMailbox::serve(const std::function<void(const PredictionRequests&)>& answer) {
    std::unique_lock lock(mutex_);
    if (!requests_.any())
        return;
    const PredictionRequests requests = std::exchange(requests_, {});
    serving_ = true;
    lock.unlock();
    answer(requests);
    lock.lock();
    serving_ = false;
}

std::shared_ptr<Recorder> PredictionMailbox::recorder() const {
    const std::scoped_lock lock(mutex_);
    return recorder_;
}

bool PredictionMailbox::held() const {
    const std::scoped_lock lock(mutex_);
    return paused_ && steps_ == 0;
}

bool PredictionMailbox::mayAdvance() {
    const std::scoped_lock lock(mutex_);
    if (!paused_ || steps_ == 0)
        return !paused_;
    --steps_;
    return true;
}

void PredictionMailbox::waitWhileHeld(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    asked_.wait(lock, stop, [this] { return !paused_ || steps_ > 0 || requests_.any(); });
}

void PredictionMailbox::waitUntil(std::chrono::steady_clock::time_point time,
                                  const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    asked_.wait_until(lock, stop, time, [this] { return requests_.any(); });
}

} // namespace arenascope
