#include "engine/measure/trial.h"

#include "app/cli/json.h"
#include "app/cli/terminal.h"
#include "app/cli/timed_inputs.h"
#include "app/user_text/values.h"
#include "engine/core/system.h"

namespace arenascope::cli {
namespace {

class TrialCommand final : public Command {
public:
    std::string name() const override { return "trial"; }
    std::string summary() const override {
        return "Time one setting and print its peak memory, as sweep does in new processes";
    }

    std::vector<Flag> flags() override {
        return common_.around(
            {{"--batch", "N", "The default is the model's own", into(batch_, parseCount)},
             {"--min-time", "SECONDS", "How long to sample", into(seconds_, parseSeconds)},
             inputs_.arrayFlag(),
             inputs_.imageFlag()});
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        const NamedTensors inputs = TRY(inputs_.read(model, common_.compile));
        forgetPeakMemory(); // Decoding an image is no part of the setting.
        const std::size_t bytesAtStart = residentMemory();
        const MeasureControl control;
        Workload workload = TRY(Workload::loadAt(model, common_.compile, batch_, control, inputs));
        const Trial trial = TRY(takeTrial(workload, seconds_, bytesAtStart));
        Json report = startReport(model.get());
        report.update(trialJson(trial));
        printResult(jsonText(report, -1));
        return ExitStatus::Done;
    }

private:
    CommonFlags common_;
    TimedInputs inputs_;
    std::optional<Index> batch_;
    double seconds_ = 0;
};

} // namespace

std::unique_ptr<Command> makeTrialCommand() {
    return std::make_unique<TrialCommand>();
}

} // namespace arenascope::cli
