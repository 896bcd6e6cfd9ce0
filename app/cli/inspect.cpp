#include "engine/jobs/inspect.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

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

std::string inspectionText(const InspectReport& report) {
    const Inspection& inspection = report.inspection;
    FactSheet facts;
    facts.add("Model", modelTitle(*inspection.model));
    facts.add("Format", formatText(*inspection.model));
    facts.add("Nodes", countText(std::ssize(inspection.nodes)));
    facts.add("Parameters", countText(inspection.parameters));
    facts.add("MACs", inspection.macs ? countText(inspection.macs) + " at batch 1" : "unknown");
    facts.add("Batch", batchAxesText(inspection));
    for (const auto& [role, tensors] :
         {std::pair("Input", &inspection.inputs), std::pair("Output", &inspection.outputs)})
        for (const TensorSummary& tensor : *tensors)
            facts.add(role, tensor.name + ": " + toText(tensor.dtype) + ' ' + tensor.shapeText());
    std::string text = facts.text() + '\n' + tableText(nodeTable(inspection));
    FactSheet advice;
    for (const ModelAdvice& one : report.advice)
        advice.add("Advice", one.text.text());
    return report.advice.empty() ? text : text + '\n' + advice.text();
}

} // namespace

Result<ExitStatus> execute(const InspectRequest& request, Output output) {
    const InspectReport report = TRY(perform(request, printingNotices()));
    printReport(report, output, inspectionText);
    std::ranges::for_each(report.inspection.problems, printWarning);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
