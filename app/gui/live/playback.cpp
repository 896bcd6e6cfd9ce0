#include "app/gui/live/playback.h"

#include "app/gui/session/messages.h"

#include <QDir>
#include <QUrl>

namespace arenascope {
namespace {

constexpr int kFrameIntervalMs = 15;
constexpr int kGalleryIntervalMs = 100;

QString faultText(const Error& error) {
    const bool standsAlone = error.file.empty() && error.node.empty() && error.causes.empty();
    return standsAlone ? sentence(error.message) : translated(error);
}

} // namespace

Playback::Playback(Session& session, QObject* owner)
    : QObject(owner), session_(session), job_(session.workers().live, this) {
    throttle_.setSingleShot(true);
    throttle_.setInterval(kFrameIntervalMs);
    connect(&throttle_, &QTimer::timeout, this, &Playback::collect);
    connect(&job_, &Job::changed, this, &Playback::stateChanged);
    connect(&session, &Session::settingsChanged, this, [this] {
        if (mailbox_)
            mailbox_->batch = session_.batch();
    });
}

Playback::~Playback() {
    release();
}

void Playback::load(const std::string& recipe, std::optional<Frame> shown,
                    std::optional<RivalChoice> rival) {
    unloading_ = {};
    const JobContext context(session_.workers().live, unloading_.get_token(), nullptr);
    mailbox_ = std::make_shared<PredictionMailbox>([this, context] {
        context.report([this] {
            if (!throttle_.isActive())
                collect();
        });
    });
    mailbox_->batch = session_.batch();
    mailbox_->loops = loops_;
    loop_ = std::make_shared<PredictionLoop>(
        session_.workers(), session_.compiled()->sharedProgram(), session_.options(), mailbox_,
        std::move(shown), std::move(rival));
    request({.recipe = recipe});
}

void Playback::unload() {
    release();
    stop();
}

void Playback::release() {
    unloading_.request_stop();
    mailbox_.reset();
    // Freeing the arenas and joining their threads is left to the Live thread.
    if (loop_)
        session_.workers().live.post([loop = std::move(loop_)] {});
}

void Playback::play(const QString& source, OpenSource open, std::shared_ptr<Recorder> recorder,
                    std::optional<Index> from) {
    paused_ = from.has_value();
    mailbox_->setPaused(paused_);
    mailbox_->takeSeek();
    if (from)
        seek(*from);
    record(std::move(recorder));
    // An address may hold a password.
    const QString name = source.contains("://") ? QUrl(source).host() : QDir(source).dirName();
    job_.start(
        tr("Live on %1").arg(name),
        [loop = loop_, source = source.toStdString(), open = std::move(open)](
            const JobContext& context) { return loop->play(source, open, context); },
        [this](const Status& ended) {
            if (!ended)
                emit failed(faultText(ended.error()));
            collect();
        });
}

void Playback::request(const PredictionRequests& requests) {
    const bool requestIsQueued = mailbox_->hasRequests();
    mailbox_->request(requests);
    // A source that is playing answers first, and then this finds nothing to do.
    if (!requestIsQueued || !playing()) {
        session_.workers().live.post(
            [loop = loop_, stop = unloading_.get_token()] { loop->serve(stop); });
    }
}

void Playback::record(std::shared_ptr<Recorder> recorder) {
    mailbox_->setRecorder(std::move(recorder));
}

void Playback::setLoops(bool loops) {
    loops_ = loops;
    if (mailbox_)
        mailbox_->loops = loops;
}

void Playback::setPaused(bool paused) {
    if (!playing())
        return;
    paused_ = paused;
    mailbox_->setPaused(paused);
    emit stateChanged();
}

void Playback::step() {
    if (paused())
        mailbox_->step();
    else
        setPaused(true);
}

void Playback::collect() {
    const std::optional<PredictionUpdate> update = mailbox_ ? mailbox_->take() : std::nullopt;
    if (!update)
        return;
    if (update->start)
        throttle_.setInterval(update->start->kind == SourceKind::Folder ? kGalleryIntervalMs
                                                                        : kFrameIntervalMs);
    throttle_.start();
    emit updated(*update);
}

} // namespace arenascope
