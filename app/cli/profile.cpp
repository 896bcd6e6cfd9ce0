#include "engine/measure/profile.h"

#include "app/cli/card_report.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/cli/timed_inputs.h"
#include "app/user_text/values.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

Json profileJson(const Profile& profile) {
    const auto costJson = [&](const StepProfile& step) {
        Json json{{"name", step.name},
                  {"op", step.op},
                  {"ms", step.ms},
                  {"low_ms", step.lowMs},
                  {"high_ms", step.highMs}};
        if (profile.program)
            json.update({{"flops", step.flops}, {"bytes", step.bytes}, {"gflops", step.gflops()}});
        return json;
    };
    const auto stepJson = [&](const StepProfile& step) {
        Json json = costJson(step);
        if (profile.program)
            json.update({{"source_nodes", step.sourceNodes},
                         {"backend", step.backend},
                         {"kernel", step.kernel},
                         {"heap_calls", orNull(step.heapCalls)}});
        return json;
    };
    return {{"batch", profile.batch},
            {"run_ms", profile.runMs},
            {"profiled_run_ms", profile.profiledRunMs},
            {"runs", profile.runs},
            {"operators", arrayOf(profile.byOperator(), costJson)},
            {"steps", arrayOf(profile.steps, stepJson)}};
}

std::string cardText(const Profile& profile) {
    if (!profile.program || profile.program->card.empty())
        return {};
    Table facts = Table::ofFacts();
    addCardFacts(facts, *profile.program);
    if (const std::optional<CardTimes>& times = profile.cardTimes) {
        facts.add({"Upload", measuredText(times->uploadMs) + " ms"});
        facts.add({"Compute", measuredText(times->computeMs) + " ms"});
        facts.add({"Download", measuredText(times->downloadMs) + " ms"});
    }
    return facts.text() + '\n';
}

std::string profileText(const Profile& profile) {
    const auto cells = [total = profile.stepsMs()](const StepProfile& step) {
        return std::vector{step.name, measuredText(step.ms),
                           measuredText(step.lowMs) + " to " + measuredText(step.highMs),
                           fmt::format("{:.1f}%", 100 * step.ms / total),
                           step.flops > 0 ? measuredText(step.gflops()) : kNoValue};
    };
    Table operators(
        {{"Operator"}, figures("ms"), figures("Quartiles"), figures("Share"), figures("GFLOP/s")});
    for (const StepProfile& total : profile.byOperator())
        operators.add(cells(total));
    Table steps({{"Step"},
                 figures("ms"),
                 figures("Quartiles"),
                 figures("Share"),
                 figures("GFLOP/s"),
                 figures("Heap calls"),
                 {"Kernel"},
                 {"Nodes"}});
    for (const StepProfile& step : profile.steps) {
        constexpr std::size_t kMostNamed = 3;
        const std::size_t named = std::min(kMostNamed, step.sourceNodes.size());
        std::vector<std::string> row = cells(step);
        row.insert(row.end(),
                   {step.heapCalls ? fmt::format("{:g}", *step.heapCalls) : kNoValue,
                    step.kernel.empty() ? step.op : step.kernel,
                    fmt::format("{}{}", fmt::join(std::span(step.sourceNodes).first(named), ", "),
                                named < step.sourceNodes.size() ? ", ..." : "")});
        steps.add(row);
    }
    return fmt::format(
        "{} runs batch {} in {} ms. With the profiler on it takes {:+.1f}%, and the "
        "steps' medians over {} runs {} to {} ms.\n\n{}{}\n{}",
        profile.title(), profile.batch, measuredText(profile.runMs), 100 * profile.overhead(),
        profile.runs, profile.program ? "add up" : "are scaled to add up",
        measuredText(profile.stepsMs()), cardText(profile), operators.text(), steps.text());
}

class ProfileCommand final : public Command {
public:
    std::string name() const override { return "profile"; }
    std::string summary() const override { return "Time each step and each kind of operator"; }

    std::vector<Flag> flags() override {
        std::vector<Flag> own{
            {"--batch", "N", "The default is the model's own", into(options_.batch, parseCount)},
            {"--min-time", "SECONDS",
             "How long to profile; the default is " + toText(options_.minSeconds),
             into(options_.minSeconds, parseSeconds)},
            {"--trace", "FILE", "Write a trace that Perfetto opens", into(trace_)},
            inputs_.arrayFlag(),
            inputs_.imageFlag(),
        };
        for (const auto& peer : peers_)
            own.push_back({"--" + peer->name, "", "Add " + peer->profiler->title + "'s own profile",
                           turnOn(withPeer_[peer->name])});
        return common_.around(std::move(own));
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        TRY(inputs_.checkBeforeWriting(trace_, *model));
        options_.compile = common_.compile;
        options_.inputs = TRY(inputs_.read(model, common_.compile));
        std::vector profiles{TRY(profile(model, options_))};
        printNotices(profiles[0].program->notices);
        Json peerReports = Json::object();
        for (const auto& peer : peers_) {
            Json& peerReport = peerReports[peer->name];
            // That back end is one step to us, so only its own profile says anything.
            if (withPeer_[peer->name] || common_.compile.backend == peer->name)
                peerReport =
                    profileJson(profiles.emplace_back(TRY(ownProfile(*peer, model, options_))));
        }

        const std::vector<Message> warnings = warningsOf(profiles);
        for (const Message& warning : warnings)
            printWarning({.message = warning});

        if (common_.json) {
            Json report = startReport(model.get());
            report.update(profileJson(profiles[0]));
            report["warnings"] = arrayOf(warnings, std::mem_fn(&Message::text));
            report["fallbacks"] = fallbacksJson(profiles[0].program->fallbacks);
            report.update(cardJson(*profiles[0].program));
            report.update(cardTimesJson(profiles[0].cardTimes));
            report.update(peerReports);
            printJson(report);
        } else {
            std::string text;
            for (const Profile& each : profiles)
                text += (text.empty() ? "" : "\n") + profileText(each);
            printResult(text);
        }
        if (!trace_.empty())
            TRY(writeFileAtomically(trace_, std::array<std::string_view, 1>{traceOf(profiles)}));
        return ExitStatus::Done;
    }

private:
    CommonFlags common_;
    TimedInputs inputs_;
    ProfileOptions options_;
    std::vector<std::shared_ptr<const BackendDescriptor>> peers_ = backendsWithOwnProfiler();
    std::map<std::string, bool> withPeer_;
    std::string trace_;
};

} // namespace

std::unique_ptr<Command> makeProfileCommand() {
    return std::make_unique<ProfileCommand>();
}

} // namespace arenascope::cli
