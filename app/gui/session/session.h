#pragma once

#include "app/gui/session/compiled.h"
#include "app/gui/session/document.h"
#include "app/gui/session/engine.h"
#include "engine/compile/backend_list.h"
#include "engine/load/open_model.h"

namespace arenascope {

/// What every page shares: the open model, the settings of the top bar, and what was made of them.
/// It lives on the GUI thread, and no call waits for the engine.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Engine& engine() { return engine_; }

    /// The open model stays until the new one is ready, and for good if that fails.
    void open(const QString& source, const ShapeChoices& shapes = {},
              const OpenOptions& weights = {});
    /// Gives the sizes to open a source at where none are named. They are used if they still fit.
    std::function<ShapeChoices(const QString& source)> recallShapes;
    const OpenOptions& weights() const { return weights_; }
    void setShapes(const ShapeChoices& shapes);
    /// Null before the first model.
    const Document* document() const { return document_.get(); }
    const std::shared_ptr<const Document>& sharedDocument() const { return document_; }

    const CompileOptions& options() const { return options_; }
    /// Only the built-in ones, until the others have been tried in the background.
    const std::vector<ListedBackend>& backends() const { return backends_; }
    std::vector<std::string> usableBackends() const;
    void setBackend(const std::string& backend);
    void setBackendOptions(const BackendOptions& options);
    void setThreads(int threads);
    Index batch() const { return batch_; }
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
    bool opening() const { return loading_.running(); }

signals:
    void documentChanged();
    /// Follows `documentChanged` where the model is new, and not only its sizes.
    void opened();
    void settingsChanged();
    void compiledChanged();
    void timesChanged();
    void measuringChanged();
    void backendsChanged();
    void cardMemoryKnown(const std::optional<arenascope::DeviceMemory>& memory);
    /// Something that the user asked for has failed, and all is as it was.
    void failed(const QString& message);

private:
    using Loaded = Result<std::shared_ptr<const Document>>;
    /// False if it is an error, which has then been reported.
    bool adoptDocument(const Loaded& loaded);
    void adopt(const Result<std::shared_ptr<const Compiled>>& compiled);
    void refreshBackends();

    Engine engine_; ///< First, so that the jobs are cancelled before its threads are joined.
    Job loading_{engine_.loader, this};
    Job compiling_{engine_.compute, this};
    Job running_{engine_.compute, this};
    std::vector<const Job*> measurements_;

    std::shared_ptr<const Document> document_;
    OpenOptions weights_;
    CompileOptions options_;
    std::vector<ListedBackend> backends_ = listUnprobedBackends();
    bool asksCardMemory_ = false;
    Index batch_ = 1;
    bool waitsToCompile_ = false;
    std::shared_ptr<const Compiled> compiled_;
    std::optional<Error> compileError_;
    std::optional<RunTimes> times_;
};

} // namespace arenascope
