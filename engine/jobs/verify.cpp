#include "engine/jobs/verify.h"

#include "engine/compile/backend_list.h"
#include "engine/core/stop_scope.h"
#include "engine/edit/export_model.h"
#include "engine/jobs/inputs.h"
#include "engine/jobs/reduction.h"
#include "engine/jobs/remote/elsewhere.h"

#include <fmt/format.h>

#include <cmath>

namespace arenascope {
namespace {

Json differenceJson(const std::optional<FirstDifference>& first) {
    if (!first)
        return {};
    return {{"node", first->node},
            {"op", first->op},
            {"tensor", first->tensor},
            {"error", first->error}};
}

Json layersJson(const std::optional<LayerCheck>& layers) {
    if (!layers)
        return {};
    return {{"max_error", layers->maxError}, {"tolerance", layers->tolerance}};
}

} // namespace

Result<VerifyReport> perform(const VerifyRequest& request, const JobControl& control) {
    const StopScope scope(control.stop);
    VerifyReport report{{TRY(modelFor(request.model, control)), request.model.compile}};
    Contender& reference = report.reference;
    report.compared = reference;
    if (!request.other.empty())
        report.compared.model = TRY(otherModelFor(request.model, request.other, control));
    if (request.backends.empty()) {
        reference.options.backend = request.other.empty() ? kReferenceBackend : kDefaultBackend;
        report.compared.options.backend = kDefaultBackend;
    } else {
        reference.options = onBackend(reference.options, request.backends.front());
        report.compared.options = onBackend(report.compared.options, request.backends.back());
    }

    if (!request.reduced.empty()) {
        if (!request.other.empty() || !request.host.empty())
            return invalid("only one model, on this machine, can be reduced");
        TRY(checkExportTarget(*reference.model, request.reduced));
    }
    if (!request.host.empty())
        return performElsewhere(request, std::move(report), control);

    report.precisions = {precisionOf(reference.options), precisionOf(report.compared.options)};
    report.machine = describeMachine();
    VerifyOptions options{.tolerance = request.tolerance, .onProgram = [&](const Program& program) {
                              control.announce(program.notices);
                              std::ranges::copy(program.fallbacks,
                                                std::back_inserter(report.fallbacks));
                          }};
    if (request.inputs != InputFiles())
        options.inputs =
            TRY(probeFor(request.inputs, reference.model, reference.options, control)).inputs;
    report.result = TRY(verify(reference, report.compared, options));
    if (!request.reduced.empty())
        report.reduced = TRY(saveReduction(request, report, control));
    return report;
}

ReportTable tableOf(const VerifyReport& report) {
    TableBuilder<TensorError> table(report.result.outputs);
    table.add("name", Message("Output"), &TensorError::tensor);
    table.add("error", Message("Relative error"), [](const TensorError& output) {
        return Cell(output.error, errorText(output.error));
    });
    return table.finish();
}

std::string errorText(double relativeError) {
    return std::isfinite(relativeError) ? fmt::format("{:.3g}", relativeError)
                                        : "shapes or NaNs differ";
}

Json jsonOf(const VerifyReport& report) {
    const auto& [reference, compared, fallbacks, result, precisions, machine, host, reduced] =
        report;
    Json json = startReport(reference.model.get());
    json.update(placeJson(machine, host));
    json["other"] = compared.model == reference.model ? Json() : Json(compared.model->source);
    json["backends"] = Json::array({reference.options.backend, compared.options.backend});
    json["precisions"] =
        Json::array({precisionJson(precisions.first), precisionJson(precisions.second)});
    json["agree"] = result.agree() || result.differ() ? Json(result.agree()) : Json();
    json["max_error"] = result.outputs.empty() ? Json() : Json(result.maxError);
    json["tolerance"] = result.tolerance;
    json["not_checked"] = textsJson(result.unchecked);
    json["layers"] = layersJson(result.layers);
    json["first_difference"] = differenceJson(result.firstDifference);
    json["reduced"] = reduced ? Json{{"files", reduced->files}, {"nodes", reduced->nodes}} : Json();
    json["outputs"] = tableOf(report).json();
    json["fallbacks"] = fallbacksJson(fallbacks);
    return json;
}

} // namespace arenascope
