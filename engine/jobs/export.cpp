#include "engine/jobs/export.h"

#include "engine/core/memory_limit.h"
#include "engine/core/stop_scope.h"
#include "engine/edit/export_model.h"
#include "engine/formats/onnx/writer.h"
#include "engine/jobs/verify.h"
#include "engine/load/output_guard.h"
#include "engine/verify/probe.h"
#ifdef ARENASCOPE_VISION
#include "engine/jobs/scoring/load_predictor.h"
#include "engine/load/inspection.h"
#endif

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

using SharedModel = std::shared_ptr<const Model>;

/// The original is given the edits that are meant to change its results, and no others.
Result<Verification> checkAgainst(const SharedModel& original, const SharedModel& written,
                                  const ModelRequest& request) {
    ModelEdits meant = request.edits;
    meant.simplifies = false;
    meant.opensBatch = meant.opensBatch && !meant.sizes.empty();
    const SharedModel reference = TRY(applyEdits(original, meant));
    CompileOptions options{.threads = request.compile.threads,
                           .memoryLimit = request.compile.memoryLimit};
    options.shapes = choicesThatFit(*reference, request.compile.shapes);
    if (const auto batch = TRY(resolveInputShapes(*reference, options.shapes)).batch;
        request.edits.opensBatch && meant.sizes.empty() && batch)
        options.maxBatch =
            2 * (std::holds_alternative<Index>(*batch) ? std::get<Index>(*batch) : 1);

    VerifyOptions check;
    if (!meant.inputs.empty() && meant.sizes.empty()) { // Seeded ones may be no possible indices.
        Probe whole{original, options};
        whole.options.shapes = choicesThatFit(*original, request.compile.shapes);
        whole.inputs = TRY(seededInputsOf(TRY(compile(original, whole.options)), true));
        for (const DeclaredTensor& input : reference->graph.inputs)
            check.inputs[input.name] =
                TRY(whole.tensorsAt(std::array{meant.nameInFile(input.name)})).front();
    }
    return verify({reference, options}, {written, options}, check);
}

/// A model that could not be run here before is written all the same, and a notice says so.
Result<std::optional<double>> errorOf(const SharedModel& written, const SharedModel& original,
                                      const ModelRequest& request, const JobControl& control) {
    const Result<Verification> check = checkAgainst(original, written, request);
    if (control.stop.stop_requested())
        return cancelled();
    if (check && check->differ())
        return inFile<std::optional<double>>(
            original->source,
            systemFailure("the result's outputs are {} from the original's, so it is not written",
                          errorText(check->maxError)));
    if (const auto inspection = inspect(original); !check && inspection &&
                                                   inspection->problems.empty() &&
                                                   !TRY(inspect(written)).problems.empty())
        return Failure(check.error());
    if (check && check->agree())
        return check->maxError;
    control.announce(std::array{Message("the outputs were not checked: {}",
                                        check ? check->unchecked.front() : check.error().message)});
    return std::nullopt;
}

} // namespace

std::optional<Index> ExportReport::opset() const {
    const auto found = written->opsets.find("");
    return found == written->opsets.end() ? std::nullopt : std::optional<Index>(found->second);
}

Result<ExportReport> perform(const ExportRequest& request, const JobControl& control) {
    const CompileOptions& options = request.model.compile;
    const StopScope scope(control.stop);
    const MemoryLimit limit(options.memoryLimit);
    const SharedModel original =
        TRY(modelFor({request.model.source, request.model.weights}, control));
    TRY(checkExportTarget(*original, request.file));

    const ModelEdits& edits = request.model.edits;
    SharedModel edited = TRY(applyEdits(original, edits, options.shapes));
    if (edited != original)
        control.announce(edited->notices);
#ifdef ARENASCOPE_VISION
    if (!request.recipe.empty()) {
        const CompileOptions sized{.shapes = choicesThatFit(*edited, options.shapes)};
        ModelEdits storing;
        storing.metadata = TRY(recipeMetadata(edited, sized, request.recipe));
        edited = TRY(applyEdits(edited, storing));
    }
#endif
    const auto written = std::make_shared<const Model>(
        TRY(asOnnx(edited, edits.rewrites() ? ShapeChoices() : options.shapes)));
    control.announce(written->notices);

    ExportReport report{original, request.file, written};
    if (!request.skipsVerifying)
        report.error = TRY(errorOf(written, original, request.model, control));
    if (const auto weights = onnx::weightFileFor(*written, request.file)) {
        TRY(checkOutput(*weights, *original));
        control.announce(std::array{
            Message("the model is over 2 GiB, so its weights are in {}", weights->native())});
    }
    TRY(onnx::saveModel(*written, request.file));
    return report;
}

Json jsonOf(const ExportReport& report) {
    Json json = startReport(report.model.get());
    json["file"] = report.file;
    json["verified"] = report.error ? Json(true) : Json();
    json["max_error"] = orNull(report.error);
    json["opset"] = orNull(report.opset());
    json["inputs"] = arrayOf(report.written->graph.inputs, declarationJson);
    json["outputs"] = arrayOf(report.written->graph.outputs, declarationJson);
    return json;
}

} // namespace arenascope
