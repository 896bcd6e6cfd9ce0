#include "app/cli/printing.h"

#include <fmt/format.h>

#include <cmath>

namespace arenascope::cli {

JobControl printingNotices() {
    const auto onNotice = [said =
                               std::make_shared<std::set<std::string>>()](const Message& notice) {
        if (said->insert(notice.text()).second)
            printNotices({&notice, 1});
    };
    const auto onProgress = [](const WorkProgress& progress) {
        const std::string left =
            progress.secondsLeft
                ? fmt::format("; about {:.0f} s left", std::ceil(*progress.secondsLeft))
                : "";
        showProgress(std::lround(100 * progress.share), 100,
                     '(' + progress.stage.text() + left + ')');
    };
    return {.onNotice = onNotice, .onProgress = onProgress};
}

void printJson(const Json& report) {
    printResult(jsonText(report, 2));
}

std::string notesText(std::span<const Message> notes) {
    std::string text;
    for (const Message& note : notes)
        text += "Note: " + printable(note.text()) + '\n';
    return text;
}

std::string modelTitle(const Model& model) {
    return model.untrained ? model.source + " (untrained)" : model.source;
}

void addMachine(FactSheet& facts, const Machine& machine, const std::string& host) {
    facts.add("Machine", (host.empty() ? "" : host + ": ") + machine.processor + ", " +
                             machine.engine.instructionSet);
}

std::string sentencesText(std::span<const Message> sentences) {
    std::string text;
    for (const Message& sentence : sentences)
        text += printable(sentence.text()) + '\n';
    return text;
}

void addCardFacts(FactSheet& facts, const ProgramFacts& program) {
    if (!program.card.empty())
        facts.add("Card", program.card);
    if (program.precision)
        facts.add("Precision", toText(*program.precision));
    if (program.buildMs)
        facts.add("Engines", *program.buildMs > 0
                                 ? "built in " + measuredText(program.buildMs) + " ms"
                                 : "from the cache");
}

void addCardMemory(FactSheet& facts, const std::optional<DeviceMemory>& memory) {
    if (memory)
        facts.add("Free on the card",
                  bytesToText(memory->freeBytes) + " of " + bytesToText(memory->totalBytes));
}

} // namespace arenascope::cli
