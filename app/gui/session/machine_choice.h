#pragma once

#include "app/gui/session/worker.h"
#include "engine/jobs/machine.h"

namespace arenascope {

class Session;

/// The machine that benchmarks run on, and the setting that the top bar shows for it. The other
/// pages run here, at as much of that setting as this machine has.
class MachineChoice : public QObject {
    Q_OBJECT

public:
    explicit MachineChoice(Session& session);

    /// Empty for this machine.
    const std::string& host() const { return host_; }
    bool isRemote() const { return !host_.empty(); }
    static QString nameOf(const std::string& host);
    /// Nothing changes until it has answered, nor if it fails. It takes what it can of `wanted`.
    void choose(const std::string& host, const CompileOptions& wanted);
    /// Copies the command line there first.
    void copyAndChoose(const std::string& host, const CompileOptions& wanted);
    std::filesystem::path installation; ///< Whose command line that is.
    bool connecting() const { return connecting_.running(); }

    const std::vector<ListedBackend>& backends() const;
    int cores() const;
    int defaultThreads() const;

    /// Only its back end, with the options, and its threads are the machine's own.
    const CompileOptions& setting() const;
    void setBackend(const CompileOptions& chosen);
    void setThreads(int threads);

    /// The model on show at that setting.
    ModelRequest request() const;
    /// Another machine may run a model that this one cannot.
    bool canMeasure() const;

signals:
    /// Another machine has been chosen, or the choice has fallen through.
    void changed();
    void settingChanged();
    /// The choice has failed for want of the command line, which could be copied there.
    void lacksProgram(const std::string& host, const arenascope::CompileOptions& wanted);

private:
    Session& session_;
    Job connecting_;
    std::string host_;
    MachineReport remote_;
    CompileOptions remoteSetting_;
};

} // namespace arenascope
