#include "engine/jobs/verify.h"

#include "app/cli/printing.h"
#include "engine/compile/backend_list.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

std::string contenderText(const Contender& side, std::optional<Precision> precision) {
    return modelTitle(*side.model) + " on " + backendText(side.options.backend, precision);
}

std::string verdictText(const Verification& result) {
    if (!result.differ() && !result.agree())
        return "not checked";
    if (result.agree() && result.layers)
        return fmt::format("agree layer by layer (the largest error is {}, and the tolerance {}); "
                           "rounding to integers explains the rest",
                           errorText(result.layers->maxError), result.layers->tolerance);
    return fmt::format("{} (the tolerance is {})", result.agree() ? "agree" : "DIFFER",
                       result.tolerance);
}

std::string verificationText(const VerifyReport& report) {
    const Verification& result = report.result;
    FactSheet facts;
    facts.add("Reference", contenderText(report.reference, report.precisions.first));
    facts.add("Compared", contenderText(report.compared, report.precisions.second));
    if (!report.host.empty())
        addMachine(facts, report.machine, report.host);
    facts.add("Outputs", verdictText(result));
    for (const Message& reason : result.unchecked)
        facts.add("Reason", reason.text());
    if (const auto& difference = result.firstDifference)
        facts.add("First difference",
                  fmt::format("node {} ({}), in {}: {}", difference->node, difference->op,
                              difference->tensor, errorText(difference->error)));
    if (const auto& reduced = report.reduced)
        facts.add("Reduced",
                  fmt::format("to {} of its nodes: {}", reduced->nodes, toText(reduced->files)));
    return facts.text() + (result.outputs.empty() ? "" : '\n' + tableText(tableOf(report)));
}

} // namespace

Result<ExitStatus> execute(const VerifyRequest& request, Output output) {
    const VerifyReport report = TRY(perform(request, printingNotices()));
    printReport(report, output, verificationText);
    if (!request.reduced.empty() && !report.reduced)
        printWarning(
            {.message = Message("nothing differs and no tensor has a NaN, so {} is not written",
                                request.reduced)});
    return report.result.differ() ? ExitStatus::CheckFailed : ExitStatus::Done;
}

} // namespace arenascope::cli
