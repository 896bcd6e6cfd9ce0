#include "app/gui/graph/comparer.h"

#include "app/gui/session/messages.h"
#include "engine/insight/comparing/change_summary.h"

#include <QApplication>
#include <QFileInfo>

namespace arenascope {

Comparer::Comparer(Session& session, QObject* parent)
    : QObject(parent), session_(session), comparing_(session.workers().loader, this),
      measuring_(session.workers().compute, this) {
    session.addMeasurement(measuring_);
    connect(&session, &Session::documentAboutToChange, this, [this] {
        comparing_.cancel();
        measuring_.cancel();
    });
    connect(&session, &Session::modelChanged, this,
            [this] { state_ = session_.model()->state<State>(); });
    connect(&session, &Session::shapesChanged, this, [this] { *state_ = {}; });
}

void Comparer::compareWith(const QString& source) {
    start(QFileInfo(source).fileName(), nullptr,
          [request = ModelRequest{source.toStdString(), {}, session_.model()->edits.cutAlone()},
           shapes = session_.document()->shapes, font = QApplication::font()](
              const JobContext& context) -> Result<std::shared_ptr<const Document>> {
              const std::shared_ptr<const Model> model = TRY(modelFor(request, {}));
              const bool sizesFit = resolveInputShapes(*model, shapes).has_value();
              return inFile(request.source,
                            Document::describe(model, sizesFit ? shapes : ShapeChoices(), font,
                                               context.stop()));
          });
}

void Comparer::compareWith(const SharedModel& other) {
    start(session_.workspace().nameOf(other), other,
          [document = other->document](const JobContext&) { return document; });
}

void Comparer::start(const QString& name, const SharedModel& other, Describe describe) {
    measuring_.cancel();
    comparing_.start(
        tr("Comparing with %1").arg(name),
        [ours = session_.sharedDocument(),
         describe = std::move(describe)](const JobContext& context) -> Result<Comparison> {
            const std::shared_ptr<const Document> theirs = TRY(describe(context));
            const ConnectedGraph first{ours->inspection, ours->connections};
            const ConnectedGraph second{theirs->inspection, theirs->connections};
            const ModelDiff diff = TRY(diffModels(first, second, context.stop()));
            return Comparison{theirs, diff, summarizeChanges(first, second, diff)};
        },
        [this, name, weak = std::weak_ptr(other)](const Result<Comparison>& compared) {
            if (!compared) {
                emit session_.failed(translated(compared.error()));
                return;
            }
            *state_ = {};
            state_->comparison = std::make_shared<const Comparison>(*compared);
            state_->name = name;
            state_->other = weak;
            emit changed();
            if (!session_.waitsToCompile() && !compared->diff.changes.empty())
                measure();
        });
}

void Comparer::measure() {
    const Document& other = *comparison()->other;
    const ProfileRequest request{
        .model = session_.request(), .minSeconds = 2, .other = other.model().source};
    measuring_.start(
        tr("Timing both models"),
        session_.withProcessor([request, model = other.inspection.model, shapes = other.shapes](
                                   const JobContext&, JobControl& control) -> Result<Times> {
            control.other = model;
            control.otherShapes = shapes;
            const ProfileReport report = TRY(perform(request, control));
            return Times{report.comparison, report.profiles.front().runMs,
                         report.otherProfile->runMs};
        }),
        [this](const Result<Times>& times) {
            state_->times = times;
            emit timesChanged();
        });
}

void Comparer::swap() {
    const SharedModel old = session_.model();
    const SharedModel other = state_->other.lock();
    if (session_.workspace().contains(other)) {
        stop();
        session_.switchTo(other);
        compareWith(old);
    } else if (const auto compared = comparison()) {
        stop();
        session_.open(qt(compared->other->model().source), compared->other->shapes, {},
                      [this, old] {
                          if (session_.workspace().contains(old))
                              compareWith(old);
                      });
    }
}

void Comparer::stop() {
    comparing_.cancel();
    measuring_.cancel();
    *state_ = {};
    emit changed();
}

} // namespace arenascope
