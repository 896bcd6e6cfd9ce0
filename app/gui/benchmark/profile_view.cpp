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

ProfileView::ProfileView(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this),
      saving_(session.workers().loader, this, Job::Order::InTurn), steps_(this), operators_(this),
      tools_(new QWidget), error_(new Banner), answer_(new Banner), warning_(new Banner),
      roofline_(new Plot), faces_(new QStackedWidget) {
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
    for (const auto& peer : backendsWithOwnProfiler()) {
        auto* operators = new LinkTable(this);
        auto* card = new Card(tr("By operator, in %1").arg(qt(peer->profiler->title)),
                              operators->makeView(qt(peer->name) + "Operators", {9, kFit, 4}));
        peers_.push_back({peer->name, operators, card});
        totals->addWidget(card);
    }
    sides->addWidget(new Card(tr("Steps"), steps_.makeView("steps", {9, kFit, kFit, kFit, kFit,
                                                                     kFit, kFit, 9, kFit})),
                     2);
    sides->addLayout(totals, 1);
    roofline_->setObjectName("roofline");
    faces_->addWidget(tables);
    auto* roofCard = new Card(tr("Each step (GFLOP/s)"), roofline_);
    roofCard->setNote(tr("a larger dot takes more time"));
    faces_->addWidget(roofCard);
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
    connect(&session.machine(), &MachineChoice::changed, this, &ProfileView::showAnswer);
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
    const MachineChoice& machine = session().machine();
    ProfileRequest request{
        .model = machine.request(), .batch = session().batch(), .host = machine.host()};
    for (const std::string& backend : usableAmong(machine.backends()))
        if (std::ranges::count(peers_, backend, &Peer::backend) > 0)
            request.peers.insert(backend);
    return request;
}

void ProfileView::start() {
    if (!session().machine().canMeasure())
        return;
    error_->dismiss();
    job_.start(tr("Profiling"),
               session().withProcessor(
                   [this, request = profileRequest()](const JobContext& context,
                                                      JobControl& control) -> Result<ModelProfile> {
                       const ResourceScope scope(tr("Benchmark").toStdString());
                       control.onProgress = progressInto(job_, context);
                       ModelProfile found;
                       found.report = TRY(perform(request, control));
                       const PeakRequest peak{found.report.profiles.front().threads, request.host};
                       found.peak = TRY(perform(peak, control)).peak;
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
    focus().selectNode(profiled_->report.profiles.front().steps[step].owner);
}

void ProfileView::saveTrace(const QString& file) {
    if (!profiled_->hasResults())
        return;
    const std::string trace = traceOf(profiled_->report.profiles);
    saving_.start(
        tr("Saving the trace"), [trace, file](const JobContext&) { return saveBytes(file, trace); },
        [this, profiled = profiled_, trace](const Status& saved) {
            if (saved && traceOf(profiled->report.profiles) == trace)
                profiled->saved = true;
            if (!saved)
                error_->present(Banner::Tone::Error, translated(saved.error()));
        });
}

void ProfileView::showResults() {
    const Profile none{.program = ProgramFacts()};
    const Profile& ours = profiled_->hasResults() ? profiled_->report.profiles.front() : none;
    steps_.show(stepsTable(ours), [&](std::vector<LinkTable::Row>& rows) {
        for (int step = 0; step < std::ssize(rows); ++step)
            rows[step].target = step;
        std::ranges::sort(rows, std::greater(),
                          [&](const LinkTable::Row& row) { return ours.steps[*row.target].ms; });
    });
    operators_.show(operatorsTable(ours));
    showPeers();
    roofline_->setData(profiled_->hasResults() ? Roofline(ours, profiled_->peak).chart()
                                               : PlotData{.placeholder = tr("No profile yet")});
    showAnswer();
    std::vector<Message> warnings = warningsOf(profiled_->report.profiles);
    if (const std::optional<Error>& failure = profiled_->report.peerFailure)
        warnings.push_back(Message("another runtime gave no profile: {}", failure->message));
    presentWarnings(*warning_, warnings);
    emit statusChanged();
}

void ProfileView::showPeers() {
    const ProfileReport& report = profiled_->report;
    for (const Peer& peer : peers_) {
        const auto found = std::ranges::find(report.peers, peer.backend);
        peer.card->setVisible(found != report.peers.end());
        if (found != report.peers.end())
            peer.operators->show(operatorsTable(report.profiles[found - report.peers.begin() + 1]));
    }
}

void ProfileView::showAnswer() {
    start_->setText(profiling() ? tr("Cancel") : tr("Profile"));
    start_->setEnabled(profiling() || session().machine().canMeasure());
    trace_->setEnabled(profiled_->hasResults());
    if (!profiled_->hasResults()) {
        answer_->present(Banner::Tone::Note,
                         tr("Profile the model to time each step, with the back "
                            "end, threads and batch of the top bar."));
        return;
    }
    const Profile& ours = profiled_->report.profiles.front();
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
    for (const Profile& peer : std::span(profiled_->report.profiles).subspan(1))
        run += ' ' + tr("%1 takes %2.").arg(qt(peer.title), Units::milliseconds(peer.runMs));
    answer_->present(Banner::Tone::Answer,
                     faces_->currentIndex() == 0 ? run : Roofline(ours, profiled_->peak).summary());
}

QString ProfileView::status() const {
    return machineText(profiled_->report.machine, profiled_->report.host);
}

Result<Request> ProfileView::request() const {
    return profileRequest();
}

} // namespace arenascope
