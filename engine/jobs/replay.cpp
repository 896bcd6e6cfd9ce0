#include "engine/jobs/replay.h"

#include "engine/compile/backend_list.h"

namespace arenascope {
namespace {

Cell wastedRowsCell(const ReplayReport& report) {
    const ReplayResult& result = report.result;
    return {result.wastedRows,
            Message("{} of {}", result.wastedRows, result.rows + result.wastedRows)};
}

Cell replayRateCell(const ReplayReport& report) {
    const ReplayResult& result = report.result;
    return result.totalMs > 0 ? Cell(1000 * static_cast<double>(result.rows) / result.totalMs)
                              : Cell();
}

Cell hostArenasCell(const ReplayReport& report) {
    Cell cell = Cell::ofBytes(report.result.arenaBytes);
    if (report.isAnotherRuntime())
        cell.shown = Message("unknown");
    return cell;
}

} // namespace

bool ReplayReport::isAnotherRuntime() const {
    const auto descriptor = backendRegistry().find(backend);
    return descriptor && descriptor->takesWholeModels;
}

Result<ReplayReport> perform(const ReplayRequest& request, const JobControl& control) {
    ReplayReport report{TRY(modelFor(request.model, control)), request.model.compile.backend,
                        request.strategy};
    const auto onProgram = [&](const std::shared_ptr<const Program>& program) {
        control.announce(program->notices);
        report.program = ProgramFacts::of(*program);
    };
    report.result = TRY(replay(
        report.model,
        {request.model.compile, request.batches, request.dims, request.repeat, request.strategy},
        {.stop = control.stop, .onProgram = onProgram}));
    return report;
}

ReportTable totalsTable(std::vector<ReplayReport> reports) {
    TableBuilder<ReplayReport> table(std::move(reports));
    const Cell unknown(nullptr, Message("unknown"));
    table.add("strategy", Message("Strategy"),
              [](auto& report) { return toText(report.strategy); });
    table.add("total_ms", Message("Total (ms)"), [](auto& at) { return at.result.totalMs; });
    table.show(Message("Items/s"), replayRateCell);
    table.store("rows", [](auto& at) { return at.result.rows; });
    table.add("wasted_rows", Message("Wasted rows"), wastedRowsCell);
    table.add("heap_calls", Message("Heap calls"), [unknown](const ReplayReport& report) {
        return report.result.heap ? Cell(report.result.heap->calls) : unknown;
    });
    table.add("heap_bytes", Message("Allocated"), [unknown](const ReplayReport& report) {
        return report.result.heap ? Cell::ofBytes(report.result.heap->bytes) : unknown;
    });
    table.add("arena_bytes", Message("Arenas"), hostArenasCell);
    table
        .add("device_arena_bytes", Message("Arenas on the card"),
             [](const ReplayReport& report) {
                 const std::optional<std::size_t>& bytes = report.result.deviceArenaBytes;
                 return bytes ? Cell::ofBytes(*bytes) : Cell();
             })
        .whereKnown();
    table.add("runs", Message("Runs"), [](auto& at) { return at.result.runs; });
    return table.finish();
}

ReportTable batchesTable(const ReplayReport& report) {
    TableBuilder<ReplayedBatch> table(report.result.batches);
    table.add("batch", Message("Batch"), &ReplayedBatch::batch);
    table.add("runs", Message("Runs"), &ReplayedBatch::runs);
    table.add("first_ms", Message("First run (ms)"), &ReplayedBatch::firstMs);
    table.add("median_ms", Message("Median (ms)"), &ReplayedBatch::medianMs);
    return table.finish();
}

Json jsonOf(const ReplayReport& report) {
    Json json = startReport(report.model.get());
    json["backend"] = report.backend;
    json["interrupted"] = report.result.cancelled;
    json.update(jsonOf(report.program));
    json.update(totalsTable({report}).rowJson(0));
    json.update(cardMemoryJson(report.result.cardMemory));
    json["batches"] = batchesTable(report).json();
    return json;
}

} // namespace arenascope
