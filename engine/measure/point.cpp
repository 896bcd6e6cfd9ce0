#include "engine/measure/point.h"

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

std::string backendText(const std::string& backend, std::optional<Precision> precision) {
    return precision ? backend + ' ' + toText(*precision) : backend;
}

std::string lineText(const Setting& setting) {
    std::string text = backendText(setting.backend, setting.precision) + ", " +
                       toText(setting.threads) + (setting.threads == 1 ? " thread" : " threads");
    for (const auto& [name, size] : setting.dims)
        text += ", " + name + '=' + toText(size);
    return text;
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
