#include "engine/backends/cpu/peak.h"

#include "app/cli/command.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/user_text/values.h"
#include "engine/core/system.h"

namespace arenascope::cli {
namespace {

class PeakCommand final : public Command {
public:
    std::string name() const override { return "peak"; }
    std::string summary() const override {
        return "Measure this machine's highest rate of arithmetic and of reading memory";
    }

    std::vector<Flag> flags() override {
        return {{"--threads", "N", "The default is one for each physical performance core",
                 into(threads_, parseThreads)},
                {"--json", "", "Print one JSON object", turnOn(json_)}};
    }

    Result<ExitStatus> run() override {
        const cpu::Peak peak = TRY(cpu::measurePeak(threads_));
        const Machine machine = describeMachine();
        if (json_) {
            Json report = startReport();
            report["machine"] = machineJson(machine);
            report["threads"] = threads_;
            report["gflops"] = peak.gflops;
            report["gigabytes_per_s"] = peak.gigabytesPerSecond;
            printJson(report);
            return ExitStatus::Done;
        }
        Table facts = Table::ofFacts();
        facts.add({"Threads", toText(threads_)});
        facts.add({"Arithmetic", measuredText(peak.gflops) + " GFLOP/s in float32, with " +
                                     machine.engine.instructionSet});
        facts.add({"Memory", measuredText(peak.gigabytesPerSecond) + " GB/s, reading"});
        printResult(facts.text());
        return ExitStatus::Done;
    }

private:
    int threads_ = defaultThreads();
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makePeakCommand() {
    return std::make_unique<PeakCommand>();
}

} // namespace arenascope::cli
