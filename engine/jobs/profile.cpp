#include "engine/jobs/profile.h"

#include "engine/jobs/inputs.h"
#include "engine/jobs/remote/elsewhere.h"

namespace arenascope {
namespace {

using StepColumns = TableBuilder<StepProfile>;

/// Another runtime's own profile has only names and times.
bool isOurs(const Profile& profile) {
    return profile.program.has_value();
}

Cell sourceNodesCell(const StepProfile& step) {
    constexpr std::size_t kMostNamed = 4;
    std::vector<std::string> named = step.sourceNodes;
    if (named.size() > kMostNamed) {
        named.resize(kMostNamed);
        named.emplace_back("…");
    }
    return {step.sourceNodes, toText(named)};
}

void addCosts(StepColumns& table, const Profile& profile) {
    table.store("op", &StepProfile::op);
    table.add("ms", Message("ms"), &StepProfile::ms);
    table.store("low_ms", &StepProfile::lowMs);
    table.store("high_ms", &StepProfile::highMs);
    table.show(Message("Share"), [total = profile.stepsMs()](const StepProfile& step) {
        return Figure{step.ms / total, Figure::Unit::Share};
    });
    if (!isOurs(profile))
        return;
    table.store("flops", &StepProfile::flops);
    table.store("bytes", &StepProfile::bytes);
    table.add("gflops", Message("GFLOP/s"), [](const StepProfile& step) {
        return step.flops > 0 ? Cell(step.gflops()) : Cell(Json(step.gflops()));
    });
}

Json profileJson(const Profile& profile) {
    return {{"batch", profile.batch},
            {"run_ms", profile.runMs},
            {"profiled_run_ms", profile.profiledRunMs},
            {"runs", profile.runs},
            {"operators", operatorsTable(profile).json()},
            {"steps", stepsTable(profile).json()}};
}

} // namespace

Result<ProfileReport> perform(const ProfileRequest& request, const JobControl& control) {
    const auto model = TRY(modelFor(request.model, control));
    TRY(checkBeforeWriting(request.trace, *model, request.inputs));
    if (!request.host.empty())
        return performElsewhere(request, model, control);
    const CompileOptions& compile = request.model.compile;
    const NamedTensors inputs = TRY(readInputs(request.inputs, model, compile, control));
    const ProfileOptions options{compile, request.batch, inputs, request.minSeconds};
    ProfileReport report{.machine = describeMachine(), .model = model};
    report.profiles.push_back(TRY(profile(model, options, control.forMeasuring())));
    for (const auto& peer : backendsWithOwnProfiler()) {
        // The chosen back end is one step to us, so only its own profile says anything.
        if (!request.peers.contains(peer->name) && compile.backend != peer->name)
            continue;
        if (Result<Profile> own = ownProfile(*peer, model, options, {control.stop})) {
            report.profiles.push_back(std::move(*own));
            report.peers.push_back(peer->name);
        } else {
            report.peerFailure = own.error();
        }
    }
    if (control.stop.stop_requested())
        return cancelled();
    return report;
}

ReportTable stepsTable(const Profile& profile) {
    StepColumns table(profile.steps);
    table.add("name", Message("Step"), &StepProfile::name);
    addCosts(table, profile);
    table.show(Message("Quartiles (ms)"), [](const StepProfile& step) {
        return Figure{.value = step.lowMs, .upTo = step.highMs};
    });
    if (!isOurs(profile)) {
        table.show(Message("Operator"), &StepProfile::op);
        return table.finish();
    }
    table.store("backend", &StepProfile::backend);
    table
        .add("precision", Message("Precision"),
             [](const StepProfile& step) {
                 return step.precision ? Cell(toText(*step.precision)) : Cell();
             })
        .whereKnown();
    table.add("kernel", Message("Kernel"), [](const StepProfile& step) {
        return Cell(step.kernel, step.kernel.empty() ? step.op : step.kernel);
    });
    table.add("source_nodes", Message("Nodes"), sourceNodesCell);
    table
        .add("heap_calls", Message("Heap calls"),
             [](const StepProfile& step) {
                 return step.heapCalls > 0 ? Cell::ofMeanCount(step.heapCalls)
                                           : Cell(orNull(step.heapCalls));
             })
        .whereKnown();
    return table.finish();
}

ReportTable operatorsTable(const Profile& profile) {
    StepColumns table(profile.byOperator());
    table.add("name", Message("Operator"), &StepProfile::name);
    addCosts(table, profile);
    return table.finish();
}

Json jsonOf(const ProfileReport& report) {
    const Profile& ours = report.profiles.front();
    Json json = startReport(report.model.get());
    json.update(placeJson(report.machine, report.host));
    json.update(profileJson(ours));
    json["warnings"] = textsJson(warningsOf(report.profiles));
    json.update(jsonOf(*ours.program));
    json.update(cardTimesJson(ours.cardTimes));
    for (const auto& peer : backendsWithOwnProfiler())
        json[peer->name] = nullptr;
    for (std::size_t i = 0; i < report.peers.size(); ++i)
        json[report.peers[i]] = profileJson(report.profiles[i + 1]);
    return json;
}

} // namespace arenascope
