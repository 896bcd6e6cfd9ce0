#include "engine/jobs/export.h"

#include "engine/core/memory_limit.h"
#include "engine/core/stop_scope.h"
#include "engine/edit/export_model.h"

namespace arenascope {
namespace {

Json declarationJson(const DeclaredTensor& tensor) {
    const auto dimJson = [](const DeclaredDim& dim) {
        const auto* size = std::get_if<Index>(&dim);
        const auto* name = std::get_if<std::string>(&dim);
        return size != nullptr ? Json(*size) : name != nullptr ? Json(*name) : Json();
    };
    return {{"name", tensor.name},
            {"dtype", toText(tensor.dtype)},
            {"shape", tensor.shape ? arrayOf(*tensor.shape, dimJson) : Json()}};
}

} // namespace

std::optional<Index> ExportReport::opset() const {
    const auto found = written.opsets.find("");
    return found == written.opsets.end() ? std::nullopt : std::optional<Index>(found->second);
}

Result<ExportReport> perform(const ExportRequest& request, const JobControl& control) {
    const auto model = TRY(modelFor(request.model, control));
    const CompileOptions& options = request.model.compile;
    const StopScope scope(control.stop);
    const MemoryLimit limit(options.memoryLimit);
    Model written = TRY(exportModel(model, request.file, {options.shapes, request.dynamicBatch}));
    control.announce(written.notices);
    return ExportReport{model, request.file, std::move(written)};
}

Json jsonOf(const ExportReport& report) {
    Json json = startReport(report.model.get());
    json["file"] = report.file;
    json["opset"] = orNull(report.opset());
    json["inputs"] = arrayOf(report.written.graph.inputs, declarationJson);
    json["outputs"] = arrayOf(report.written.graph.outputs, declarationJson);
    return json;
}

} // namespace arenascope
