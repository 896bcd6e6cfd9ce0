#include "app/gui/benchmark/profile_view.h"

#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/jobs/peak.h"
#include "engine/jobs/profile.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace arenascope {
namespace {

/// The back end whose own profile stands beside ours: the chosen one if it has a profiler.
std::shared_ptr<const BackendDescriptor> profilingPeerOf(const Session& session) {
    const auto peers = backendsWithOwnProfiler();
    const auto chosen =
        std::ranges::find(peers, session.options().backend, &BackendDescriptor::name);
    return chosen != peers.end() ? *chosen : peers.front();
}

QString peerCardTitle(const QString& peer) {
    return ProfileView::tr("By operator, in %1").arg(peer);
}

/// Takes what it needs of the Program and lets go of it, since it holds the weights.
void detachFromProgram(ModelProfile& profiled) {
    profiled.trace = traceOf(profiled.profiles);
    const Compiled compiled(std::exchange(profiled.profiles.front().program, nullptr));
    for (int step = 0; step < std::ssize(compiled.program().steps); ++step)
        profiled.owners.push_back(compiled.ownerOf(step));
}

} // namespace

ProfileView::ProfileView(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this),
      saving_(session.workers().loader, this, Job::Order::InTurn), steps_(this), operators_(this),
      peerOperators_(this), tools_(new QWidget), error_(new Banner), answer_(new Banner),
      warning_(new Banner), roofline_(new Plot), faces_(new QStackedWidget) {
    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    start_ = addButton(row, "profile", {}, [this] { profiling() ? job_.cancel() : start(); });
    start_->setMinimumWidth(120);
    setLook(start_, Look::Primary);
    row->addStretch();
    trace_ = addButton(row, "saveTrace", tr("Save a Perfetto trace…"), [this] {
        askWhereToSave(this, tr("Save the trace"), "trace", {{tr("Trace"), "json"}},
                       [this](const QString& file) { saveTrace(file); });
    });

    auto* tables = new QWidget;
    auto* sides = new QHBoxLayout(tables);
    sides->setContentsMargins(0, 0, 0, 0);
    auto* totals = new QVBoxLayout;
    constexpr int kFit = LinkTable::kFit;
    totals->addWidget(
        new Card(tr("By operator"), operators_.makeView("operators", {9, kFit, kFit, 4})));
    peerCard_ = new Card(peerCardTitle(qt(profilingPeerOf(session)->profiler->title)),
                         peerOperators_.makeView("peerOperators", {9, kFit, 4}));
    totals->addWidget(peerCard_);
    sides->addWidget(
        new Card(tr("Steps"), steps_.makeView("steps", {9, kFit, kFit, kFit, kFit, 12, 4, kFit})),
        2);
    sides->addLayout(totals, 1);
    roofline_->setObjectName("roofline");
    faces_->addWidget(tables);
    faces_->addWidget(new Card(tr("Each step (GFLOP/s)"), roofline_));
    QBoxLayout* column = makeColumn();
    column->addWidget(error_);
    column->addWidget(answer_);
    column->addWidget(warning_);
    column->addWidget(faces_, 1);

    session.addMeasurement(job_);
    connect(&steps_, &LinkTable::followed, this, &ProfileView::selectStep);
    connect(roofline_, &Plot::picked, this, &ProfileView::selectStep);
    connect(&job_, &Job::changed, this, &ProfileView::showResults);
    connect(&session, &Session::compiledChanged, this, &ProfileView::showAnswer);
    connect(&session, &Session::documentAboutToChange, &job_, &Job::cancel);
    connect(&session, &Session::shapesChanged, this, [this] { *profiled_ = {}; });
    connect(&session, &Session::documentChanged, this, [this] {
        profiled_ = this->session().model()->state<ModelProfile>();
        error_->dismiss();
        showResults();
    });
}

void ProfileView::showRoofline(bool shown) {
    faces_->setCurrentIndex(shown ? 1 : 0);
    showAnswer();
}

ProfileRequest ProfileView::profileRequest() const {
    ProfileRequest request{.model = session().request(), .batch = session().batch()};
    if (const std::string peer = profilingPeerOf(session())->name;
        std::ranges::count(session().usableBackends(), peer) > 0)
        request.peers = {peer};
    return request;
}

void ProfileView::start() {
    if (!session().compiled())
        return;
    error_->dismiss();
    job_.start(
        tr("Profiling"),
        session().withProcessor(
            [request = profileRequest(), peer = qt(profilingPeerOf(session())->profiler->title)](
                const JobContext&, const JobControl& control) -> Result<ModelProfile> {
                const ResourceScope scope(tr("Benchmark").toStdString());
                ModelProfile found;
                found.profiles = TRY(perform(request, control)).profiles;
                found.peer = peer;
                found.peak =
                    TRY(perform(PeakRequest{found.profiles.front().program->threads})).peak;
                detachFromProgram(found);
                return found;
            }),
        [this](const Result<ModelProfile>& found) {
            if (found)
                *profiled_ = *found;
            else
                error_->present(Banner::Tone::Error, translated(found.error()));
        });
}

void ProfileView::selectStep(int step) {
    focus().selectNode(profiled_->owners[step]);
}

void ProfileView::saveTrace(const QString& file) {
    if (!profiled_->hasResults())
        return;
    saving_.start(
        tr("Saving the trace"),
        [trace = profiled_->trace, file](const JobContext&) { return saveBytes(file, trace); },
        [this, profiled = profiled_, trace = profiled_->trace](const Status& saved) {
            if (saved && profiled->trace == trace)
                profiled->saved = true;
            if (!saved)
                error_->present(Banner::Tone::Error, translated(saved.error()));
        });
}

void ProfileView::showResults() {
    const Profile none;
    const Profile& ours = profiled_->hasResults() ? profiled_->profiles.front() : none;
    steps_.show(stepsTable(ours), [&](std::vector<LinkTable::Row>& rows) {
        for (int step = 0; step < std::ssize(rows); ++step)
            rows[step].target = step;
        std::ranges::sort(rows, std::greater(),
                          [&](const LinkTable::Row& row) { return ours.steps[*row.target].ms; });
    });
    operators_.show(operatorsTable(ours));
    if (profiled_->hasResults())
        peerCard_->setTitle(peerCardTitle(profiled_->peer));
    const Profile noPeer{.runtime = profilingPeerOf(session())->profiler->title};
    peerOperators_.show(
        operatorsTable(profiled_->profiles.size() > 1 ? profiled_->profiles.back() : noPeer));
    roofline_->setData(profiled_->hasResults() ? Roofline(ours, profiled_->peak).chart()
                                               : PlotData{.placeholder = tr("No profile yet")});
    showAnswer();
    showWarnings();
}

void ProfileView::showWarnings() {
    QStringList warnings;
    if (profiled_->hasResults()) {
        for (const Message& warning : warningsOf(profiled_->profiles))
            warnings << sentence(warning);
        if (profiled_->profiles.size() == 1)
            warnings << tr("%1 gave no profile.").arg(profiled_->peer);
    }
    if (warnings.empty())
        warning_->dismiss();
    else
        warning_->present(Banner::Tone::Warning, warnings.join(' '));
}

void ProfileView::showAnswer() {
    start_->setText(profiling() ? tr("Cancel") : tr("Profile"));
    start_->setEnabled(profiling() || session().compiled());
    trace_->setEnabled(profiled_->hasResults());
    if (!profiled_->hasResults()) {
        answer_->present(Banner::Tone::Note,
                         tr("Profile the model to time each step, with the back "
                            "end, threads and batch of the top bar."));
        return;
    }
    const Profile& ours = profiled_->profiles.front();
    QString run =
        tr("Batch %1 takes %2, and %3 with the profiler on; the steps' medians over %Ln run(s) add "
           "up to %4.",
           nullptr, static_cast<int>(ours.runs))
            .arg(Units::exact(ours.batch), Units::milliseconds(ours.runMs),
                 Units::milliseconds(ours.profiledRunMs), Units::milliseconds(ours.stepsMs()));
    if (const std::optional<CardTimes>& card = ours.cardTimes)
        run += ' ' + tr("On the card, upload takes %1, compute %2 and download %3.")
                         .arg(Units::milliseconds(card->uploadMs),
                              Units::milliseconds(card->computeMs),
                              Units::milliseconds(card->downloadMs));
    if (profiled_->profiles.size() > 1)
        run +=
            ' ' + tr("%1 takes %2.")
                      .arg(profiled_->peer, Units::milliseconds(profiled_->profiles.back().runMs));
    answer_->present(Banner::Tone::Answer,
                     faces_->currentIndex() == 0 ? run : Roofline(ours, profiled_->peak).summary());
}

Result<Request> ProfileView::request() const {
    return profileRequest();
}

} // namespace arenascope
