#pragma once

#include "app/cli/commands.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "engine/tables/figure_text.h"

namespace arenascope::cli {

/// Shows progress, and prints each notice once: back ends mostly choose the same defaults.
JobControl printingNotices();

void printJson(const Json& report);

template <class Report>
void printReport(const Report& report, Output output, std::string (*asText)(const Report&)) {
    output == Output::Json ? printJson(jsonOf(report)) : printResult(asText(report));
}

/// A line for each.
std::string notesText(std::span<const Message> notes);
/// How a table names a model: "sample:resnet18 (untrained)".
std::string modelTitle(const Model& model);

/// A line for each.
std::string sentencesText(std::span<const Message> sentences);

void addMachine(FactSheet& facts, const Machine& machine, const std::string& host);
/// These add nothing for the CPU.
void addCardFacts(FactSheet& facts, const ProgramFacts& program);
void addCardMemory(FactSheet& facts, const std::optional<DeviceMemory>& memory);

} // namespace arenascope::cli
