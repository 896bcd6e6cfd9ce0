#include "engine/jobs/scoring/scoreboard.h"

#include "engine/vision/recipes/recipe_fields.h"

#include <fmt/format.h>

namespace arenascope {
namespace {

Cell percentCell(std::optional<double> share) {
    return share ? Cell(*share, Figure{100 * *share}) : Cell();
}

Cell bytesCell(std::optional<std::size_t> bytes) {
    return bytes ? Cell::ofBytes(*bytes) : Cell();
}

Message scoreTitle(ResultKind task) {
    return task == ResultKind::Classes ? Message("Top-1, %")
           : task == ResultKind::Boxes ? Message("mAP, %")
                                       : Message("Mean IoU, %");
}

Json faultsJson(const DataFaults& faults) {
    return arrayOf(faults.byKind, [](const auto& entry) {
        return Json{{"kind", toText(entry.first)},
                    {"count", entry.second.count},
                    {"examples", textsJson(entry.second.examples)}};
    });
}

} // namespace

std::optional<double> ScoreboardEntry::drop() const {
    return standing && standing->difference ? std::optional(0 - standing->difference->value)
                                            : std::nullopt;
}

std::string Scoreboard::metricKey() const {
    return !isLabelled                   ? "agreement"
           : task == ResultKind::Classes ? "top_1"
           : task == ResultKind::Boxes   ? "map"
                                         : "mean_iou";
}

Message Scoreboard::metricName() const {
    return !isLabelled                   ? Message("agreement")
           : task == ResultKind::Classes ? Message("top-1")
           : task == ResultKind::Boxes   ? Message("mAP")
                                         : Message("mean IoU");
}

std::vector<Message> warningsOf(const Scoreboard& board) {
    std::vector<Message> warnings = board.faults.sentences();
    warnings.insert(warnings.end(), board.warnings.begin(), board.warnings.end());
    return warnings;
}

std::string plainDecimal(double number, int decimals) {
    return fmt::format("{:.{}f}", number, decimals);
}

Message lossText(const Scoreboard& board, const ScoreboardEntry& entry, DecimalWriter write) {
    const Difference& difference = *entry.standing->difference;
    const auto points = [&](double share) { return write(std::round(share * 1000) / 10 + 0.0, 1); };
    const auto [low, high] = difference.interval;
    return difference.value > 0
               ? Message("gains {} points of {} ({} to {})", points(difference.value),
                         board.metricName(), points(low), points(high))
               : Message("loses {} points of {} ({} to {})", points(-difference.value),
                         board.metricName(), points(-high), points(-low));
}

ReportTable tableOf(const Scoreboard& board) {
    using Entry = ScoreboardEntry;
    const auto ofStanding = [](auto cell) {
        return [=](const Entry& entry) { return entry.standing ? cell(*entry.standing) : Cell(); };
    };
    const auto ofScore = [&](auto member) {
        return ofStanding([=](const Standing& own) {
            return own.score ? percentCell((*own.score).*member) : Cell();
        });
    };
    TableBuilder<Entry> table(board.entries);
    table.add("name", Message("Model"), &Entry::name);
    table.add("score", scoreTitle(board.task), ofScore(&Score::value)).whereKnown();
    table.add("top_5", Message("Top-5, %"), ofScore(&Score::top5)).whereKnown();
    table.add("map_50", Message("AP50, %"), ofScore(&Score::map50)).whereKnown();
    table
        .add("agreement", Message("Agreement, %"),
             ofStanding([](const Standing& own) { return percentCell(own.agreement); }))
        .whereKnown();
    table.store("difference", ofStanding([](const Standing& own) {
                    return own.difference ? Cell(Json{{"value", own.difference->value},
                                                      {"low", own.difference->interval.low},
                                                      {"high", own.difference->interval.high}})
                                          : Cell();
                }));
    table
        .add("ms", Message("{}, ms", board.backend),
             [](const Entry& entry) { return entry.time ? Cell(entry.time->ms) : Cell(); })
        .whereKnown();
    table.store("speedup",
                [](const Entry& entry) { return entry.time ? Cell(entry.time->speedup) : Cell(); });
    table.store("other_backends_ms", [](const Entry& entry) { return Cell(Json(entry.peerMs)); });
    std::set<std::string> peers;
    for (const Entry& entry : board.entries)
        for (const auto& [peer, ms] : entry.peerMs)
            peers.insert(peer);
    for (const std::string& peer : peers)
        table.show(Message("{}, ms", peer), [=](const Entry& entry) {
            return entry.peerMs.contains(peer) ? Cell(entry.peerMs.at(peer)) : Cell();
        });
    table
        .add("memory_bytes", Message("Memory"),
             [](const Entry& entry) { return bytesCell(entry.memoryBytes); })
        .whereKnown();
    table
        .add("file_bytes", Message("File"),
             [](const Entry& entry) { return bytesCell(entry.fileBytes); })
        .whereKnown();
    return table.finish();
}

ReportTable classesTable(const Scoreboard& board, const Score& score) {
    std::vector<ClassScore> classes = score.classes;
    std::ranges::stable_sort(
        classes, {}, [](const ClassScore& own) { return std::pair(own.value, -own.count); });
    const bool isDetector = board.task == ResultKind::Boxes;
    const bool isClassifier = board.task == ResultKind::Classes;
    TableBuilder<ClassScore> table(std::move(classes));
    table.store("index", &ClassScore::index);
    table.add("name", Message("Class"), &ClassScore::name);
    table.add("count",
              isClassifier ? Message("Photos")
              : isDetector ? Message("Boxes")
                           : Message("Pixels"),
              &ClassScore::count);
    table.add(isClassifier ? "top_1"
              : isDetector ? "map"
                           : "iou",
              isClassifier ? Message("Top-1, %")
              : isDetector ? Message("AP, %")
                           : Message("IoU, %"),
              [](const ClassScore& own) { return percentCell(own.value); });
    if (isDetector) {
        table.add("map_50", Message("AP50, %"),
                  [](const ClassScore& own) { return percentCell(own.ap50); });
        table.store("precision", [](const ClassScore& own) { return Cell(Json(own.precisions)); });
    }
    return table.finish();
}

ReportTable confusionsTable(const Score& score) {
    TableBuilder<Confusion> table(score.confusions);
    table.add("truth", Message("Class"), &Confusion::truth);
    table.add("answer", Message("Taken for"), &Confusion::answer);
    table.add("count", Message("Photos"), &Confusion::count);
    return table.finish();
}

ReportTable changedTable(const Standing& standing) {
    const auto words = [](const std::string& text) { return text.empty() ? Cell() : Cell(text); };
    TableBuilder<ChangedAnswer> table(standing.changed);
    table.add("source", Message("Differs most"), &ChangedAnswer::path);
    table.add("agreement", Message("Agreement, %"),
              [](const ChangedAnswer& one) { return percentCell(one.agreement); });
    table
        .add("before", Message("From"), [=](const ChangedAnswer& one) { return words(one.before); })
        .whereKnown();
    table.add("after", Message("To"), [=](const ChangedAnswer& one) { return words(one.after); })
        .whereKnown();
    return table.finish();
}

Json jsonOf(const Scoreboard& board) {
    Json json = startReport(board.model.get());
    json["task"] = kRecipeWords<ResultKind>[static_cast<std::size_t>(board.task)];
    json["recipe"] = board.recipe.empty() ? Json() : Json(board.recipe);
    json["metric"] = board.metricKey();
    json["images"] = board.samples;
    json["errors"] = board.faults.count(DataFaults::Kind::Unusable) +
                     board.faults.count(DataFaults::Kind::BadLabel);
    json["faults"] = faultsJson(board.faults);
    json["warnings"] = textsJson(board.warnings);
    json["backend"] = board.backend;
    json["batch"] = board.batch;
    json["models"] = tableOf(board).json();
    return json;
}

} // namespace arenascope
