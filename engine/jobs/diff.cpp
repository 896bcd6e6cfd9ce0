#include "engine/jobs/diff.h"

#include "engine/insight/comparing/change_summary.h"

namespace arenascope {
namespace {

Cell changeKindCell(NodeChange::Kind kind) {
    using enum NodeChange::Kind;
    return kind == Added     ? Cell("added", Message("Added"))
           : kind == Removed ? Cell("removed", Message("Removed"))
                             : Cell("changed", Message("Changed"));
}

Cell changeDetailsCell(const NodeChange& change) {
    std::string pattern;
    std::vector<Message::Argument> parts;
    for (const Message& detail : change.details) {
        pattern += parts.empty() ? "{}" : "; {}";
        parts.push_back({.nested = std::make_shared<const Message>(detail)});
    }
    return {textsJson(change.details), Message::fromParts(pattern, std::move(parts))};
}

Json weightDistanceJson(const WeightDistance& weight) {
    return {{"name", weight.name},
            {"relative_distance", weight.relative},
            {"max_difference", weight.largest}};
}

} // namespace

Result<DiffReport> perform(const DiffRequest& request, const JobControl& control) {
    const ShapeChoices& shapes = request.model.compile.shapes;
    const Inspection first = TRY(inspect(TRY(modelFor(request.model, control)), shapes));
    ModelRequest other = request.model;
    other.weights = {}; // They name the first model's checkpoint.
    const Inspection second =
        TRY(inspect(TRY(otherModelFor(other, request.other, control)), shapes));
    const Connections ours(first);
    const Connections theirs(second);
    ModelDiff diff = TRY(diffModels({first, ours}, {second, theirs}, control.stop));
    std::vector<Message> summary = summarizeChanges({first, ours}, {second, theirs}, diff);
    return DiffReport{first.model, second.model, std::move(diff), std::move(summary)};
}

ReportTable tableOf(const ModelDiff& diff) {
    TableBuilder<NodeChange> table(diff.changes);
    table.add("change", Message("Change"),
              [](const NodeChange& change) { return changeKindCell(change.kind()); });
    table.add("name", Message("Node"), &NodeChange::name);
    table.add("op", Message("Operator"), &NodeChange::op);
    table.add("details", Message("How"), changeDetailsCell);
    table.store("weights", [](const NodeChange& change) {
        return arrayOf(change.weights, weightDistanceJson);
    });
    return table.finish();
}

Json jsonOf(const DiffReport& report) {
    using enum NodeChange::Kind;
    const ModelDiff& diff = report.diff;
    Json json = startReport(report.model.get());
    json["other"] = report.other->source;
    json["same"] = diff.changes.empty();
    json["added"] = diff.count(Added);
    json["removed"] = diff.count(Removed);
    json["changed"] = diff.count(Changed);
    json["unchanged"] = diff.unchanged;
    json["renamed"] = diff.renamed;
    json["summary"] = textsJson(report.summary);
    json["changes"] = tableOf(diff).json();
    json["notes"] = textsJson(diff.notes);
    return json;
}

} // namespace arenascope
