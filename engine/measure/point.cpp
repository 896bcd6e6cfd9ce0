#include "engine/measure/point.h"

#include "engine/compile/backend_list.h"

namespace arenascope {

void SweepPoint::summarize() {
    latency = summarizeLatency(samplesMs);
    medianRange = medianInterval(samplesMs, roundSizes);
    itemsPerSecond = 1000 * static_cast<double>(setting.batch) / latency.medianMs;
    std::vector<double> peaks;
    peaks.reserve(trials.size());
    for (const Trial& trial : trials)
        peaks.push_back(static_cast<double>(trial.peakBytes));
    memoryBytes = peaks.empty() ? std::nullopt : std::optional(median(peaks));
}

std::string shortModelName(const std::string& source, std::span<const std::string> sources) {
    const auto nameOf = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
    return std::ranges::count(sources, nameOf(source), nameOf) > 1 ? source : nameOf(source);
}

std::string deploymentName(const Setting& setting) {
    return (setting.modelName.empty() ? "" : setting.modelName + ", ") +
           backendText(setting.backend, setting.precision);
}

Message lineName(const Setting& setting) {
    const std::string backend = deploymentName(setting);
    std::string dims;
    for (const auto& [name, size] : setting.dims)
        dims += ", " + name + '=' + toText(size);
    return setting.threads == 1 ? Message("{}, {} thread{}", backend, setting.threads, dims)
                                : Message("{}, {} threads{}", backend, setting.threads, dims);
}

Message lineName(const SweepPoint& point) {
    Message line = lineName(withoutTokens(point));
    if (!point.tokens)
        return line;
    const Tokens& tokens = *point.tokens;
    return tokens.isPrompt() ? Message("{}, prompt of {}", line, tokens.added)
           : tokens.added == 1
               ? Message("{}, cache of {}", line, tokens.cached)
               : Message("{}, cache of {} and {} new", line, tokens.cached, tokens.added);
}

Setting withoutTokens(const SweepPoint& point) {
    Setting setting = point.setting;
    for (const std::string& name : point.tokens.value_or(Tokens()).dims)
        setting.dims.erase(name);
    return setting;
}

std::optional<std::string> batchingName(Batching batching) {
    switch (batching) {
    case Batching::Native: return "native";
    case Batching::Rebatched: return "rebatched";
    case Batching::Looped: return "looped";
    case Batching::None: break;
    }
    return std::nullopt;
}

} // namespace arenascope
