#include "app/gui/session/session.h"

#include "app/gui/session/messages.h"
#include "engine/core/system.h"

#include <QApplication>
#include <QFileInfo>

#include <bit>

namespace arenascope {

Session::Session(QObject* parent) : QObject(parent) {
    options_.threads = defaultThreads();
    addMeasurement(running_);
    connect(&compiling_, &Job::cancelled, this, [this] { adopt(cancelled()); });
    refreshBackends();
}

/// A GPU's libraries take seconds to load, and an error in a run can make its back end unusable.
void Session::refreshBackends() {
    engine_.compute.post([this] {
        QMetaObject::invokeMethod(
            this,
            [this, backends = listBackends()] {
                backends_ = backends;
                emit backendsChanged();
            },
            Qt::QueuedConnection);
    });
}

std::vector<std::string> Session::usableBackends() const {
    std::vector<std::string> names;
    for (const ListedBackend& backend : backends_)
        if (!backend.whyUnusable)
            names.push_back(backend.name);
    return names;
}

void Session::askCardMemory(const std::shared_ptr<const Device>& device) {
    if (std::exchange(asksCardMemory_, true))
        return;
    engine_.monitor.post([this, device] {
        QMetaObject::invokeMethod(
            this,
            [this, memory = device->memory()] {
                asksCardMemory_ = false;
                emit cardMemoryKnown(memory);
            },
            Qt::QueuedConnection);
    });
}

void Session::open(const QString& source, const ShapeChoices& shapes, const OpenOptions& weights) {
    const bool recalls = recallShapes && shapes.shapes.empty() && shapes.dims.empty();
    loading_.start(
        tr("Opening %1").arg(QFileInfo(source).fileName()),
        [path = source.toStdString(), weights, recalls,
         shapes = recalls ? recallShapes(source) : shapes,
         font = QApplication::font()](const JobContext& context) -> Loaded {
            const std::shared_ptr<const Model> model = TRY(openModel(path, weights));
            const bool areStale = recalls && !resolveInputShapes(*model, shapes);
            return inFile(path, Document::describe(model, areStale ? ShapeChoices() : shapes, font,
                                                   context.stop()));
        },
        [this, weights](const Loaded& loaded) {
            if (!adoptDocument(loaded))
                return;
            weights_ = weights;
            emit opened();
        });
}

void Session::setShapes(const ShapeChoices& shapes) {
    loading_.start(
        tr("Working out shapes"),
        [model = document_->inspection.model, shapes,
         font = QApplication::font()](const JobContext& context) {
            return inFile(model->source, Document::describe(model, shapes, font, context.stop()));
        },
        [this](const Loaded& loaded) { adoptDocument(loaded); });
}

bool Session::adoptDocument(const Loaded& loaded) {
    if (!loaded) {
        emit failed(translated(loaded.error()));
        return false;
    }
    compiling_.cancel();
    running_.cancel();
    document_ = *loaded;
    options_.shapes = document_->shapes;
    options_.maxBatch.reset();
    batch_ = 1;
    compiled_.reset();
    times_.reset();
    compileError_.reset();
    constexpr double kMostWeightsReadUnasked = 512 << 20;
    waitsToCompile_ = document_->weightBytes() > kMostWeightsReadUnasked;
    emit documentChanged();
    if (waitsToCompile_)
        adopt(cancelled());
    else
        compile();
    return true;
}

void Session::setBackend(const std::string& backend) {
    if (std::exchange(options_.backend, backend) != backend)
        compile();
}

void Session::setBackendOptions(const BackendOptions& options) {
    if (std::exchange(options_.backendOptions, options) != options)
        compile();
}

void Session::setThreads(int threads) {
    if (std::exchange(options_.threads, threads) != threads)
        compile();
}

void Session::setBatch(Index batch) {
    if (std::exchange(batch_, batch) == batch)
        return;
    if (compiled_ && batch <= compiled_->program().maxBatch) {
        emit settingsChanged();
        return;
    }
    // Room for the next few sizes too, in multiples of what a looped model takes at once.
    const Index step = compiled_ ? compiled_->program().batchStep : batch;
    options_.maxBatch = step * std::bit_ceil(static_cast<std::uint64_t>(ceilDivide(batch, step)));
    compile();
}

void Session::setMaxBatch(Index batch) {
    if (std::exchange(options_.maxBatch, batch) == batch)
        return;
    batch_ = std::min(batch_, batch);
    compile();
}

void Session::compile() {
    emit settingsChanged();
    if (!document_)
        return;
    waitsToCompile_ = false;
    running_.cancel();
    compiled_.reset();
    compileError_.reset();
    times_.reset();
    compiling_.start(
        tr("Compiling for %1").arg(qt(options_.backend)),
        [&engine = engine_, model = document_->inspection.model,
         options = options_](const JobContext& context) {
            engine.runner.release();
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
        batch_ = options_.maxBatch ? std::min(roundUp(batch_, program.batchStep), program.maxBatch)
                                   : program.defaultBatch;
        options_.maxBatch = program.maxBatch;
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
        [&engine = engine_, program = compiled_->sharedProgram(),
         batch = batch_](const JobContext& context) -> Result<RunTimes> {
            const auto turn = engine.gate.enter(ComputeGate::User::Measurement, context.stop());
            if (!turn)
                return cancelled();
            return engine.runner.run(program, batch, {context.stop(), &engine.currentStep});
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
    return loading_.running() || compiling_.running() || running_.running();
}

} // namespace arenascope
