#include "app/gui/session/session.h"

#include "app/gui/session/messages.h"
#include "engine/core/stop_scope.h"
#include "engine/core/system.h"

#include <QApplication>
#include <QFileInfo>

#include <bit>

namespace arenascope {
namespace {

/// A model inherits the back end and the threads of the one before it.
SharedModel modelWithSettingsOf(const WorkspaceModel& other) {
    auto model = std::make_shared<WorkspaceModel>();
    model->options = other.options;
    model->options.shapes = {};
    model->options.maxBatch.reset();
    return model;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent) {
    model_->options.threads = defaultThreads();
    addMeasurement(running_);
    connect(&compiling_, &Job::cancelled, this, [this] { adopt(cancelled()); });
    refreshBackends();
}

/// A GPU's libraries take seconds to load, and an error in a run can make its back end unusable.
void Session::refreshBackends() {
    workers_.compute.post([this] {
        workers_.compute.answer([this, backends = listBackends()] {
            backends_ = backends;
            emit backendsChanged();
        });
    });
}

std::vector<std::string> Session::usableBackends() const {
    return usableAmong(backends_);
}

void Session::askCardMemory(const std::shared_ptr<const Device>& device) {
    if (std::exchange(asksCardMemory_, true))
        return;
    workers_.monitor.post([this, device] {
        workers_.monitor.answer([this, memory = device->memory()] {
            asksCardMemory_ = false;
            emit cardMemoryKnown(memory);
        });
    });
}

void Session::open(const QString& source, const ShapeChoices& shapes, const OpenOptions& weights,
                   const std::function<void()>& then) {
    const bool namesSizes = !shapes.shapes.empty() || !shapes.dims.empty();
    std::vector<Loaded> known;
    for (const SharedModel& model : workspace_.models())
        if (!model->isEdited() && (!namesSizes || model->document->shapes == shapes))
            known.push_back({model->document, model->files});
    loading_.start(
        tr("Opening %1").arg(QFileInfo(source).fileName()),
        [path = source.toStdString(), weights, namesSizes, known,
         shapes = recallShapes && !namesSizes ? recallShapes(source) : shapes,
         font = QApplication::font()](const JobContext& context) -> Result<Loaded> {
            const std::shared_ptr<const Model> model = TRY(openModel(path, weights));
            const std::vector<FileStamp> files = stampsOf(*model);
            if (const auto same = std::ranges::find(known, files, &Loaded::files);
                same != known.end())
                return *same;
            const bool areStale =
                !namesSizes && shapes != ShapeChoices() && !resolveInputShapes(*model, shapes);
            const auto document =
                TRY(inFile(path, Document::describe(model, areStale ? ShapeChoices() : shapes, font,
                                                    context.stop())));
            return Loaded{document, files};
        },
        [this, weights, then](const Result<Loaded>& loaded) {
            if (!loaded) {
                emit failed(translated(loaded.error()));
                return;
            }
            adoptModel(*loaded, weights);
            emit opened();
            if (then)
                then();
        });
}

void Session::addDraft(const QString& file, const std::function<void(const SharedModel&)>& then) {
    drafting_.start(
        tr("Opening %1").arg(QFileInfo(file).fileName()),
        [path = file.toStdString(), shapes = document()->shapes,
         font = QApplication::font()](const JobContext& context) -> Result<Loaded> {
            const std::shared_ptr<const Model> model = TRY(openModel(path));
            const auto document = TRY(
                Document::describe(model, choicesThatFit(*model, shapes), font, context.stop()));
            return Loaded{document, stampsOf(*model)};
        },
        [this, then](const Result<Loaded>& loaded) {
            if (!loaded) {
                emit failed(translated(loaded.error()));
                return;
            }
            if (document() == nullptr) // Its original has been closed meanwhile, and it goes too.
                return;
            const SharedModel model = modelWithSettingsOf(*model_);
            model->document = loaded->document;
            model->files = loaded->files;
            model->options.shapes = loaded->document->shapes;
            model->isDraft = true;
            workspace_.add(model);
            then(model);
            emit workspaceChanged();
        });
}

void Session::restore(std::span<const SharedModel> models, const SharedModel& shown) {
    releaseProgram();
    for (const SharedModel& model : models)
        workspace_.restore(model);
    show(workspace_.contains(shown) ? shown : workspace_.find(shown->files, shown->edits));
}

void Session::closeAll() {
    loading_.cancel();
    drafting_.cancel();
    releaseProgram();
    workspace_ = {};
    show(modelWithSettingsOf(*model_));
}

Status Session::checkRuns() const {
    return model_->standsIn ? invalid("its file has changed since, so it cannot run") : Status();
}

void Session::adoptModel(const Loaded& loaded, const OpenOptions& weights) {
    if (const SharedModel same = workspace_.find(loaded.files)) {
        switchTo(same);
        if (loaded.document->shapes != document()->shapes)
            adoptShapes(loaded.document);
        return;
    }
    const SharedModel older = workspace_.latestAt(loaded.files);
    const SharedModel model = modelWithSettingsOf(older ? *older : *model_);
    model->document = loaded.document;
    model->files = loaded.files;
    model->weights = weights;
    model->options.shapes = loaded.document->shapes;
    releaseProgram();
    workspace_.add(model);
    show(model);
}

void Session::edit(const ModelEdits& edits) {
    if (const SharedModel same = workspace_.find(model_->files, edits)) {
        moveOn(model_, same);
        return;
    }
    ShapeChoices shapes = document()->shapes;
    for (const auto& [input, shape] : std::exchange(shapes.shapes, {})) {
        const std::string name = model_->edits.nameInFile(input);
        shapes.shapes[edits.names.contains(name) ? edits.names.at(name) : name] = shape;
    }
    loading_.start(
        tr("Editing the model"),
        [original = model_->original(), edits, shapes, font = QApplication::font()](
            const JobContext& context) -> Result<std::shared_ptr<const Document>> {
            const StopScope scope(context.stop());
            const auto edited = TRY(applyEdits(original, edits));
            return Document::describe(edited, choicesThatFit(*edited, shapes), font,
                                      context.stop());
        },
        [this, before = model_, edits](const Result<std::shared_ptr<const Document>>& edited) {
            if (edited)
                adoptEdited(before, edits, *edited);
            else
                emit failed(translated(edited.error()));
        });
}

void Session::adoptEdited(const SharedModel& before, const ModelEdits& edits,
                          const std::shared_ptr<const Document>& edited) {
    const SharedModel model = modelWithSettingsOf(*before);
    model->document = edited;
    model->files = before->files;
    model->version = before->version;
    model->outdated = before->outdated;
    model->standsIn = before->standsIn;
    model->isDraft = model->isDraftSaved = before->isDraft;
    model->madeBy = before->madeBy;
    model->weights = before->weights;
    model->edits = edits;
    model->unedited = before->original();
    model->before = before;
    model->options.shapes = edited->shapes;
    for (const SharedModel& other : workspace_.models())
        if (other->files == model->files)
            model->editNumber = std::max(model->editNumber, other->editNumber + 1);
    moveOn(before, model);
}

void Session::undoEdit() {
    if (const SharedModel before = model_->before) {
        const SharedModel same = workspace_.find(before->files, before->edits);
        moveOn(model_, same ? same : before);
    }
}

void Session::moveOn(const SharedModel& from, const SharedModel& to) {
    if (from == to)
        return;
    releaseProgram();
    if (!workspace_.contains(to))
        workspace_.add(to);
    if (from->isEdited() && !from->hasResults())
        workspace_.remove(from);
    show(to);
}

ModelRequest Session::request() const {
    ModelRequest request{document()->model().source, model_->weights, model_->edits,
                         model_->options};
    request.compile.maxBatch.reset();
    return request;
}

JobControl Session::control() const {
    return {.model = document()->inspection.model,
            .program = compiled_ ? compiled_->sharedProgram() : nullptr};
}

void Session::switchTo(const SharedModel& model) {
    if (model == model_ || !workspace_.contains(model))
        return;
    releaseProgram();
    show(model);
}

void Session::close(const SharedModel& model) {
    if (!workspace_.contains(model))
        return;
    if (model != model_) {
        workspace_.remove(model);
        emit workspaceChanged();
        return;
    }
    const std::vector<SharedModel>& all = workspace_.models();
    SharedModel next = all.size() == 1 ? modelWithSettingsOf(*model)
                                       : workspace_.neighbour(model, model == all.front() ? 1 : -1);
    releaseProgram();
    workspace_.remove(model_);
    show(std::move(next));
}

void Session::setShapes(const ShapeChoices& shapes) {
    resizing_.start(
        tr("Working out shapes"),
        [model = document()->inspection.model, shapes,
         font = QApplication::font()](const JobContext& context) {
            return inFile(model->source, Document::describe(model, shapes, font, context.stop()));
        },
        [this](const Result<std::shared_ptr<const Document>>& resized) {
            if (resized)
                adoptShapes(*resized);
            else
                emit failed(translated(resized.error()));
        });
}

void Session::adoptShapes(const std::shared_ptr<const Document>& resized) {
    releaseProgram();
    model_->document = resized;
    model_->options.shapes = resized->shapes;
    model_->options.maxBatch.reset();
    model_->batch = 1;
    model_->times.reset();
    emit shapesChanged();
    announceDocument();
}

void Session::releaseProgram() {
    resizing_.cancel();
    compiling_.cancel();
    running_.cancel();
    emit documentAboutToChange();
    if (times_)
        model_->times = std::exchange(times_, std::nullopt);
    compiled_.reset();
    compileError_.reset();
    waitsToCompile_ = false;
    workers_.compute.post([this] { workers_.stepTimer.release(); });
}

void Session::show(SharedModel model) {
    model_ = std::move(model);
    emit modelChanged();
    if (document() != nullptr)
        announceDocument();
    else
        emit settingsChanged();
    emit workspaceChanged();
}

void Session::announceDocument() {
    constexpr double kMostWeightsReadUnasked = 512 << 20;
    waitsToCompile_ = !model_->standsIn && document()->weightBytes() > kMostWeightsReadUnasked;
    emit documentChanged();
    if (waitsToCompile_)
        adopt(cancelled());
    else
        compile();
}

void Session::setBackend(const std::string& backend, const BackendOptions& backendOptions) {
    CompileOptions& options = model_->options;
    if (options.backend == backend && options.backendOptions == backendOptions)
        return;
    options.backend = backend;
    options.backendOptions = backendOptions;
    recompile();
}

void Session::setThreads(int threads) {
    if (std::exchange(model_->options.threads, threads) != threads)
        recompile();
}

void Session::setBatch(Index batch) {
    if (std::exchange(model_->batch, batch) == batch)
        return;
    if (compiled_ && batch <= compiled_->program().maxBatch) {
        emit settingsChanged();
        return;
    }
    // Room for the next few sizes too, in multiples of what a looped model takes at once.
    const Index step = compiled_ ? compiled_->program().batchStep : batch;
    model_->options.maxBatch =
        step * std::bit_ceil(static_cast<std::uint64_t>(ceilDivide(batch, step)));
    recompile();
}

void Session::setMaxBatch(Index batch) {
    if (std::exchange(model_->options.maxBatch, batch) == batch)
        return;
    model_->batch = std::min(model_->batch, batch);
    recompile();
}

void Session::recompile() {
    model_->times.reset();
    compile();
}

void Session::compile() {
    emit settingsChanged();
    if (!model_->document)
        return;
    waitsToCompile_ = false;
    running_.cancel();
    compiled_.reset();
    compileError_.reset();
    times_.reset();
    if (const Status runs = checkRuns(); !runs) {
        adopt(Failure(runs.error()));
        return;
    }
    compiling_.start(
        tr("Compiling for %1").arg(qt(model_->options.backend)),
        [&workers = workers_, model = model_->document->inspection.model,
         options = model_->options](const JobContext& context) {
            workers.stepTimer.release();
            return arenascope::compile(model, options, {context.stop(), &context.progress()})
                .map([](const auto& program) { return std::make_shared<const Compiled>(program); });
        },
        [this](const auto& compiled) { adopt(compiled); });
    emit compiledChanged();
}

void Session::compileIfWaiting() {
    // Later, since it may be called while the pages are still hearing of a new document.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (waitsToCompile_)
                compile();
        },
        Qt::QueuedConnection);
}

void Session::adopt(const Result<std::shared_ptr<const Compiled>>& compiled) {
    if (compiled) {
        compiled_ = *compiled;
        const Program& program = compiled_->program();
        model_->batch = model_->options.maxBatch
                            ? std::min(roundUp(model_->batch, program.batchStep), program.maxBatch)
                            : program.defaultBatch;
        model_->options.maxBatch = program.maxBatch;
        // With less memory free than before a switch, the same options may give other steps.
        if (const auto kept = std::exchange(model_->times, std::nullopt);
            kept && kept->steps.medianMs.size() == program.steps.size())
            times_ = kept;
    } else {
        compileError_ = compiled.error();
        refreshBackends();
    }
    emit compiledChanged();
    emit settingsChanged();
}

void Session::run() {
    if (!compiled_)
        return;
    running_.start(
        tr("Running"),
        [&workers = workers_, program = compiled_->sharedProgram(),
         batch = model_->batch](const JobContext& context) -> Result<RunTimes> {
            const auto turn = workers.gate.enter(ComputeGate::User::Measurement, context.stop());
            if (!turn)
                return cancelled();
            return workers.stepTimer.run(program, batch, {context.stop(), &workers.currentStep});
        },
        [this](const Result<RunTimes>& times) {
            if (!times) {
                emit failed(tr("The run failed: %1").arg(translated(times.error())));
                return;
            }
            times_ = *times;
            emit timesChanged();
        });
}

void Session::addMeasurement(const Job& job) {
    measurements_.push_back(&job);
    connect(&job, &Job::changed, this, &Session::measuringChanged);
    connect(&job, &Job::changed, this, [this, &job] {
        if (!job.running())
            refreshBackends();
    });
}

bool Session::measuring() const {
    return std::ranges::any_of(measurements_, &Job::running);
}

bool Session::busy() const {
    return opening() || compiling_.running() || running_.running();
}

} // namespace arenascope
