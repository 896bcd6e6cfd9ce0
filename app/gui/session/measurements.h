#pragma once

#include "app/gui/session/workspace.h"
#include "engine/backends/cpu/peak.h"
#include "engine/jobs/replay.h"
#include "engine/measure/profile.h"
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

/// A model's latest profile, with what is still needed of its Program.
struct ModelProfile : ModelState {
    /// Ours, and then the peer's if it can run the model; or none. They hold no Program.
    std::vector<Profile> profiles;
    std::vector<std::optional<SourceId>> owners; ///< The node of each of our steps.
    QString peer;                                ///< Its title.
    std::string trace;
    cpu::Peak peak;
    bool saved = false;

    bool hasResults() const override { return !profiles.empty(); }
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
