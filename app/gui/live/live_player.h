#pragma once

#include "app/gui/live/live_runner.h"
#include "app/gui/session/session.h"

#include <QTimer>

namespace arenascope {

/// The GUI thread's handle on a LiveRunner. No call waits.
class LivePlayer : public QObject {
    Q_OBJECT

public:
    LivePlayer(Session& session, QObject* owner);
    ~LivePlayer() override;

    /// Starts on the session's Program. `shown` is predicted again with it.
    void load(const std::string& recipe, std::optional<Frame> shown);
    /// Stops, and lets go of the Program.
    void unload();
    bool loaded() const { return feed_ != nullptr; }

    // These need it to be loaded.
    void play(const QString& source, OpenSource open, std::shared_ptr<Recorder> recorder);
    void request(const LiveRequests& requests);
    void record(std::shared_ptr<Recorder> recorder);

    void stop() { job_.cancel(); }
    void setPaused(bool paused);
    /// Pauses, or lets one batch through if it is paused.
    void step();

    const Job& job() const { return job_; }
    bool playing() const { return job_.running(); }
    bool paused() const { return playing() && paused_; }
    /// Whether every request has been answered.
    bool settled() const { return !feed_ || feed_->settled(); }

signals:
    void heard(const arenascope::LiveNews& news);
    void failed(const QString& message);
    void stateChanged();

private:
    void release();
    void collect();

    Session& session_;
    Job job_;
    std::stop_source unloading_;
    std::shared_ptr<LiveFeed> feed_;
    std::shared_ptr<LiveRunner> runner_;
    QTimer lull_; ///< Runs after news was taken, so that a fast model cannot flood the window.
    bool paused_ = false;
};

} // namespace arenascope
