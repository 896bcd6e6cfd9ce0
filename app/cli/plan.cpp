#include "app/cli/card_report.h"
#include "app/cli/common_flags.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "engine/formats/csv/buffer_table.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

/// A plan as it is shown, whether it is a model's or a table's.
struct ShownPlan {
    struct Buffer {
        std::string name;
        std::uint64_t offset = 0;
        BufferRequest request;
    };

    std::uint64_t arenaBytes = 0;
    std::uint64_t lowerBoundBytes = 0;
    std::uint64_t noReuseBytes = 0;
    std::vector<Buffer> buffers;
};

ShownPlan shownPlanOf(const ArenaPlan& arena) {
    ShownPlan shown{arena.arenaBytes, arena.lowerBoundBytes, arena.noReuseBytes};
    for (const ArenaBuffer& buffer : arena.buffers)
        shown.buffers.push_back(
            {buffer.name, buffer.offset, {buffer.size, buffer.first, buffer.last}});
    return shown;
}

Result<ShownPlan> planTable(const std::string& file, std::optional<std::size_t> memoryLimit) {
    const BufferTable table = TRY(readBufferTable(file));
    const MemoryPlan plan = TRY(planMemory(table.requests, PlanEffort::Thorough));
    if (memoryLimit && plan.arenaBytes > *memoryLimit)
        return overLimit("the arena needs {}, and the limit is {}", exactBytesText(plan.arenaBytes),
                         exactBytesText(*memoryLimit));
    ShownPlan shown{plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes};
    for (std::size_t i = 0; i < table.ids.size(); ++i)
        shown.buffers.push_back({table.ids[i], plan.offsets[i], table.requests[i]});
    return shown;
}

Json arenaJson(const ShownPlan& plan) {
    const auto bufferJson = [](const ShownPlan::Buffer& buffer) {
        return Json{{"name", buffer.name},
                    {"offset", buffer.offset},
                    {"size", buffer.request.size},
                    {"first", buffer.request.first},
                    {"last", buffer.request.last}};
    };
    return {{"arena_bytes", plan.arenaBytes},
            {"lower_bound_bytes", plan.lowerBoundBytes},
            {"no_reuse_bytes", plan.noReuseBytes},
            {"buffers", arrayOf(plan.buffers, bufferJson)}};
}

Json planJson(const ShownPlan& plan, const Program* program) {
    Json report = startReport(program != nullptr ? program->model.get() : nullptr);
    if (program != nullptr) {
        report["backend"] = program->backend;
        report["fallbacks"] = fallbacksJson(program->fallbacks);
        report["threads"] = program->threads;
        report["max_batch"] = program->maxBatch;
        report["group_size"] = program->groupSize;
        report["steps"] = arrayOf(program->steps, [](const StepSummary& step) {
            return Json{{"name", step.name}, {"backend", step.backend}, {"kernel", step.kernel}};
        });
        report["weight_bytes"] = program->weightBytes;
        report["input_output_bytes"] = program->portBytes;
        const Device* device = program->device.get();
        report.update(cardJson(*program));
        report.update(cardMemoryJson(device != nullptr ? device->memory() : std::nullopt));
        report["device_arena"] =
            device != nullptr ? arenaJson(shownPlanOf(program->deviceArena)) : Json();
    }
    report.update(arenaJson(plan));
    return report;
}

std::string excessText(const ShownPlan& plan) {
    if (plan.arenaBytes == plan.lowerBoundBytes)
        return "at the lower bound";
    const auto excess = static_cast<double>(plan.arenaBytes - plan.lowerBoundBytes);
    return fmt::format("{:.1f}% above the lower bound",
                       100 * excess / static_cast<double>(plan.lowerBoundBytes));
}

void addArena(Table& facts, const std::string& name, const ShownPlan& plan) {
    facts.add({name, exactBytesText(plan.arenaBytes) + ", " + excessText(plan)});
    facts.add({"Lower bound", exactBytesText(plan.lowerBoundBytes)});
    facts.add({"Without reuse", exactBytesText(plan.noReuseBytes)});
}

std::string buffersText(const std::string& title, const ShownPlan& plan) {
    Table table({{title},
                 figures("Offset"),
                 figures("Bytes"),
                 figures("First step"),
                 figures("Last step")});
    for (const auto& [name, offset, request] : plan.buffers)
        table.add({name, toText(offset), toText(request.size), toText(request.first),
                   toText(request.last)});
    return '\n' + table.text();
}

std::string planText(const ShownPlan& plan, const Program* program) {
    Table facts = Table::ofFacts();
    if (program == nullptr) {
        addArena(facts, "Arena", plan);
        return facts.text() + buffersText("Buffer", plan);
    }
    facts.add({"Model", modelTitle(*program->model)});
    facts.add({"Planned for", fmt::format("batch {} on {}, {} steps", program->maxBatch,
                                          program->backend, program->steps.size())});
    addCardFacts(facts, *program);
    std::string buffers;
    if (program->device) {
        const ShownPlan onCard = shownPlanOf(program->deviceArena);
        addCardMemory(facts, program->device->memory());
        addArena(facts, "Device arena", onCard);
        buffers = buffersText("Buffer on the card", onCard);
    }
    if (!program->device || !plan.buffers.empty()) {
        addArena(facts, program->device ? "Host arena" : "Arena", plan);
        buffers += buffersText("Buffer", plan);
    }
    facts.add({"Weights", exactBytesText(program->weightBytes)});
    facts.add({"Inputs and outputs", exactBytesText(program->portBytes)});
    return facts.text() + buffers;
}

class PlanCommand final : public Command {
public:
    std::string name() const override { return "plan"; }
    std::string summary() const override {
        return "Plan the memory of a model, or of a table of buffers";
    }

    std::vector<Flag> flags() override {
        return common_.around({
            {"MODEL", "", modelHelp(), into(common_.model)},
            {"--buffers", "FILE.csv", "Plan id,lower,upper,size rows in place of a model",
             into(tableFile_)},
        });
    }

    Status checkUsage() const override {
        if (common_.model.empty() == tableFile_.empty())
            return invalid("give either MODEL or --buffers FILE.csv");
        return {};
    }

    Result<ExitStatus> run() override {
        if (tableFile_.empty()) {
            const auto program = TRY(common_.load());
            show(shownPlanOf(program->arena), program.get());
        } else {
            show(TRY(inFile(tableFile_, planTable(tableFile_, common_.compile.memoryLimit))),
                 nullptr);
        }
        return ExitStatus::Done;
    }

private:
    void show(const ShownPlan& plan, const Program* program) const {
        if (common_.json)
            printJson(planJson(plan, program));
        else
            printResult(planText(plan, program));
    }

    CommonFlags common_;
    std::string tableFile_;
};

} // namespace

std::unique_ptr<Command> makePlanCommand() {
    return std::make_unique<PlanCommand>();
}

} // namespace arenascope::cli
