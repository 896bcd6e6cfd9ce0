#include "app/gui/optimise/optimise_page.h"

#include "app/gui/controls/fault_line.h"
#include "app/gui/files.h"
#include "app/gui/live/recipe_keeper.h"
#include "app/gui/live/source_results.h"
#include "app/gui/optimise/data_button.h"
#include "app/gui/optimise/scoreboard_view.h"
#include "app/gui/samples.h"
#include "app/gui/session/messages.h"
#include "engine/core/resource_scope.h"
#include "engine/core/source_file.h"
#include "engine/core/system.h"
#include "engine/requests/arguments.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QMenu>

namespace arenascope {
namespace {

std::string localDecimal(double number, int decimals) {
    return numberLocale().toString(number, 'f', decimals).toStdString();
}

QString draftNameFor(const Document& document) {
    return QFileInfo(document.name()).completeBaseName().replace(':', '-') + "-int8";
}

/// The commands that will have given the report, once `request` has been performed.
std::vector<Words> commandsAfter(QuantizeRequest request, const ModelOptimisation&) {
    request.file = std::filesystem::path(request.file).filename(); // Its folder is temporary.
    return {argumentsOf(request)};
}

std::vector<Words> commandsAfter(const EvaluateRequest& request, const ModelOptimisation& state) {
    std::vector<Words> commands = request.others.empty() ? std::vector<Words>() : state.commands;
    commands.push_back(argumentsOf(request));
    return commands;
}

} // namespace

OptimisePage::OptimisePage(Session& session, Focus& focus)
    : Page(session, focus), job_(session.workers().compute, this),
      saving_(session.workers().loader, this, Job::Order::InTurn), data_(new DataButton),
      maxDrop_(new QDoubleSpinBox), error_(new Banner), answer_(new Banner),
      faults_(new FaultLine("dataFaults")),
      view_(new ScoreboardView(session.workers().thumbnailer)) {
    QBoxLayout* column = makeColumn();
    column->addLayout(makeTools());
    column->addWidget(error_);
    column->addWidget(answer_);
    column->addWidget(faults_);
    column->addWidget(view_, 1);
    setFocusProxy(faster_);

    session.addMeasurement(job_);
    connect(&job_, &Job::cancelled, this, [this] {
        growing_.reset();
        showAll();
    });
    connect(&session, &Session::documentAboutToChange, &job_, &Job::cancel);
    connect(&session, &Session::documentChanged, this, &OptimisePage::followModel);
    connect(&session, &Session::optimisationChanged, this, &OptimisePage::showAll);
    connect(view_, &ScoreboardView::graphWanted, this, [this] { emit graphWanted(std::nullopt); });
    connect(&view_->layers(), &LayerList::opened, this, &OptimisePage::graphWanted);
    connect(&view_->layers(), &LayerList::kept, this,
            [this](const std::string& layer, bool inFloat) {
                if (inFloat)
                    state_->keptInFloat.insert(layer);
                else
                    state_->keptInFloat.erase(layer);
                emit this->session().optimisationChanged();
            });
}

QBoxLayout* OptimisePage::makeTools() {
    maxDrop_->setObjectName("maxDrop");
    maxDrop_->setRange(0.1, 100);
    maxDrop_->setDecimals(1);
    maxDrop_->setSingleStep(0.5);
    maxDrop_->setValue(QuantizeRequest().maxDropPoints);
    maxDrop_->setSuffix(' ' + tr("points"));
    auto* row = new QHBoxLayout;
    row->addWidget(data_);
    addField(row, tr("May lose"), maxDrop_);
    faster_ = addButton(row, "makeFaster", tr("Make it faster"),
                        [this] { job_.running() ? job_.cancel() : makeFaster(); });
    setLook(faster_, Look::Primary);
    faster_->setMinimumWidth(faster_->sizeHint().width() + 16);
    score_ = addButton(row, "score", tr("Only score it"), [this] { score(); });
    row->addStretch();
    add_ = addButton(row, "addModel", tr("Add a model"), [] {});
    auto* models = new QMenu(add_);
    models->setObjectName("modelsToAdd");
    add_->setMenu(models);
    connect(models, &QMenu::aboutToShow, this, [this, models] { offerModels(*models); });
    save_ = addButton(row, "saveQuantized", tr("Save the file…"), [this] { save(); });
    return row;
}

void OptimisePage::offerModels(QMenu& menu) {
    menu.clear();
    const Workspace& workspace = session().workspace();
    for (const SharedModel& model : workspace.models())
        if (model != session().model() && model != state_->result.lock() && !model->isEdited() &&
            !model->outdated)
            menu.addAction(buttonText(workspace.nameOf(model)), this,
                           [this, offered = std::weak_ptr(model)] {
                               if (const SharedModel chosen = offered.lock())
                                   addOpenModel(*chosen);
                           });
    menu.addAction(tr("From a file…"), this, [this] {
        askForFile(this, tr("Add a model"), modelFilter(),
                   [this](const QString& file) { addFile(file); });
    });
}

void OptimisePage::followModel() {
    state_ = session().model()->state<ModelOptimisation>();
    const Document* document = session().document();
    if (data_->data().path.starts_with(
            (resourceFolder() / "samples").native())) // They suit only their own model.
        data_->setData({});
    if (!state_->data.path.empty())
        data_->setData(state_->data);
    else if (document != nullptr && data_->data().path.empty() &&
             !sampleImages(document->model()).isEmpty())
        useData(sampleImages(document->model()));
    error_->dismiss();
    notices_.clear();
    showAll();
}

void OptimisePage::useData(const QString& path) {
    data_->setData({path.toStdString()});
}

bool OptimisePage::hasData(void (OptimisePage::*then)()) {
    if (const auto live = session().model()->state<SourceResults>();
        data_->data().path.empty() && live->isOf(SourceKind::Folder))
        useData(qt(live->start->source));
    if (data_->data().path.empty())
        data_->chooseFolder([this, then] { (this->*then)(); });
    return !data_->data().path.empty() && session().document() != nullptr;
}

std::string OptimisePage::recipeChoice() const {
    return session().model()->state<RecipeState>()->choice;
}

QuantizeRequest OptimisePage::quantizeRequest(const QString& file) const {
    return {session().request(), {.name = recipeChoice()},
            data_->data(),       file.toStdString(),
            maxDrop_->value(),   {state_->keptInFloat.begin(), state_->keptInFloat.end()},
            session().batch()};
}

EvaluateRequest OptimisePage::evaluateRequest() const {
    return {.model = session().request(),
            .recipe = {.name = recipeChoice()},
            .data = data_->data(),
            .timed = true,
            .batch = session().batch()};
}

template <typename Asked, typename Report>
void OptimisePage::start(const Asked& request, std::function<QuantizeReport(const Report&)> shown,
                         const AddedModel& added) {
    error_->dismiss();
    notices_.clear();
    const auto work = [this, request, shown, added](const JobContext& context,
                                                    JobControl& control) {
        const ResourceScope scope(tr("Optimise").toStdString());
        control.other = added.model;
        control.otherShapes = added.shapes;
        control.onNotice = [&](const Message& notice) {
            context.report([this, notice] {
                notices_ << sentence(notice);
                notices_.removeDuplicates();
                showAnswer();
            });
        };
        control.onProgress = progressInto(job_, context);
        const auto listener = [&](const Report& report) {
            context.report([this, soFar = shown(report)] {
                growing_ = soFar;
                showAll();
            });
        };
        return perform(request, control, listener).map(shown);
    };
    growing_.emplace();
    job_.start(tr("Reading the photos"), session().withProcessor(work),
               [this, request](const Result<QuantizeReport>& report) {
                   growing_.reset();
                   if (report)
                       adopt(*report, request.data, request.recipe.name,
                             commandsAfter(request, *state_));
                   else
                       error_->present(Banner::Tone::Error, translated(report.error()));
                   emit session().optimisationChanged();
               });
    showAll();
}

void OptimisePage::makeFaster() {
    if (!hasData(&OptimisePage::makeFaster))
        return;
    if (!drafts_ || !drafts_->isValid())
        drafts_.emplace();
    if (!drafts_->isValid()) {
        error_->present(Banner::Tone::Error,
                        tr("Cannot make a temporary folder: %1").arg(drafts_->errorString()));
        return;
    }
    const QString name = draftNameFor(*session().document());
    QString file = drafts_->filePath(name + ".onnx");
    for (int count = 2; QFileInfo::exists(file); ++count)
        file = drafts_->filePath(QString("%1-%2.onnx").arg(name, QString::number(count)));
    scoredLast_ = false;
    start<QuantizeRequest, QuantizeReport>(quantizeRequest(file), std::identity());
}

void OptimisePage::score() {
    if (!hasData(&OptimisePage::score))
        return;
    scoredLast_ = true;
    start<EvaluateRequest, EvaluateReport>(evaluateRequest(), [](const EvaluateReport& report) {
        return QuantizeReport{report.board};
    });
}

void OptimisePage::addOpenModel(WorkspaceModel& model) {
    const Document& document = *model.document;
    addModel({document.model().source, model.state<RecipeState>()->choice, document.shapes,
              document.inspection.model});
}

void OptimisePage::addFile(const QString& file) {
    for (const SharedModel& model : session().workspace().models())
        if (!model->isEdited() && !model->outdated &&
            QFileInfo(qt(model->document->model().source)) == QFileInfo(file)) {
            addOpenModel(*model);
            return;
        }
    addModel({file.toStdString(), session().recallRecipe(file).toStdString(),
              session().recallShapes(file)});
}

/// It is scored on the photos of the report on show, and timed against that report's first model.
void OptimisePage::addModel(const AddedModel& added) {
    if (session().document() == nullptr || (!state_->report && !hasData(&OptimisePage::score)))
        return;
    EvaluateRequest request = evaluateRequest();
    request.others = {added.source};
    request.othersRecipe = added.recipe;
    if (state_->report) {
        const Scoreboard& board = state_->report->board;
        request.model.compile = onBackend(request.model.compile, board.backend);
        request.recipe.name = state_->recipe;
        request.data = state_->data;
        request.batch = board.batch;
        request.heldOut = state_->report->best.has_value();
    }
    start<EvaluateRequest, EvaluateReport>(
        request,
        [earlier = state_->report](const EvaluateReport& report) {
            if (!earlier)
                return QuantizeReport{report.board};
            QuantizeReport joined = *earlier;
            joined.board.entries.push_back(report.board.entries.back());
            if (joined.board.warnings.empty())
                joined.board.warnings = report.board.warnings;
            if (std::optional<RaceTime>& time = joined.board.entries.back().time;
                time && joined.board.entries.front().time)
                time->ms = joined.board.entries.front().time->ms / time->speedup;
            return joined;
        },
        added);
}

void OptimisePage::adopt(const QuantizeReport& report, const DataRequest& data,
                         const std::string& recipe, std::vector<Words> commands) {
    const bool hasNewFile = !state_->report || state_->report->file != report.file;
    state_->report = report;
    state_->data = data;
    state_->recipe = recipe;
    state_->commands = std::move(commands);
    state_->saved = state_->saved && !hasNewFile && !report.file.empty();
    if (hasNewFile && !report.file.empty())
        session().addDraft(qt(report.file), [state = state_, command = state_->commands.front()](
                                                const SharedModel& model) {
            model->madeBy = command;
            state->result = model;
        });
}

void OptimisePage::save() {
    askWhereToSave(this, tr("Save the int8 model"), draftNameFor(*session().document()),
                   {{tr("ONNX model"), "onnx"}},
                   [this, state = state_, draft = state_->report->file,
                    result = state_->result](const QString& file) {
                       saving_.start(
                           tr("Saving %1").arg(QFileInfo(file).fileName()),
                           [=](const JobContext&) -> Status {
                               const auto source = TRY(SourceFile::open(draft));
                               return saveBytes(file, TRY(source->head(source->size())));
                           },
                           [=, this](const Status& saved) {
                               if (!saved) {
                                   error_->present(Banner::Tone::Error, translated(saved.error()));
                                   return;
                               }
                               state->saved = true;
                               if (const SharedModel model = result.lock())
                                   model->isDraftSaved = true;
                               emit this->saved(tr("Saved %1.").arg(oneLine(file)));
                           });
                   });
}

void OptimisePage::showAll() {
    const bool runs = growing_.has_value();
    faster_->setText(runs ? tr("Cancel") : tr("Make it faster"));
    for (QWidget* control : std::array<QWidget*, 4>{data_, maxDrop_, score_, add_})
        control->setEnabled(!runs);
    save_->setEnabled(!runs && state_->report && !state_->report->file.empty());
    view_->showReport(growing_.value_or(state_->report.value_or(QuantizeReport())),
                      state_->keptInFloat,
                      runs ? tr("Each model appears here once it has been timed.")
                           : tr("Choose photos, and press Make it faster."));
    showAnswer();
    emit statusChanged();
}

void OptimisePage::showAnswer() {
    const std::optional<QuantizeReport>& report = state_->report;
    if (growing_) {
        answer_->present(Banner::Tone::Note,
                         tr("Working. The scores change until every photo has been seen."));
    } else if (!report) {
        answer_->present(Banner::Tone::Note, tr("Makes an int8 model from your photos, and proves "
                                                "on others what it gains and loses. "
                                                "Labels are optional."));
    } else {
        answer_->present(!report->best          ? Banner::Tone::Note
                         : report->file.empty() ? Banner::Tone::Warning
                                                : Banner::Tone::Answer,
                         translated(report->best
                                        ? answerOf(*report, localDecimal)
                                        : answerOf(EvaluateReport{report->board}, localDecimal)));
    }
    if (!report || growing_) {
        faults_->showFaults({}, notices_);
        return;
    }
    QStringList notes;
    std::ranges::transform(report->board.warnings, std::back_inserter(notes), sentence);
    faults_->showFaults(report->board.faults, notes + notices_);
}

QString OptimisePage::status() const {
    const std::optional<QuantizeReport>& report = state_->report;
    if (growing_ || !report)
        return {};
    if (!report->best)
        return tr("Scored on %1").arg(Units::exact(report->board.samples));
    return joinParts({tr("Calibrated on %1").arg(Units::exact(report->calibrationSamples)),
                      tr("judged on %1 others").arg(Units::exact(report->board.samples)),
                      Units::duration(report->seconds)});
}

Result<Request> OptimisePage::request() const {
    if (data_->data().path.empty())
        return invalid("choose the photos first");
    if (scoredLast_)
        return evaluateRequest();
    return quantizeRequest(draftNameFor(*session().document()) + ".onnx");
}

void OptimisePage::fill() {
    if (!data_->data().path.empty())
        makeFaster();
}

bool OptimisePage::filled() const {
    return Page::filled() && !job_.running() && view_->filled();
}

QString OptimisePage::failure() const {
    return session().compileError() ? Page::failure() : error_->text();
}

} // namespace arenascope
