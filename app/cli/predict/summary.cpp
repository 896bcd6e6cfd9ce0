#include "app/cli/predict/summary.h"

#include "app/cli/printing.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

std::optional<double> shareOf(Index part, double whole) {
    return whole > 0 ? std::optional(static_cast<double>(part) / whole) : std::nullopt;
}

/// Top-5 is unknown where fewer classes are listed.
Json accuracyJson(const std::optional<Accuracy>& accuracy, const Predictor& predictor) {
    if (!accuracy || accuracy->tally().images == 0)
        return {};
    const Accuracy::Tally& tally = accuracy->tally();
    const auto images = static_cast<double>(tally.images);
    return {{"images", tally.images},
            {"top_1", orNull(shareOf(tally.top1, images))},
            {"top_5",
             predictor.recipe().decoding.top >= 5 ? orNull(shareOf(tally.top5, images)) : Json()}};
}

} // namespace

Json stagesJson(const StageSeconds& seconds) {
    return {{"decode", seconds.decode * 1000},
            {"prepare", seconds.prepare * 1000},
            {"infer", seconds.infer * 1000},
            {"interpret", seconds.interpret * 1000},
            {"second", seconds.second * 1000}};
}

void Summary::add(const PredictedBatch& batch) {
    images += std::ssize(batch.frames);
    stages += batch.seconds;
    if (batch.heapCalls)
        heapCalls = heapCalls.value_or(0) + *batch.heapCalls;
    for (std::size_t i = 0; i < batch.frames.size(); ++i) {
        if (!batch.predictions[i])
            ++errors;
        else if (accuracy)
            accuracy->add(batch.frames[i].source, batch.predictions[i]->top);
    }
}

Status Summary::recount(const RowFile& file, const Predictor& predictor,
                        const std::string& source) {
    if (accuracy)
        accuracyOfFile.emplace(predictor.labels(), storedName(file.format(), source));
    errors = 0;
    resumed = -images;
    return file.review([this](const StoredRow& row) {
        ++resumed;
        if (row.failed)
            ++errors;
        else if (accuracyOfFile)
            accuracyOfFile->add(row.source, row.top);
    });
}

Json Summary::json(const Predictor& predictor) const {
    Json report = startReport(predictor.program().model.get());
    report["fallbacks"] = fallbacksJson(predictor.program().fallbacks);
    report["recipe"] = predictor.recipe().name;
    report["interrupted"] = interrupted;
    report["images"] = images;
    report["errors"] = errors;
    report["resumed"] = resumed;
    report["dropped"] = orNull(dropped);
    report["total_ms"] = wallSeconds * 1000;
    report["images_per_s"] = orNull(shareOf(images, wallSeconds));
    report["stage_totals"] = stagesJson(stages);
    report["heap_calls"] = orNull(heapCalls);
    report["accuracy"] = accuracyJson(accuracy, predictor);
    report["accuracy_all"] = accuracyJson(accuracyOfFile ? accuracyOfFile : accuracy, predictor);
    return report;
}

std::string Summary::text(const Predictor& predictor, const std::filesystem::path& output) const {
    FactSheet facts;
    facts.add("Model", modelTitle(*predictor.program().model));
    if (const Program* second = predictor.secondProgram())
        facts.add("Then", modelTitle(*second->model));
    facts.add("Recipe", predictor.recipe().name);
    facts.add("Images", countText(images));
    if (resumed > 0)
        facts.add("Done before", countText(resumed));
    facts.add("Errors", countText(errors));
    if (dropped)
        facts.add("Dropped", countText(dropped));
    facts.add("Images/s", measuredText(shareOf(images, wallSeconds)));
    if (const Json shares = accuracyJson(accuracyOfFile ? accuracyOfFile : accuracy, predictor);
        !shares.is_null()) {
        for (const auto& [title, key] : {std::pair{"Top-1", "top_1"}, {"Top-5", "top_5"}})
            if (!shares[key].is_null())
                facts.add(title, fmt::format("{:.1f}% of {}", 100 * shares[key].get<double>(),
                                             countText(shares["images"].get<Index>())));
    }
    facts.add("Output", output);
    return facts.text();
}

} // namespace arenascope::cli
