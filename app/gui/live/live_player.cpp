#include "app/gui/live/live_player.h"

#include "app/gui/session/messages.h"

#include <QDir>
#include <QUrl>

namespace arenascope {
namespace {

constexpr int kFrameLullMs = 15;
constexpr int kGalleryLullMs = 100;

QString faultText(const Error& error) {
    const bool standsAlone = error.file.empty() && error.node.empty() && error.causes.empty();
    return standsAlone ? sentence(error.message) : translated(error);
}

} // namespace

LivePlayer::LivePlayer(Session& session, QObject* owner)
    : QObject(owner), session_(session), job_(session.engine().live, this) {
    lull_.setSingleShot(true);
    lull_.setInterval(kFrameLullMs);
    connect(&lull_, &QTimer::timeout, this, &LivePlayer::collect);
    connect(&job_, &Job::changed, this, &LivePlayer::stateChanged);
    connect(&session, &Session::settingsChanged, this, [this] {
        if (feed_)
            feed_->batch = session_.batch();
    });
}

LivePlayer::~LivePlayer() {
    release();
}

void LivePlayer::load(const std::string& recipe, std::optional<Frame> shown) {
    unloading_ = {};
    const JobContext context(session_.engine().live, unloading_.get_token(), nullptr);
    feed_ = std::make_shared<LiveFeed>([this, context] {
        context.report([this] {
            if (!lull_.isActive())
                collect();
        });
    });
    feed_->batch = session_.batch();
    runner_ = std::make_shared<LiveRunner>(session_.engine(), session_.compiled()->sharedProgram(),
                                           session_.options(), feed_, std::move(shown));
    request({.recipe = recipe});
}

void LivePlayer::unload() {
    release();
    stop();
}

void LivePlayer::release() {
    unloading_.request_stop();
    feed_.reset();
    // Freeing the arenas and joining their threads is left to the Live thread.
    if (runner_)
        session_.engine().live.post([runner = std::move(runner_)] {});
}

void LivePlayer::play(const QString& source, OpenSource open, std::shared_ptr<Recorder> recorder) {
    paused_ = false;
    feed_->setPaused(false);
    record(std::move(recorder));
    // An address may hold a password.
    const QString name = source.contains("://") ? QUrl(source).host() : QDir(source).dirName();
    job_.start(
        tr("Live on %1").arg(name),
        [runner = runner_, source = source.toStdString(), open = std::move(open)](
            const JobContext& context) { return runner->play(source, open, context); },
        [this](const Status& ended) {
            if (!ended)
                emit failed(faultText(ended.error()));
            collect();
        });
}

void LivePlayer::request(const LiveRequests& requests) {
    const bool errandIsQueued = feed_->hasRequests();
    feed_->request(requests);
    // A source that is playing answers first, and then this finds nothing to do.
    if (!errandIsQueued || !playing()) {
        session_.engine().live.post(
            [runner = runner_, stop = unloading_.get_token()] { runner->serve(stop); });
    }
}

void LivePlayer::record(std::shared_ptr<Recorder> recorder) {
    feed_->setRecorder(std::move(recorder));
}

void LivePlayer::setPaused(bool paused) {
    if (!playing())
        return;
    paused_ = paused;
    feed_->setPaused(paused);
    emit stateChanged();
}

void LivePlayer::step() {
    if (paused())
        feed_->step();
    else
        setPaused(true);
}

void LivePlayer::collect() {
    const std::optional<LiveNews> news = feed_ ? feed_->take() : std::nullopt;
    if (!news)
        return;
    if (news->start)
        lull_.setInterval(news->start->kind == SourceKind::Folder ? kGalleryLullMs : kFrameLullMs);
    lull_.start();
    emit heard(*news);
}

} // namespace arenascope
