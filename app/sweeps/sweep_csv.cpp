#include "app/sweeps/sweep_csv.h"

#include "app/user_text/safe_text.h"
#include "engine/measure/sweep_json.h"

#include <fmt/format.h>

namespace arenascope {
namespace {

constexpr std::array kCsvFields{
    "backend",       "threads",        "dims",         "batch",   "median_ms",
    "median_low_ms", "median_high_ms", "p90_ms",       "p99_ms",  "load_ms",
    "first_ms",      "items_per_s",    "memory_bytes", "samples", "heap_calls_per_run",
    "verified",      "batching",       "error"};
/// These follow where a point is for a card.
constexpr std::array kCardCsvFields{"precision", "card",       "build_ms",
                                    "upload_ms", "compute_ms", "download_ms"};
/// These come last, so that no column of an earlier release has moved.
constexpr std::array kBoundCsvFields{"p90_low_ms", "p90_high_ms"};

bool usesCard(const SweepResult& result) {
    return std::ranges::any_of(
        result.points, [](const SweepPoint& point) { return point.setting.precision.has_value(); });
}

std::string cellOf(const Json& value) {
    if (value.is_string())
        return csvCell(value.get<std::string>());
    if (!value.is_object())
        return value.is_null() ? "" : value.dump();
    std::string sizes;
    for (const auto& dim : value.items())
        sizes += fmt::format("{}{}={}", sizes.empty() ? "" : " ", dim.key(), dim.value().dump());
    return csvCell(sizes);
}

} // namespace

std::string sweepCsv(std::span<const SweepResult> results) {
    std::vector<const char*> fields(kCsvFields.begin(), kCsvFields.end());
    if (std::ranges::any_of(results, usesCard))
        std::ranges::copy(kCardCsvFields, std::back_inserter(fields));
    std::ranges::copy(kBoundCsvFields, std::back_inserter(fields));
    std::string text = fmt::format("model,processor,{}\n", fmt::join(fields, ","));
    for (const SweepResult& result : results) {
        const Json report = sweepJson(result);
        for (const Json& point : report["points"]) {
            text += csvCell(result.model) + ',' + csvCell(result.machine.processor);
            for (const char* field : fields)
                text += ',' + cellOf(point[field]);
            text += '\n';
        }
    }
    return text;
}

} // namespace arenascope
