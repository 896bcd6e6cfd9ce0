#include "engine/jobs/profile.h"

#include "app/cli/printing.h"
#include "app/cli/terminal.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

std::string cardText(const Profile& profile) {
    if (!profile.program || profile.program->card.empty())
        return {};
    FactSheet facts;
    addCardFacts(facts, *profile.program);
    if (const std::optional<CardTimes>& times = profile.cardTimes) {
        facts.add("Upload", measuredText(times->uploadMs) + " ms");
        facts.add("Compute", measuredText(times->computeMs) + " ms");
        facts.add("Download", measuredText(times->downloadMs) + " ms");
    }
    return facts.text() + '\n';
}

std::string profilesText(const ProfileReport& report) {
    if (report.other)
        return fmt::format(
            "{} runs batch {} in {} ms, and {} in {} ms.\n\n{}", printable(report.model->source),
            report.profiles.front().batch, measuredText(report.profiles.front().runMs),
            printable(report.other->source), measuredText(report.otherProfile->runMs),
            tableText(tableOf(report.comparison)));
    std::string text;
    for (const Profile& profile : report.profiles)
        text += fmt::format(
            "{}{} runs batch {} in {} ms. With the profiler on it takes {:+.1f}%, and the "
            "steps' medians over {} runs {} to {} ms.\n\n{}{}\n{}",
            text.empty() ? "" : "\n", printable(profile.title), profile.batch,
            measuredText(profile.runMs), 100 * profile.overhead(), profile.runs,
            profile.program ? "add up" : "are scaled to add up", measuredText(profile.stepsMs()),
            cardText(profile), tableText(operatorsTable(profile)), tableText(stepsTable(profile)));
    return text;
}

} // namespace

Result<ExitStatus> execute(const ProfileRequest& request, Output output) {
    const ProfileReport report = TRY(perform(request, printingNotices()));
    if (report.peerFailure)
        return Failure(*report.peerFailure);
    printWarnings(warningsOf(report.profiles));
    printReport(report, output, profilesText);
    TRY(saveTrace(request, report));
    return ExitStatus::Done;
}

} // namespace arenascope::cli
