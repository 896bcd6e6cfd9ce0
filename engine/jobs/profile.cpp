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

Result<ProfileReport> profileHere(const ProfileRequest& request, ProfileReport report,
                                  const JobControl& control) {
    const auto& model = report.model;
    const CompileOptions& compile = request.model.compile;
    const NamedTensors inputs = TRY(readInputs(request.inputs, model, compile, control));
    const ProfileOptions options{compile, request.batch, inputs, request.minSeconds};
    std::vector<ProfiledModel> models{{model, options}};
    if (report.other) {
        ProfileOptions& theirs = models.emplace_back(ProfiledModel{report.other, options}).options;
        theirs.compile.shapes = control.otherShapes.value_or(compile.shapes);
        theirs.inputs =
            TRY(readInputs(request.inputs, report.other, theirs.compile, {control.stop}));
    }
    report.machine = describeMachine();
    const std::vector<Profile> ours = TRY(profileInTurns(models, control.forMeasuring()));
    report.profiles.push_back(ours.front());
    if (report.other)
        report.otherProfile = ours.back();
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

OwnedTimes ownedTimesOf(const Profile& profile) {
    OwnedTimes times(profile.steps.size());
    std::ranges::transform(profile.steps, times.begin(),
                           [](const StepProfile& step) { return std::pair(step.owner, step.ms); });
    return times;
}

} // namespace

Result<ProfileReport> perform(const ProfileRequest& request, const JobControl& control) {
    ProfileReport report{.model = TRY(modelFor(request.model, control))};
    if (!request.other.empty())
        report.other = TRY(otherModelFor(request.model, request.other, control));
    for (const auto& model : {report.model, report.other})
        if (model)
            TRY(checkBeforeWriting(request.trace, *model, request.inputs));
    report = TRY(request.host.empty() ? profileHere(request, report, control)
                                      : performElsewhere(request, report, control));
    if (!report.other)
        return report;
    const ShapeChoices& shapes = request.model.compile.shapes;
    const Inspection first = TRY(inspect(report.model, shapes));
    const Inspection second = TRY(inspect(report.other, control.otherShapes.value_or(shapes)));
    report.comparison =
        compareTimes({first, Connections(first)}, ownedTimesOf(report.profiles.front()),
                     {second, Connections(second)}, ownedTimesOf(*report.otherProfile));
    return report;
}

ReportTable tableOf(const TimeComparison& comparison) {
    TableBuilder<TimeDifference> table(comparison.blocks);
    table.add("name", Message("Block"), &TimeDifference::name);
    table.add("ms", Message("ms"), &TimeDifference::ms);
    table.add("other_ms", Message("Other, ms"), &TimeDifference::otherMs);
    table.show(Message("Difference, ms"),
               [](const TimeDifference& block) { return block.otherMs - block.ms; });
    return table.finish();
}

Status saveTrace(const ProfileRequest& request, const ProfileReport& report) {
    if (request.trace.empty())
        return {};
    return writeFileAtomically(request.trace,
                               std::array<std::string_view, 1>{traceOf(report.profiles)});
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
    json["other"] = report.other ? Json(report.other->source) : Json();
    json["other_run_ms"] = report.other ? Json(report.otherProfile->runMs) : Json();
    json["differences"] = report.other ? tableOf(report.comparison).json() : Json();
    json.update(jsonOf(*ours.program));
    json.update(cardTimesJson(ours.cardTimes));
    for (const auto& peer : backendsWithOwnProfiler())
        json[peer->name] = nullptr;
    for (std::size_t i = 0; i < report.peers.size(); ++i)
        json[report.peers[i]] = profileJson(report.profiles[i + 1]);
    return json;
}

} // namespace arenascope
