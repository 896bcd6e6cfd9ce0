#include "app/gui/session/worker.h"

#include <QCoreApplication>

namespace arenascope {

Worker::Worker() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Worker::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void Worker::answer(std::function<void()> action) {
    const std::scoped_lock lock(mutex_);
    answers_.push_back(std::move(action));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent*) {
    std::unique_lock lock(mutex_);
    const std::function<void()> action = std::move(answers_.front());
    answers_.pop_front();
    lock.unlock();
    action();
}

void Worker::serve(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, stop, [this] { return !tasks_.empty(); });
        if (stop.stop_requested())
            return;
        const std::function<void()> task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

void JobContext::report(std::function<void()> action) const {
    // Jobs are cancelled on the GUI thread, so the check there cannot be overtaken.
    worker_->answer([stop = stop_, action = std::move(action)] {
        if (!stop.stop_requested())
            action();
    });
}

void Job::begin(const QString& description, std::function<void(const JobContext&)> task) {
    if (retired_)
        return;
    if (order_ == Order::NewestWins || !running()) {
        stop_.request_stop();
        stop_ = {};
        running_ = 0;
    }
    progress_ = std::make_shared<std::atomic<float>>(-1.0F);
    ++running_;
    worker_.post(
        [context = JobContext(worker_, stop_.get_token(), progress_), task = std::move(task)] {
            if (!context.stop().stop_requested())
                task(context);
        });
    setDescription(description);
}

void Job::cancel() {
    if (!running())
        return;
    stop_.request_stop();
    running_ = 0;
    emit cancelled();
    emit changed();
}

void Job::retire() {
    retired_ = true;
    cancel();
}

void Job::setDescription(const QString& description) {
    description_ = description;
    emit changed();
}

std::optional<float> Job::progress() const {
    const float share = running() ? progress_->load() : -1;
    return share < 0 ? std::nullopt : std::optional(share);
}

} // namespace arenascope
