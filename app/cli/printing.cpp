#include "app/cli/printing.h"

namespace arenascope::cli {

JobControl printingNotices() {
    return {.onNotice = [said = std::make_shared<std::set<std::string>>()](const Message& notice) {
        if (said->insert(notice.text()).second)
            printNotices({&notice, 1});
    }};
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
