#include "engine/measure/replay.h"

#include "app/cli/card_report.h"
#include "app/cli/common_flags.h"
#include "app/cli/interrupt.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/user_text/values.h"
#include "engine/measure/batch_list.h"

namespace arenascope::cli {
namespace {

Json replayJson(const Model& model, const ReplayOptions& options, const ReplayResult& result,
                const Program& program) {
    Json report = startReport(&model);
    report["backend"] = options.compile.backend;
    report["fallbacks"] = fallbacksJson(program.fallbacks);
    report.update(cardJson(program));
    report["strategy"] = toText(options.strategy);
    report["interrupted"] = result.cancelled;
    report["runs"] = result.runs;
    report["total_ms"] = result.totalMs;
    report["heap_calls"] = result.heap ? Json(result.heap->calls) : Json();
    report["heap_bytes"] = result.heap ? Json(result.heap->bytes) : Json();
    report["rows"] = result.rows;
    report["wasted_rows"] = result.wastedRows;
    report["arena_bytes"] = result.arenaBytes;
    report["device_arena_bytes"] = orNull(result.deviceArenaBytes);
    report.update(cardMemoryJson(result.cardMemory));
    report["batches"] = arrayOf(result.batches, [](const ReplayedBatch& batch) {
        return Json{{"batch", batch.batch},
                    {"runs", batch.runs},
                    {"first_ms", batch.firstMs},
                    {"median_ms", batch.medianMs}};
    });
    return report;
}

std::string replayText(const Model& model, Strategy strategy, const ReplayResult& result,
                       const Program& program) {
    Table facts = Table::ofFacts();
    facts.add({"Model", modelTitle(model)});
    addCardFacts(facts, program);
    facts.add({"Strategy", toText(strategy)});
    facts.add({"Runs", countText(result.runs)});
    facts.add({"Total", measuredText(result.totalMs) + " ms"});
    facts.add({"Heap calls", result.heap ? countText(result.heap->calls) + ", for " +
                                               bytesToText(result.heap->bytes)
                                         : "unknown"});
    facts.add({"Wasted rows",
               countText(result.wastedRows) + " of " + countText(result.rows + result.wastedRows)});
    facts.add({"Arenas", bytesToText(result.arenaBytes)});
    if (result.deviceArenaBytes)
        facts.add({"Device arenas", bytesToText(*result.deviceArenaBytes)});
    addCardMemory(facts, result.cardMemory);
    Table table({figures("Batch"), figures("Runs"), figures("First ms"), figures("Median ms")});
    for (const ReplayedBatch& batch : result.batches)
        table.add({toText(batch.batch), toText(batch.runs), measuredText(batch.firstMs),
                   measuredText(batch.medianMs)});
    return facts.text() + '\n' + table.text();
}

class ReplayCommand final : public Command {
public:
    std::string name() const override { return "replay"; }
    std::string summary() const override {
        return "Run a sequence of changing batch sizes, with no warm-up";
    }

    std::vector<Flag> flags() override {
        return common_.around({
            {"--batches", "LIST", "The sequence, such as 3,1,7",
             into(options_.batches, parseBatchList), Flag::Count::Required},
            common_.dimListFlag(options_.dims),
            {"--repeat", "N", "How many times to play it; the default is 1",
             into(options_.repeat, parseCount)},
            {"--strategy", "NAME",
             "How a changing batch is handled: arena (the default), rebind, buckets or padded",
             into(options_.strategy, parseStrategy)},
        });
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        options_.compile = common_.compile;
        const InterruptWatch interrupt;
        auto played = std::make_shared<const Program>(); // Empty if loading is interrupted.
        const auto onProgram = [&](const auto& program) {
            printNotices(program->notices);
            played = program;
        };
        const ReplayResult result =
            TRY(replay(model, options_, {.stop = interrupt.token(), .onProgram = onProgram}));
        if (result.cancelled)
            printMessage("Interrupted after " + countText(result.runs) + " runs.");
        if (common_.json)
            printJson(replayJson(*model, options_, result, *played));
        else
            printResult(replayText(*model, options_.strategy, result, *played));
        return ExitStatus::Done;
    }

private:
    CommonFlags common_;
    ReplayOptions options_;
};

} // namespace

std::unique_ptr<Command> makeReplayCommand() {
    return std::make_unique<ReplayCommand>();
}

} // namespace arenascope::cli
