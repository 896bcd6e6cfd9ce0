#include "engine/jobs/compare.h"

#include "engine/results/results_file.h"

namespace arenascope {
namespace {

Cell gateVerdictCell(const PointChange& point) {
    const Message verdict = described(point.verdict);
    return {verdict.text(), point.fails && point.verdict == Verdict::Inconclusive
                                ? Message("{}, over the limit", verdict)
                                : verdict};
}

} // namespace

Message CompareReport::answer() const {
    const auto unjudged =
        std::ranges::count(found.points, Verdict::TooFewTrials, &PointChange::verdict);
    const auto failing = std::ranges::count_if(found.points, &PointChange::fails) - unjudged;
    if (found.anyMatch && failing > 0)
        return {"Settings that are more than {}% worse, broken or gone: {} of {}.", 100 * limit,
                failing, found.points.size()};
    if (unjudged > 0)
        return {"Some settings have too few trials to be judged; take {} for each sweep.",
                kTrialsForComparing};
    return !found.anyMatch ? Message("No setting is in both sweeps.")
           : isGoodNews()
               ? Message("No setting is more than {}% worse.", 100 * limit)
               : Message(
                     "No setting seems more than {}% worse, but the noise leaves some in doubt.",
                     100 * limit);
}

bool CompareReport::isGoodNews() const {
    return !found.fail() &&
           std::ranges::count(found.points, Verdict::Inconclusive, &PointChange::verdict) == 0;
}

Result<CompareReport> perform(const CompareRequest& request, const JobControl& /*control*/) {
    const SweepResult before = TRY(readResults(request.before));
    return perform(request, before, TRY(readResults(request.after)));
}

CompareReport perform(const CompareRequest& request, const SweepResult& before,
                      const SweepResult& after) {
    const double limit = request.failAbovePercent ? *request.failAbovePercent / 100 : kUsualLimit;
    return {request.metric, limit, findRegressions(before, after, request.metric, limit)};
}

ReportTable tableOf(const CompareReport& report) {
    using enum Figure::Unit;
    const bool isMemory = report.metric == Metric::Memory;
    const Figure::Unit unit = isMemory ? Bytes : None;
    TableBuilder<PointChange> table(report.found.points);
    table.show(Message("Setting"), [](auto& point) { return lineName(point.setting); });
    for (const char* key : {"backend", "threads", "dims", "precision"})
        table.store(key, [key](auto& point) { return settingJson(point.setting)[key]; });
    table.add("batch", Message("Batch"), [](auto& point) { return point.setting.batch; });
    table.add("old", isMemory ? Message("Old") : Message("Old (ms)"),
              [unit](auto& point) { return Cell::of(point.before, unit); });
    table.add("new", isMemory ? Message("New") : Message("New (ms)"),
              [unit](auto& point) { return Cell::of(point.after, unit); });
    table.add("change", Message("Difference"),
              [](auto& point) { return Cell::of(point.growth, Change); });
    table.store("change_low", [](auto& at) { return at.range ? Cell(at.range->low) : Cell(); });
    table.store("change_high", [](auto& at) { return at.range ? Cell(at.range->high) : Cell(); });
    table.show(Message("95% interval"), [](const PointChange& point) {
        return point.range ? Cell(Figure{point.range->low, Change, point.range->high}) : Cell();
    });
    table.add("verdict", Message("Verdict"), gateVerdictCell);
    table.store("fails", [](auto& point) { return Json(point.fails); });
    return table.finish();
}

Json jsonOf(const CompareReport& report) {
    Json json = startReport();
    json.update({{"metric", toText(report.metric)},
                 {"limit", report.limit},
                 {"passed", !report.found.fail()},
                 {"notes", textsJson(report.found.notes)},
                 {"points", tableOf(report).json()}});
    return json;
}

} // namespace arenascope
