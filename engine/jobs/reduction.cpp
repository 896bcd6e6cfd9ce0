#include "engine/jobs/reduction.h"

#include "engine/edit/export_model.h"
#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/writer.h"
#include "engine/jobs/inputs.h"
#include "engine/jobs/tensors.h"
#include "engine/verify/reduce.h"

#include <set>

namespace arenascope {
namespace {

/// "OUT.INPUT.npy" for each. What a file's name cannot hold becomes an underscore.
std::vector<std::string> inputFilesFor(std::filesystem::path model, const WrittenGraph& graph) {
    constexpr std::size_t kLongestName = 100;
    model.replace_extension();
    std::set<std::string> taken;
    std::vector<std::string> files;
    for (const DeclaredTensor& input : graph.inputs) {
        std::string name = input.name.substr(0, kLongestName);
        std::ranges::replace_if(
            name, [](unsigned char c) { return c < ' ' || c == '/' || c == '\\' || c == '='; },
            '_');
        while (!taken.insert(name).second)
            name += '_';
        files.push_back(model.native() + '.' + name + ".npy");
    }
    return files;
}

Result<std::optional<Probe>> smallestFaultyPart(const VerifyRequest& request,
                                                const VerifyReport& report,
                                                const JobControl& control) {
    const auto& model = report.reference.model;
    if (const auto& difference = report.result.firstDifference) {
        const Probe whole = TRY(probeFor(request.inputs, model, report.reference.options, control));
        return TRY(reduceDifference(whole, difference->tensor, report.compared.options,
                                    report.result.tolerance));
    }

    TensorsRequest search{request.model, request.inputs, {}, false, true};
    search.model.compile = report.compared.options;
    const TensorsReport found = TRY(perform(search, {.stop = control.stop, .model = model}));
    if (found.firstNonFinite() == nullptr)
        return std::nullopt;
    const Probe whole = TRY(probeFor(request.inputs, model, report.compared.options, control));
    return TRY(reduceNonFinite(whole, found.firstNonFinite()->name));
}

} // namespace

Result<std::optional<ReducedModel>>
saveReduction(const VerifyRequest& request, const VerifyReport& report, const JobControl& control) {
    const std::optional<Probe> part = TRY(smallestFaultyPart(request, report, control));
    if (!part)
        return std::nullopt;
    const WrittenGraph& graph = part->model->graph;
    const Model written = TRY(asOnnx(part->model));
    std::vector<std::string> files = inputFilesFor(request.reduced, graph);
    for (const std::string& file : files)
        TRY(checkBeforeWriting(file, *report.reference.model, request.inputs));
    TRY(onnx::saveModel(written, request.reduced));
    for (std::size_t i = 0; i < files.size(); ++i)
        TRY(writeNpy(files[i], part->inputs.at(graph.inputs[i].name)));
    files.insert(files.begin(), request.reduced);
    return ReducedModel{std::move(files), written.graph.nodes.size()};
}

} // namespace arenascope
