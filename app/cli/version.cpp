#include "app/cli/version.h"

#include "app/cli/printing.h"
#include "app/cli/terminal.h"

namespace arenascope::cli {

void printVersion(const MachineReport& report, bool asJson) {
    if (asJson) {
        printJson(jsonOf(report));
        return;
    }
    const Machine& machine = report.machine;
    std::vector<std::string> libraries;
    for (const auto& [name, version] : machine.engine.libraries)
        libraries.emplace_back(name).append(" ").append(version);

    FactSheet facts;
    facts.add("Build", machine.build);
    facts.add("Back ends", toText(usableAmong(report.backends)));
    for (const auto& [name, whyUnusable, caveat, precisions] : report.backends) {
        if (whyUnusable)
            facts.add("Not usable", name + ": " + whyUnusable->text());
        else if (caveat)
            facts.add("Note", name + ": " + caveat->text());
        for (const auto& [precision, whyNot] : precisions)
            if (whyNot)
                facts.add("Not usable", backendText(name, precision) + ": " + whyNot->text());
    }
    facts.add("Instruction set", machine.engine.instructionSet);
    facts.add("Libraries", toText(libraries));
    printResult("Arenascope " + printable(machine.version) + '\n' + facts.text());
}

} // namespace arenascope::cli
