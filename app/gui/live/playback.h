#pragma once

#include "app/gui/live/prediction_loop.h"
#include "app/gui/session/session.h"

#include <QTimer>

namespace arenascope {

/// The GUI thread's handle on a PredictionLoop. No call waits.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Session& session, QObject* owner);
    ~Playback() override;

    /// Starts on the session's Program. `shown` is predicted again with it.
    void load(const std::string& recipe, std::optional<Frame> shown,
              std::optional<RivalChoice> rival);
    /// Stops, and lets go of the Program.
    void unload();
    bool loaded() const { return mailbox_ != nullptr; }

    // These need it to be loaded.
    /// With `from`, a video that has ended is taken up at that frame, paused.
    void play(const QString& source, OpenSource open, std::shared_ptr<Recorder> recorder,
              std::optional<Index> from = {});
    void seek(Index frame) { mailbox_->seek(frame); }
    void request(const PredictionRequests& requests);
    void record(std::shared_ptr<Recorder> recorder);

    void stop() { job_.cancel(); }
    void setLoops(bool loops);
    void setPaused(bool paused);
    /// Pauses, or lets one batch through if it is paused.
    void step();

    const Job& job() const { return job_; }
    bool playing() const { return job_.running(); }
    bool paused() const { return playing() && paused_; }
    /// Whether every request has been answered.
    bool settled() const { return !mailbox_ || mailbox_->settled(); }

signals:
    void updated(const arenascope::PredictionUpdate& update);
    void failed(const QString& message);
    void stateChanged();

private:
    void release();
    void collect();

    Session& session_;
    Job job_;
    std::stop_source unloading_;
    std::shared_ptr<PredictionMailbox> mailbox_;
    std::shared_ptr<PredictionLoop> loop_;
    QTimer
        throttle_; ///< Runs after update was taken, so that a fast model cannot flood the window.
    bool paused_ = false;
    bool loops_ = false;
};

} // namespace arenascope
