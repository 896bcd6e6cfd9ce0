#include "engine/jobs/inspect.h"

#include "engine/compile/batching.h"
#include "engine/compile/inspect_for_running.h"
#include "engine/load/cache_branch.h"

#include <numeric>

namespace arenascope {
namespace {

Json extentJson(const std::optional<Dim>& dim) {
    if (!dim || !dim->valid())
        return nullptr;
    return dim->isConstant() ? Json(*dim->constant()) : Json(dim->text());
}

Json summariesJson(std::span<const TensorSummary> tensors) {
    return arrayOf(tensors, [](const TensorSummary& tensor) {
        Json json{
            {"name", tensor.name},
            {"dtype", tensor.dtype == DataType::Undefined ? Json() : Json(toText(tensor.dtype))},
            {"shape", tensor.shape ? arrayOf(*tensor.shape, extentJson) : Json()}};
        if (const auto& codes = tensor.quantization)
            json["quantization"] = {
                {"scales", codes->scales},
                {"zero_points", codes->zeroPoints},
                {"axis", codes->scales.size() > 1 ? Json(codes->axis) : Json()}};
        return json;
    });
}

Cell outputShapesCell(const NodeSummary& node) {
    std::vector<std::string> shapes(node.outputs.size());
    std::ranges::transform(node.outputs, shapes.begin(), &TensorSummary::shapeText);
    return toText(shapes);
}

/// Most nodes have none, and a column of zeros hides the others.
Cell blankIfZero(Cell cell) {
    if (cell.stored == 0)
        cell.shown = std::string();
    return cell;
}

Cell nodeStateCell(const NodeSummary& node) {
    return node.problem    ? Cell(Message("cannot run"))
           : node.fallback ? Cell(Message("falls back"))
                           : Cell();
}

Json findingJson(const Finding& finding, const Inspection& inspection) {
    constexpr std::array kKinds{"fault", "shape_conflict", "unused_weight", "fallback",
                                "fixed_batch"};
    const std::string& name = finding.at ? nameOf(inspection, *finding.at) : finding.what.node;
    return {
        {"kind", kKinds[static_cast<std::size_t>(finding.kind)]},
        {"at", name.empty() ? Json() : Json(name)},
        {"text", finding.what.causes.empty() ? finding.what.message.text() : finding.what.text()}};
}

Json modelAdviceJson(const ModelAdvice& advice, const Inspection& inspection) {
    return {{"kind", advice.kind},
            {"text", advice.text.text()},
            {"nodes", arrayOf(advice.at, [&](int id) { return nameOf(inspection, id); })}};
}

} // namespace

Result<InspectReport> perform(const InspectRequest& request, const JobControl& control) {
    const auto model = TRY(modelFor(request.model, control));
    const CompileOptions& options = request.model.compile;
    InspectReport report{TRY(inspectForRunning(model, options, control.stop))};
    if (const auto branch = cacheBranchNotice(*model, report.inspection.inputShapes))
        control.announce({&*branch, 1});
    const Inspection& inspection = report.inspection;
    const Connections connections(inspection);
    report.findings = findProblems(inspection, connections, !options.shapes.shapes.empty());
    const auto program =
        request.compiles ? compile(model, options, {.stop = control.stop}) : cancelled();
    if (control.stop.stop_requested())
        return cancelled();
    const CompileOutcome outcome =
        program ? CompileOutcome{.program = program->get(),
                                 .batchObstacle = findBatchObstacle(*model, options)}
                : CompileOutcome{.error = program.error()};
    std::ranges::move(findProblems(inspection, outcome), std::back_inserter(report.findings));
    report.advice = adviseOn(inspection, connections, report.findings, outcome.program);
    std::ranges::move(adviseOnWeights(inspection), std::back_inserter(report.advice));
    return report;
}

ReportTable nodeTable(const Inspection& inspection) {
    std::vector<SourceId> ids(inspection.nodes.size());
    std::iota(ids.begin(), ids.end(), 0);
    TableBuilder<SourceId> table(std::move(ids));
    const auto written = [&inspection](std::string WrittenNode::* part) {
        return [&inspection, part](SourceId id) { return inspection.model->graph.nodes[id].*part; };
    };
    const auto ofNode = [&inspection](Cell (*get)(const NodeSummary&)) {
        return [&inspection, get](SourceId id) { return get(inspection.nodes[id]); };
    };
    table.show(Message("#"), [](SourceId id) { return id + 1; }).inCsvAs("index");
    table.add("name", Message("Node"), written(&WrittenNode::name)).inCsv();
    table.add("op", Message("Operator"), written(&WrittenNode::op)).inCsvAs("operator");
    table.store("domain", written(&WrittenNode::domain));
    table.store("inputs", ofNode([](auto& node) -> Cell { return summariesJson(node.inputs); }));
    table.store("outputs", ofNode([](auto& node) -> Cell { return summariesJson(node.outputs); }));
    table.show(Message("Output"), ofNode(outputShapesCell)).inCsvAs("output");
    table
        .add("parameters", Message("Parameters"),
             ofNode([](auto& node) { return blankIfZero(node.parameters); }))
        .inCsv();
    table
        .add("macs", Message("MACs at batch 1"),
             ofNode([](auto& node) { return blankIfZero(node.macs); }))
        .inCsv();
    table
        .add("output_bytes", Message("Output at batch 1"), ofNode([](auto& node) {
                 return node.outputBytes ? blankIfZero(Cell::ofBytes(*node.outputBytes)) : Cell();
             }))
        .inCsv();
    table.store("problem", ofNode([](auto& node) {
                    return node.problem ? Cell(node.problem->message) : Cell();
                }));
    table.store("fallback", ofNode([](auto& node) -> Cell { return node.fallback; }));
    table.show(Message("Problem"), ofNode(nodeStateCell)).whereKnown();
    return table.finish();
}

Json jsonOf(const InspectReport& report) {
    const Inspection& inspection = report.inspection;
    const Model& model = *inspection.model;
    Json json = startReport(&model);
    json["format"] = model.format;
    json["producer"] = model.producer;
    json["opsets"] = model.opsets;
    json["parameters"] = inspection.parameters;
    json["macs"] = orNull(inspection.macs);
    json["inputs"] = summariesJson(inspection.inputs);
    for (std::size_t i = 0; i < inspection.inputs.size(); ++i)
        json["inputs"][i]["batch_axis"] = orNull(inspection.inputShapes.batchAxes[i]);
    json["outputs"] = summariesJson(inspection.outputs);
    json["problems"] = arrayOf(inspection.problems, std::mem_fn(&Error::text));
    json["findings"] = arrayOf(
        report.findings, [&](const Finding& finding) { return findingJson(finding, inspection); });
    json["advice"] = arrayOf(report.advice, [&](const ModelAdvice& advice) {
        return modelAdviceJson(advice, inspection);
    });
    json["nodes"] = nodeTable(inspection).json();
    return json;
}

} // namespace arenascope
