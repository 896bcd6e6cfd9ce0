#pragma once

#include "app/gui/session/machine_choice.h"
#include "app/gui/session/workspace.h"
#include "engine/backends/cpu/peak.h"
#include "engine/jobs/capacity/capacity.h"
#include "engine/jobs/profile.h"
#include "engine/jobs/replay.h"
#include "engine/results/sweep_table.h"

namespace arenascope {

/// A model's sweeps, and the results files that lie over them.
struct ModelSweeps : ModelState {
    struct Origin {
        QString name; ///< Empty for the current sweep.
        bool isFile = false;
        int unsavedRevision = 0; ///< Not 0 while it has points that are in no file.
        QString file;            ///< Where it was read from, or last saved.
    };

    /// The current sweep comes first, and is always there.
    std::vector<SweepResult> results{1};
    std::vector<Origin> origins{1}; ///< One for each of the `results`.
    QString input;                  ///< For the next sweep; empty for seeded inputs.
    QString sweptInput;             ///< That of the current sweep's points.

    /// They point into `results`.
    std::vector<NamedSweep> named() const {
        std::vector<NamedSweep> sweeps(results.size());
        for (std::size_t index = 0; index < results.size(); ++index)
            sweeps[index] = {origins[index].name.toStdString(), &results[index]};
        if (const std::string& host = results.front().host;
            std::ranges::count(results, host, &SweepResult::host) < std::ssize(results))
            sweeps.front().name = MachineChoice::nameOf(host).toStdString();
        return sweeps;
    }
    std::optional<std::size_t> firstUnsaved() const {
        const auto found = std::ranges::find_if(origins, &Origin::unsavedRevision);
        if (found == origins.end())
            return std::nullopt;
        return found - origins.begin();
    }
    bool hasResults() const override {
        return !results.front().points.empty() ||
               std::ranges::count(origins, false, &Origin::isFile) > 1;
    }
    bool hasUnsavedResults() const override { return firstUnsaved().has_value(); }
};

/// A model's latest profile.
struct ModelProfile : ModelState {
    ProfileReport report;
    cpu::Peak peak;
    bool saved = false;

    bool hasResults() const override { return !report.profiles.empty(); }
    bool hasUnsavedResults() const override { return hasResults() && !saved; }
};

struct ModelCapacity : ModelState {
    std::optional<CapacityReport> report;
    std::map<std::string, CapacityReport> otherMachines; ///< The last of each, by host.
    QString source; ///< For the next run; empty for seeded inputs.
    bool saved = false;

    bool hasResults() const override { return report && report->best() != nullptr; }
    bool hasUnsavedResults() const override { return hasResults() && !saved; }
};

/// One sequence of batches, played in several ways.
struct ModelReplays : ModelState {
    std::map<int, ReplayReport> byWay;
    ReplayRequest request; ///< What they were measured with: only like is set beside like.
    QString sequence;

    bool hasResults() const override { return !byWay.empty(); }
};

} // namespace arenascope
