#include "app/cli/common_flags.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "engine/compile/inspect_for_running.h"
#include "engine/load/inspection.h"

namespace arenascope::cli {
namespace {

Json dimJson(const std::optional<Dim>& dim) {
    if (!dim || !dim->valid())
        return nullptr;
    return dim->isConstant() ? Json(*dim->constant()) : Json(dim->text());
}

Json tensorJson(const TensorSummary& tensor) {
    return {{"name", tensor.name},
            {"dtype", tensor.dtype == DataType::Undefined ? Json() : Json(toText(tensor.dtype))},
            {"shape", tensor.shape ? arrayOf(*tensor.shape, dimJson) : Json()}};
}

Json nodeJson(const WrittenNode& written, const NodeSummary& node) {
    return {{"name", written.name},
            {"op", written.op},
            {"domain", written.domain},
            {"inputs", arrayOf(node.inputs, tensorJson)},
            {"outputs", arrayOf(node.outputs, tensorJson)},
            {"parameters", node.parameters},
            {"macs", orNull(node.macs)},
            {"problem", node.problem ? Json(node.problem->message.text()) : Json()},
            {"fallback", node.fallback ? Json(node.fallback->text()) : Json()}};
}

Json inspectionJson(const Inspection& inspection) {
    const Model& model = *inspection.model;
    Json report = startReport(&model);
    report["format"] = model.format;
    report["producer"] = model.producer;
    report["opsets"] = model.opsets;
    report["parameters"] = inspection.parameters;
    report["macs"] = orNull(inspection.macs);
    report["inputs"] = arrayOf(inspection.inputs, tensorJson);
    for (std::size_t i = 0; i < inspection.inputs.size(); ++i)
        report["inputs"][i]["batch_axis"] = orNull(inspection.inputShapes.batchAxes[i]);
    report["outputs"] = arrayOf(inspection.outputs, tensorJson);
    report["problems"] = arrayOf(inspection.problems, std::mem_fn(&Error::text));
    Json& nodes = report["nodes"] = Json::array();
    for (std::size_t i = 0; i < inspection.nodes.size(); ++i)
        nodes.push_back(nodeJson(model.graph.nodes[i], inspection.nodes[i]));
    return report;
}

std::string formatText(const Model& model) {
    std::vector<std::string> parts{model.format};
    for (const auto& [domain, version] : model.opsets)
        parts.push_back((domain.empty() ? "opset" : domain) + ' ' + toText(version));
    if (!model.producer.empty())
        parts.push_back("written by " + model.producer);
    return toText(parts);
}

std::string batchAxesText(const Inspection& inspection) {
    std::vector<std::string> places;
    for (std::size_t i = 0; i < inspection.inputs.size(); ++i)
        if (const std::optional<int> axis = inspection.inputShapes.batchAxes[i])
            places.push_back("axis " + toText(*axis) + " of " + inspection.inputs[i].name);
    return places.empty() ? "none" : toText(places);
}

Table overviewTable(const Inspection& inspection) {
    Table facts = Table::ofFacts();
    facts.add({"Model", modelTitle(*inspection.model)});
    facts.add({"Format", formatText(*inspection.model)});
    facts.add({"Nodes", countText(std::ssize(inspection.nodes))});
    facts.add({"Parameters", countText(inspection.parameters)});
    facts.add({"MACs", inspection.macs ? countText(inspection.macs) + " at batch 1" : "unknown"});
    facts.add({"Batch", batchAxesText(inspection)});
    for (const auto& [role, tensors] :
         {std::pair("Input", &inspection.inputs), std::pair("Output", &inspection.outputs)})
        for (const TensorSummary& tensor : *tensors)
            facts.add({role, tensor.name + ": " + toText(tensor.dtype) + ' ' + tensor.shapeText()});
    return facts;
}

Table nodeTable(const Inspection& inspection) {
    Table table({{"Node"}, {"Operator"}, {"Output"}, figures("Parameters"), figures("MACs"), {""}});
    for (std::size_t i = 0; i < inspection.nodes.size(); ++i) {
        const WrittenNode& written = inspection.model->graph.nodes[i];
        const NodeSummary& node = inspection.nodes[i];
        std::vector<std::string> shapes(node.outputs.size());
        std::ranges::transform(node.outputs, shapes.begin(), &TensorSummary::shapeText);
        table.add({written.name, written.op, toText(shapes),
                   node.parameters == 0 ? "" : countText(node.parameters),
                   node.macs == 0 ? "" : countText(node.macs),
                   node.problem    ? "cannot run"
                   : node.fallback ? "falls back"
                                   : ""});
    }
    return table;
}

class InspectCommand final : public Command {
public:
    std::string name() const override { return "inspect"; }
    std::string summary() const override { return "Describe a model's graph as it is written"; }
    std::vector<Flag> flags() override { return common_.around({}); }

    Result<ExitStatus> run() override {
        const Inspection inspection = TRY(inspectForRunning(TRY(common_.open()), common_.compile));
        if (common_.json)
            printJson(inspectionJson(inspection));
        else
            printResult(overviewTable(inspection).text() + '\n' + nodeTable(inspection).text());
        std::ranges::for_each(inspection.problems, printWarning);
        return ExitStatus::Done;
    }

private:
    CommonFlags common_;
};

} // namespace

std::unique_ptr<Command> makeInspectCommand() {
    return std::make_unique<InspectCommand>();
}

} // namespace arenascope::cli
