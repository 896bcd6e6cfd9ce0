#include "app/cli/version.h"

#include "app/cli/printing.h"
#include "engine/compile/backend_list.h"

namespace arenascope::cli {

void printVersion(bool asJson) {
    const Machine machine = describeMachine();
    if (asJson) {
        Json report = startReport();
        report.update(machineJson(machine));
        report["backends"] = usableBackends();
        Json& unusable = report["unusable_backends"] = Json::object();
        for (const auto& [name, reason] : unusableBackends())
            unusable[name] = reason.text();
        printJson(report);
        return;
    }
    std::vector<std::string> libraries;
    for (const auto& [name, version] : machine.engine.libraries)
        libraries.emplace_back(name).append(" ").append(version);

    FactSheet facts;
    facts.add("Build", machine.build);
    facts.add("Back ends", toText(usableBackends()));
    for (const auto& [name, whyUnusable, caveat, precisions] : listBackends()) {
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
    printResult("Arenascope " + machine.version + '\n' + facts.text());
}

} // namespace arenascope::cli
