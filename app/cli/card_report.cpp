#include "app/cli/card_report.h"

#include "app/cli/text.h"

namespace arenascope::cli {

Json cardJson(const Program& program) {
    return {{"card", program.card.empty() ? Json() : Json(program.card)},
            {"precision", precisionJson(program.precision)},
            {"build_ms", orNull(program.buildMs)}};
}

Json cardMemoryJson(const std::optional<DeviceMemory>& memory) {
    return {{"card_free_bytes", memory ? Json(memory->freeBytes) : Json()},
            {"card_total_bytes", memory ? Json(memory->totalBytes) : Json()}};
}

void addCardFacts(Table& facts, const Program& program) {
    if (!program.card.empty())
        facts.add({"Card", program.card});
    if (program.precision)
        facts.add({"Precision", toText(*program.precision)});
    if (program.buildMs)
        facts.add({"Engines", *program.buildMs > 0
                                  ? "built in " + measuredText(program.buildMs) + " ms"
                                  : "from the cache"});
}

void addCardMemory(Table& facts, const std::optional<DeviceMemory>& memory) {
    if (memory)
        facts.add({"Free on the card",
                   bytesToText(memory->freeBytes) + " of " + bytesToText(memory->totalBytes)});
}

} // namespace arenascope::cli
