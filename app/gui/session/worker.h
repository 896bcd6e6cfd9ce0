#pragma once

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace arenascope {

/// A background thread that does tasks in order. It belongs to the GUI thread, and answers go back
/// through its event queue.
class Worker : public QObject {
public:
    Worker();

    void post(std::function<void()> task);
    /// From the background thread: calls `action` on the GUI thread, after the earlier answers.
    void answer(std::function<void()> action);

private:
    void serve(const std::stop_token& stop);
    void customEvent(QEvent* event) override;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::function<void()>> tasks_;
    /// Not in the events themselves, since ThreadSanitizer cannot see Qt's locks.
    std::deque<std::function<void()>> answers_;
    std::jthread thread_; ///< Last, so that it is joined before the rest is destroyed.
};

/// What a request has while it is being worked on.
class JobContext {
public:
    JobContext(Worker& worker, std::stop_token stop, std::shared_ptr<std::atomic<float>> progress)
        : worker_(&worker), stop_(std::move(stop)), progress_(std::move(progress)) {}

    const std::stop_token& stop() const { return stop_; }
    /// From 0 to 1; negative while it is not known.
    std::atomic<float>& progress() const { return *progress_; }
    /// Calls `action` on the GUI thread, unless the request has been cancelled by then.
    void report(std::function<void()> action) const;

private:
    Worker* worker_;
    std::stop_token stop_;
    std::shared_ptr<std::atomic<float>> progress_;
};

/// One kind of request, of which the newest wins. A request that was cancelled or replaced is
/// never heard from again, and destroying the Job cancels.
class Job : public QObject {
    Q_OBJECT

public:
    /// Saves must each be done, so there a new request waits for the others.
    enum class Order { NewestWins, InTurn };

    Job(Worker& worker, QObject* owner, Order order = Order::NewestWins)
        : QObject(owner), worker_(worker), order_(order) {}
    ~Job() override { stop_.request_stop(); }

    /// `work(context)` runs on the worker, and may outlive the Job's owner: it must hold values,
    /// and touch the owner only inside a report. `done` gets its result on the GUI thread.
    template <class Work, class Done>
    void start(const QString& description, Work work, Done done) {
        begin(description,
              [this, work = std::move(work), done = std::move(done)](const JobContext& context) {
                  context.report([this, done, result = work(context)] {
                      --running_;
                      done(result);
                      emit changed();
                  });
              });
    }
    void cancel();
    /// Cancels, and takes no more requests: cancelling one job often starts another.
    void retire();

    bool running() const { return running_ > 0; }
    const QString& description() const { return description_; }
    void setDescription(const QString& description);
    std::optional<float> progress() const;

signals:
    void changed();
    void cancelled();

private:
    void begin(const QString& description, std::function<void(const JobContext&)> task);

    Worker& worker_;
    Order order_;
    std::stop_source stop_;
    std::shared_ptr<std::atomic<float>> progress_;
    QString description_;
    int running_ = 0;
    bool retired_ = false;
};

} // namespace arenascope
