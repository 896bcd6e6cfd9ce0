#include "app/cli/common_flags.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "engine/insight/model_diff.h"

namespace arenascope::cli {
namespace {

const char* kindText(NodeChange::Kind kind) {
    constexpr std::array kNames{"added", "removed", "changed"};
    return kNames[static_cast<std::size_t>(kind)];
}

Json changeJson(const NodeChange& change) {
    return {{"change", kindText(change.kind())},
            {"name", change.name},
            {"op", change.op},
            {"details", arrayOf(change.details, std::mem_fn(&Message::text))},
            {"weights", arrayOf(change.weights, [](const WeightDistance& weight) {
                 return Json{{"name", weight.name},
                             {"relative_distance", weight.relative},
                             {"max_difference", weight.largest}};
             })}};
}

Json diffJson(const Model& first, const Model& second, const ModelDiff& diff) {
    using enum NodeChange::Kind;
    Json report = startReport(&first);
    report["other"] = second.source;
    report["same"] = diff.changes.empty();
    for (const NodeChange::Kind kind : {Added, Removed, Changed})
        report[kindText(kind)] = diff.count(kind);
    report["unchanged"] = diff.unchanged;
    report["renamed"] = diff.renamed;
    report["changes"] = arrayOf(diff.changes, changeJson);
    report["notes"] = arrayOf(diff.notes, std::mem_fn(&Message::text));
    return report;
}

std::string diffText(const ModelDiff& diff) {
    using enum NodeChange::Kind;
    std::string text =
        diff.changes.empty()
            ? "The graphs and their weights are the same.\n"
            : Message("{} added, {} removed, {} changed, {} the same.\n", diff.count(Added),
                      diff.count(Removed), diff.count(Changed), diff.unchanged)
                  .text();
    if (diff.renamed > 0)
        text += countText(diff.renamed) + " nodes have other names.\n";
    for (const Message& note : diff.notes)
        text += "Note: " + printable(note.text()) + '\n';
    if (diff.changes.empty())
        return text;

    Table table({{"Change"}, {"Node"}, {"Operator"}, {"How"}});
    for (const NodeChange& change : diff.changes) {
        table.add({kindText(change.kind()), change.name, change.op,
                   change.details.empty() ? "" : change.details.front().text()});
        for (std::size_t i = 1; i < change.details.size(); ++i)
            table.add({"", "", "", change.details[i].text()});
    }
    return text + '\n' + table.text();
}

class DiffCommand final : public Command {
public:
    std::string name() const override { return "diff"; }
    std::string summary() const override { return "Compare two models' graphs and weights"; }

    std::vector<Flag> flags() override {
        return common_.around({
            {"OTHER", "", "The model to compare it with", into(other_), Flag::Count::Required},
            {"--fail-on-change", "", "Exit with 3 if they differ", turnOn(failsOnChange_)},
        });
    }

    Result<ExitStatus> run() override {
        CommonFlags other = common_;
        other.model = other_;
        other.weights = {}; // Those flags name the first model's checkpoint.
        const Inspection first = TRY(inspect(TRY(common_.open()), common_.compile.shapes));
        const Inspection second = TRY(inspect(TRY(other.open()), common_.compile.shapes));
        const Connections ours(first);
        const Connections theirs(second);
        const ModelDiff diff = TRY(diffModels({first, ours}, {second, theirs}));
        if (common_.json)
            printJson(diffJson(*first.model, *second.model, diff));
        else
            printResult(diffText(diff));
        return failsOnChange_ && !diff.changes.empty() ? ExitStatus::CheckFailed : ExitStatus::Done;
    }

private:
    CommonFlags common_;
    std::string other_;
    bool failsOnChange_ = false;
};

} // namespace

std::unique_ptr<Command> makeDiffCommand() {
    return std::make_unique<DiffCommand>();
}

} // namespace arenascope::cli
