#include "app/gui/session/focus.h"

#include "widgets/text.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr int kCursorPollMs = 40;
constexpr int kReplayMs = 1200;

struct SelectedNode : ModelState {
    std::optional<int> id;
};

} // namespace

Focus::Focus(Session& session) : session_(session) {
    connect(&session, &Session::documentAboutToChange, this, [this] {
        replay_.stop();
        session_.model()->state<SelectedNode>()->id = node_;
    });
    connect(&session, &Session::documentChanged, this, [this] {
        node_ = session_.model()->state<SelectedNode>()->id;
        visitor_.reset();
        showArena();
    });
    connect(&session, &Session::compiledChanged, this, &Focus::showArena);
    follow(session.runJob());
    // Queued, so that it comes after the end of the job has put the cursor to rest.
    connect(&session, &Session::timesChanged, this, &Focus::replayRun, Qt::QueuedConnection);

    poll_.setInterval(kCursorPollMs);
    connect(&poll_, &QTimer::timeout, this, [this] {
        if (const int step = session_.workers().currentStep.load(); step >= 0)
            moveTo(step);
    });

    replay_.setDuration(kReplayMs);
    replay_.setStartValue(0.0);
    replay_.setEndValue(1.0);
    connect(&replay_, &QVariantAnimation::finished, this, &Focus::rest);
    connect(&replay_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        const std::vector<double>& times = session_.times()->steps.medianMs;
        double left = share.toDouble() * std::reduce(times.begin(), times.end());
        int step = 0;
        for (; step + 1 < std::ssize(times) && left > times[step]; ++step)
            left -= times[step];
        moveTo(step);
    });
}

void Focus::selectNode(std::optional<int> id) {
    node_ = id;
    buffer_.reset();
    const auto steps = id && shown() ? shown()->stepsOf(*id) : std::span<const int>();
    selectedSteps_.assign(steps.begin(), steps.end());
    rest();
    emit selectionChanged();
}

void Focus::selectNodes(std::span<const SourceId> nodes) {
    node_.reset();
    buffer_.reset();
    selectedSteps_.clear();
    for (const SourceId node : shown() ? nodes : std::span<const SourceId>())
        std::ranges::copy(shown()->stepsOf(node), std::back_inserter(selectedSteps_));
    std::ranges::sort(selectedSteps_);
    rest();
    emit selectionChanged();
}

void Focus::selectBuffer(std::optional<int> buffer) {
    if (!buffer) {
        selectNode(std::nullopt);
        return;
    }
    const int step = arena()->plan().buffers[*buffer].first;
    node_ = shown()->ownerOf(step);
    buffer_ = buffer;
    selectedSteps_ = {step};
    rest();
    emit selectionChanged();
}

void Focus::selectStep(int step) {
    node_ = shown()->ownerOf(step);
    buffer_.reset();
    selectedSteps_ = {step};
    rest();
    emit selectionChanged();
}

void Focus::showInstead(std::shared_ptr<const Compiled> compiled) {
    if (compiled == visitor_)
        return;
    visitor_ = std::move(compiled);
    showArena();
}

const ArenaIndex* Focus::arena() const {
    if (!shown())
        return nullptr;
    return prefersHost_ ? &shown()->hostArena() : &shown()->arena();
}

void Focus::preferHostArena(bool prefers) {
    if (std::exchange(prefersHost_, prefers) != prefers)
        showArena();
}

void Focus::showArena() {
    step_.reset();
    emit arenaChanged();
    selectNode(node_);
}

void Focus::rest() {
    replay_.stop();
    if (!selectedSteps_.empty())
        moveTo(selectedSteps_.back());
    else
        moveTo(shown() ? arena()->peakStep() : std::nullopt);
}

void Focus::moveTo(std::optional<int> step) {
    // The engine may already have moved on to a Program that the window has not heard of.
    if (step && (!shown() || *step >= std::ssize(shown()->program().steps)))
        return;
    step_ = step;
    emit stepChanged();
}

/// Most runs are over within a frame or two, so their steps are played again at a pace that shows.
void Focus::replayRun() {
    if (session_.times() && session_.times()->totalMs < kReplayMs && !poll_.isActive())
        replay_.start();
}

QString Focus::stepText() const {
    if (!shown() || !step_)
        return {};
    const ArenaScene& scene = *arena()->scene();
    return joinParts({replay_.state() == QAbstractAnimation::Running ? tr("slow motion") : "",
                      tr("step %1 of %2").arg(*step_ + 1).arg(scene.steps.size()),
                      tr("%1 of %2 alive")
                          .arg(Units::bytes(static_cast<double>(scene.liveBytes[*step_])),
                               Units::bytes(static_cast<double>(scene.bytes)))});
}

void Focus::follow(const Job& job) {
    followed_.push_back(&job);
    connect(&job, &Job::changed, this, [this] {
        const bool running = std::ranges::any_of(followed_, &Job::running);
        if (running && !poll_.isActive()) {
            replay_.stop();
            poll_.start();
        } else if (!running && poll_.isActive()) {
            poll_.stop();
            rest();
        }
    });
}

ArenaHighlights Focus::highlights() const {
    if (buffer_)
        return {.chosen = {*buffer_}};
    return shown() ? arena()->buffersOf(selectedSteps_) : ArenaHighlights();
}

void Focus::attach(ArenaMap* map) {
    connect(this, &Focus::arenaChanged, map, [this, map] {
        map->setScene(shown() ? arena()->scene() : nullptr,
                      session_.compileError() ? tr("There is no arena until the model compiles.")
                                              : tr("Planning memory…"));
    });
    connect(this, &Focus::selectionChanged, map, [this, map] { map->setHighlights(highlights()); });
    connect(this, &Focus::stepChanged, map, [this, map] { map->setStep(step_); });
    connect(map, &ArenaMap::blockPicked, this, &Focus::selectBuffer);
    connect(map, &ArenaMap::stepPicked, this, &Focus::selectStep);
}

} // namespace arenascope
