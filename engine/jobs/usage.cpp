#include "engine/jobs/usage.h"

#ifdef ARENASCOPE_VISION
#include "engine/prediction_rows/csv_layout.h"
#endif

namespace arenascope {
namespace {

Status checkFlags(const auto& /*request*/) {
    return {};
}

Status checkFlags(const PlanRequest& request) {
    if (request.model.source.empty() == request.bufferTable.empty())
        return invalid("give either MODEL or --buffers FILE.csv");
    return {};
}

Status checkFlags(const SweepRequest& request) {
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

Status checkFlags(const CapacityRequest& request) {
    TRY(request.load());
    if (request.source.empty() && !request.recipe.empty())
        return invalid("--recipe takes a --source");
    return {};
}

Status checkFlags(const VerifyRequest& request) {
    if (request.other.empty() && request.backends.size() == 1)
        return invalid("name two back ends, as in --backend cpu,onnxruntime, or a second model");
    return {};
}

#ifdef ARENASCOPE_VISION
Status checkFlags(const PredictRequest& request) {
    if (!request.output.empty())
        TRY(rowFormatOf(request.output));
    if (request.resume && (request.output.empty() || request.overwrite))
        return invalid("--resume takes an --output, and cannot go with --overwrite");
    return {};
}
#endif

#ifdef ARENASCOPE_HUB
Status checkFlags(const FetchRequest& request) {
    if (request.list && !(request.name.empty() && request.file.empty()))
        return invalid("--list takes no NAME and no --file");
    if (!request.list && request.name.empty())
        return invalid("give a NAME, or --list to see some");
    return {};
}
#endif

} // namespace

Status checkUsage(const Request& request) {
    return std::visit([](const auto& kind) { return checkFlags(kind); }, request);
}

} // namespace arenascope
