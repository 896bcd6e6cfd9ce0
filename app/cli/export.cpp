#include "app/cli/common_flags.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "engine/core/memory_limit.h"
#include "engine/edit/export_model.h"

namespace arenascope::cli {
namespace {

Json declarationJson(const DeclaredTensor& tensor) {
    const auto dimJson = [](const DeclaredDim& dim) {
        const auto* size = std::get_if<Index>(&dim);
        const auto* name = std::get_if<std::string>(&dim);
        return size != nullptr ? Json(*size) : name != nullptr ? Json(*name) : Json();
    };
    return {{"name", tensor.name},
            {"dtype", toText(tensor.dtype)},
            {"shape", tensor.shape ? arrayOf(*tensor.shape, dimJson) : Json()}};
}

class ExportCommand final : public Command {
public:
    std::string name() const override { return "export"; }
    std::string summary() const override { return "Write a model as one ONNX file"; }

    std::vector<Flag> flags() override {
        return common_.around(
            {{"OUT", "", "The .onnx file to write", into(file_), Flag::Count::Required},
             {"--dynamic-batch", "", "Rewrite a fixed batch as an open one",
              turnOn(dynamicBatch_)}});
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        const MemoryLimit limit(common_.compile.memoryLimit);
        const Model written =
            TRY(exportModel(model, file_, {common_.compile.shapes, dynamicBatch_}));
        printNotices(written.notices);
        const auto opset = written.opsets.find("");
        const auto version =
            opset == written.opsets.end() ? std::nullopt : std::optional(opset->second);
        if (common_.json) {
            Json report = startReport(model.get());
            report["file"] = file_;
            report["opset"] = orNull(version);
            report["inputs"] = arrayOf(written.graph.inputs, declarationJson);
            report["outputs"] = arrayOf(written.graph.outputs, declarationJson);
            printJson(report);
        } else {
            Table facts = Table::ofFacts();
            facts.add({"Model", modelTitle(*model)});
            facts.add({"File", file_});
            facts.add({"Opset", countText(version)});
            facts.add({"Nodes", countText(std::ssize(written.graph.nodes))});
            printResult(facts.text());
        }
        return ExitStatus::Done;
    }

private:
    CommonFlags common_;
    std::string file_;
    bool dynamicBatch_ = false;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace arenascope::cli
