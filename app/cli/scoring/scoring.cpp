#include "app/cli/printing.h"
#include "engine/jobs/scoring/evaluate.h"
#include "engine/jobs/scoring/quantize.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

/// JSON has them all.
std::string firstRowsText(ReportTable table) {
    constexpr std::size_t kMostRows = 10;
    const std::size_t all = std::exchange(table.rows, std::min(table.rows, kMostRows));
    if (all == 0)
        return {};
    return '\n' + tableText(table) +
           (all > kMostRows ? fmt::format("and {} more\n", all - kMostRows) : "");
}

std::string boardText(std::span<const Message> answer, FactSheet facts, const Scoreboard& board) {
    facts.add("Model", modelTitle(*board.model));
    if (!board.recipe.empty())
        facts.add("Recipe", board.recipe);
    facts.add("Scored on", countText(board.samples));
    return sentencesText(answer) + '\n' + facts.text() + '\n' + tableText(tableOf(board));
}

std::string evaluationText(const EvaluateReport& report) {
    const Scoreboard& board = report.board;
    std::string text = boardText(answerOf(report, plainDecimal), {}, board);
    if (const std::optional<Score>& score = board.entries.front().standing->score)
        text += firstRowsText(classesTable(board, *score)) + firstRowsText(confusionsTable(*score));
    if (board.entries.size() > 1)
        text += firstRowsText(changedTable(*board.entries[1].standing));
    return text;
}

std::string quantizationText(const QuantizeReport& report) {
    FactSheet facts;
    facts.add("File", report.file.empty() ? "not written" : report.file);
    facts.add("Calibrated on", countText(report.calibrationSamples));
    return boardText(answerOf(report, plainDecimal), facts, report.board) +
           firstRowsText(layersTable(report));
}

} // namespace

Result<ExitStatus> execute(const EvaluateRequest& request, Output output) {
    const EvaluateReport report = TRY(perform(request, printingNotices()));
    printWarnings(warningsOf(report.board));
    printReport(report, output, evaluationText);
    return ExitStatus::Done;
}

Result<ExitStatus> execute(const QuantizeRequest& request, Output output) {
    const QuantizeReport report = TRY(perform(request, printingNotices()));
    printWarnings(warningsOf(report.board));
    printReport(report, output, quantizationText);
    return report.file.empty() ? ExitStatus::CheckFailed : ExitStatus::Done;
}

} // namespace arenascope::cli
