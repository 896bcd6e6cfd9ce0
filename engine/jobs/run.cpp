#include "engine/jobs/run.h"

#include "engine/compile/run_once.h"
#include "engine/core/stop_scope.h"
#include "engine/formats/npy/npy.h"
#include "engine/jobs/inputs.h"

namespace arenascope {
namespace {

std::filesystem::path outputFile(const RunRequest& request, std::size_t output) {
    return std::filesystem::path(request.folder) / ("output_" + toText(output) + ".npy");
}

/// The folder is made only once there are results, so until then its topmost missing part is what
/// must be writable.
Status checkOutputFiles(const RunRequest& request, const Model& model) {
    std::error_code ignored;
    for (std::size_t i = 0; i < model.graph.outputs.size(); ++i) {
        std::filesystem::path first = outputFile(request, i);
        while (first.has_parent_path() && !exists(first.parent_path(), ignored))
            first = first.parent_path();
        TRY(checkBeforeWriting(first, model, request.inputs));
    }
    return {};
}

} // namespace

Result<RunReport> perform(const RunRequest& request, const JobControl& control) {
    const StopScope scope(control.stop);
    RunReport report{TRY(modelFor(request.model, control))};
    const WrittenGraph& graph = report.model->graph;
    const NamedTensors inputs =
        TRY(readInputs(request.inputs, report.model, request.model.compile, control));
    if (inputs.empty() && !graph.inputs.empty())
        return invalid("the model needs its inputs, as in --input {}=FILE.npy",
                       graph.inputs.front().name);
    TRY(checkOutputFiles(request, *report.model));
    const auto onProgram = [&](const Program& program) {
        control.announce(program.notices);
        report.fallbacks = program.fallbacks;
    };
    const auto outputs = TRY(runOnce(report.model, inputs, request.model.compile, onProgram));

    std::error_code error;
    if (std::filesystem::create_directories(request.folder, error); error)
        return inFile<RunReport>(request.folder,
                                 systemFailure("cannot create the folder: {}", error));
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        TRY(writeNpy(outputFile(request, i), outputs[i]));
        report.outputs.push_back(
            {graph.outputs[i].name, outputs[i].type, outputs[i].shape, outputFile(request, i)});
    }
    return report;
}

ReportTable tableOf(const RunReport& report) {
    TableBuilder<WrittenOutput> table(report.outputs);
    table.add("name", Message("Output"), &WrittenOutput::name);
    table.add("dtype", Message("Type"), [](auto& output) { return toText(output.type); });
    table.add("shape", Message("Shape"),
              [](auto& output) { return Cell(shapeJson(output.shape), toText(output.shape)); });
    table.add("file", Message("File"), &WrittenOutput::file);
    return table.finish();
}

Json jsonOf(const RunReport& report) {
    Json json = startReport(report.model.get());
    json["fallbacks"] = fallbacksJson(report.fallbacks);
    json["outputs"] = tableOf(report).json();
    return json;
}

} // namespace arenascope
