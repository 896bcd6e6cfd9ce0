#pragma once

#include "app/gui/session/compiled.h"
#include "app/gui/session/machine_choice.h"
#include "app/gui/session/workers.h"
#include "app/gui/session/workspace.h"
#include "engine/compile/backend_list.h"
#include "engine/jobs/job.h"

namespace arenascope {

/// What every page shares: the workspace, the model on show, and its Program, which is the only
/// one. It lives on the GUI thread, and no call waits for the engine.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Workers& workers() { return workers_; }

    MachineChoice& machine() { return machine_; }
    const Workspace& workspace() const { return workspace_; }
    /// Never null: while the workspace is empty, it is a blank with the settings for the next one.
    const SharedModel& model() const { return model_; }
    /// Adds the model and shows it, or only shows it if it is open and its files have not changed.
    /// Until then nothing changes, nor if it fails. `then` follows a success.
    void open(const QString& source, const ShapeChoices& shapes = {},
              const OpenOptions& weights = {}, const std::function<void()>& then = {});
    /// Adds a model that the window has made, and goes on showing the present one.
    void addDraft(const QString& file, const std::function<void(const SharedModel&)>& then);
    /// Adds a project's models, and shows `shown`, which is one of them.
    void restore(std::span<const SharedModel> models, const SharedModel& shown);
    void closeAll();
    void switchTo(const SharedModel& model);
    /// Its results go with it.
    void close(const SharedModel& model);
    /// Gives the sizes to open a source at where none are named. They are used if they still fit.
    std::function<ShapeChoices(const QString& source)> recallShapes;
    /// Gives the recipe that a model was last used with; empty for the suggested one.
    std::function<QString(const QString& source)> recallRecipe;
    /// Shows the model's files with these edits, in place of those that it has, as a model of its
    /// own. An earlier edit that has no results leaves the workspace.
    void edit(const ModelEdits& edits);
    void undoEdit();
    void setShapes(const ShapeChoices& shapes);
    /// Null while the workspace is empty.
    const Document* document() const { return model_->document.get(); }
    const std::shared_ptr<const Document>& sharedDocument() const { return model_->document; }

    /// The model on show at the top bar's setting. A job plans for the batches that it runs.
    ModelRequest request() const;
    /// Fails for a model that only holds old results.
    Status checkRuns() const;
    /// Lends that model to a job, which then needs no file.
    JobControl control() const;
    /// Gives a Job's work: `use(context, control)`, with the processor to itself.
    template <class Use>
    auto withProcessor(Use use) {
        return [&gate = workers_.gate, lent = control(), runs = checkRuns(),
                use = std::move(use)](const JobContext& context)
                   -> std::invoke_result_t<Use, const JobContext&, JobControl&> {
            TRY(runs);
            const auto turn = gate.enter(ComputeGate::User::Measurement, context.stop());
            if (!turn)
                return cancelled();
            JobControl control = lent;
            control.stop = context.stop();
            return use(context, control);
        };
    }

    const CompileOptions& options() const { return model_->options; }
    /// Only the built-in ones, until the others have been tried in the background.
    const std::vector<ListedBackend>& backends() const { return backends_; }
    std::vector<std::string> usableBackends() const;
    void setBackend(const std::string& backend) { setBackend(backend, options().backendOptions); }
    void setBackend(const std::string& backend, const BackendOptions& backendOptions);
    void setThreads(int threads);
    Index batch() const { return model_->batch; }
    /// A batch within the plan runs in the same arena; a larger one is planned for.
    void setBatch(Index batch);
    void setMaxBatch(Index batch);
    void compile();
    /// Compiling reads every weight, so a model with very large ones waits until it is needed.
    bool waitsToCompile() const { return waitsToCompile_; }
    void compileIfWaiting();

    /// Null while it is being compiled, and if that failed or was cancelled.
    const std::shared_ptr<const Compiled>& compiled() const { return compiled_; }
    const std::optional<Error>& compileError() const { return compileError_; }

    /// Times each step on seeded inputs.
    void run();
    const Job& runJob() const { return running_; }
    const std::optional<RunTimes>& times() const { return times_; }

    /// Asks a device for its memory, unless the last answer is still to come.
    void askCardMemory(const std::shared_ptr<const Device>& device);
    bool asksCardMemory() const { return asksCardMemory_; }

    /// Registers a job that takes the processor alone, for `measuring`.
    void addMeasurement(const Job& job);
    bool measuring() const;
    /// Whether it is opening, compiling or timing the steps.
    bool busy() const;
    bool opening() const {
        return loading_.running() || drafting_.running() || resizing_.running();
    }

signals:
    /// The model on show, or its sizes, are about to change: work on it must be cancelled.
    void documentAboutToChange();
    /// Another model is on show, or none. If there is one, `documentChanged` follows.
    void modelChanged();
    /// The same model has new sizes. `documentChanged` follows.
    void shapesChanged();
    void documentChanged();
    /// A model has been added, shown or closed.
    void workspaceChanged();
    /// A call of `open` has succeeded.
    void opened();
    void settingsChanged();
    void compiledChanged();
    void timesChanged();
    void measuringChanged();
    /// The ModelOptimisation of the model on show has changed.
    void optimisationChanged();
    void backendsChanged();
    void cardMemoryKnown(const std::optional<arenascope::DeviceMemory>& memory);
    /// Something that the user asked for has failed, and all is as it was.
    void failed(const QString& message);

private:
    struct Loaded {
        std::shared_ptr<const Document> document;
        std::vector<FileStamp> files;
    };

    void adoptModel(const Loaded& loaded, const OpenOptions& weights);
    void adoptEdited(const SharedModel& before, const ModelEdits& edits,
                     const std::shared_ptr<const Document>& edited);
    /// From one edit of some files to another.
    void moveOn(const SharedModel& from, const SharedModel& to);
    void adoptShapes(const std::shared_ptr<const Document>& resized);
    void show(SharedModel model);
    void releaseProgram();
    void announceDocument();
    void recompile();
    void adopt(const Result<std::shared_ptr<const Compiled>>& compiled);
    void refreshBackends();

    Workers workers_; ///< First, so that the jobs are cancelled before its threads are joined.
    Job loading_{workers_.loader, this};
    Job drafting_{workers_.loader, this, Job::Order::InTurn};
    Job resizing_{workers_.loader, this};
    Job compiling_{workers_.compute, this};
    Job running_{workers_.compute, this};
    std::vector<const Job*> measurements_;

    Workspace workspace_;
    SharedModel model_ = std::make_shared<WorkspaceModel>();
    std::vector<ListedBackend> backends_ = listUnprobedBackends();
    bool asksCardMemory_ = false;
    bool waitsToCompile_ = false;
    std::shared_ptr<const Compiled> compiled_;
    std::optional<Error> compileError_;
    std::optional<RunTimes> times_;
    MachineChoice machine_{*this};
};

} // namespace arenascope
