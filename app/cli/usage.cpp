#include "app/cli/usage.h"

#ifdef ARENASCOPE_VISION
#include "app/prediction_rows/csv_layout.h"
#endif

namespace arenascope::cli {
namespace {

Status checkFlags(const auto& /*request*/, Output /*output*/) {
    return {};
}

Status checkFlags(const PlanRequest& request, Output /*output*/) {
    if (request.model.source.empty() == request.bufferTable.empty())
        return invalid("give either MODEL or --buffers FILE.csv");
    return {};
}

Status checkFlags(const SweepRequest& request, Output /*output*/) {
    if (request.budget.memoryBytes && request.trials == 0)
        return invalid("--memory-budget needs a trial, which measures the memory");
    std::map<std::filesystem::path, const char*> flags;
    for (const auto& [flag, file] : {std::pair{"--output", request.files.results},
                                     {"--csv", request.files.csv},
                                     {"--html", request.files.html}}) {
        if (file.empty())
            continue;
        std::error_code ignored;
        const auto path = weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
        if (const auto [earlier, isNew] = flags.emplace(path, flag); !isNew)
            return invalid("{} and {} name the same file", earlier->second, flag);
    }
    return {};
}

Status checkFlags(const CapacityRequest& request, Output /*output*/) {
    TRY(request.load());
    if (request.source.empty() && !request.recipe.empty())
        return invalid("--recipe takes a --source");
    return {};
}

Status checkFlags(const VerifyRequest& request, Output /*output*/) {
    if (request.other.empty() && request.backends.size() == 1)
        return invalid("name two back ends, as in --backend cpu,onnxruntime, or a second model");
    return {};
}

#ifdef ARENASCOPE_VISION
Status checkFlags(const PredictRequest& request, Output output) {
    if (!request.output.empty())
        TRY(rowFormatOf(request.output));
    if (request.resume && (request.output.empty() || request.overwrite))
        return invalid("--resume takes an --output, and cannot go with --overwrite");
    if (request.timings && output != Output::Json)
        return invalid("--timings takes --json");
    return {};
}
#endif

#ifdef ARENASCOPE_HUB
Status checkFlags(const FetchRequest& request, Output /*output*/) {
    if (request.list && !(request.name.empty() && request.file.empty()))
        return invalid("--list takes no NAME and no --file");
    if (!request.list && request.name.empty())
        return invalid("give a NAME, or --list to see some");
    return {};
}
#endif

} // namespace

Status checkUsage(const Request& request, Output output) {
    return std::visit([output](const auto& kind) { return checkFlags(kind, output); }, request);
}

} // namespace arenascope::cli
