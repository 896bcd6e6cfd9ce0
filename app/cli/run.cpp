#include "app/cli/common_flags.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/values/values.h"
#include "engine/formats/npy/npy.h"
#include "engine/runtime/bindings.h"

namespace arenascope::cli {
namespace {

namespace fs = std::filesystem;

/// Both a name and a path may have an "=" in them, so the model's own names decide.
Assignment splitInput(const std::string& text, const Model& model) {
    for (const DeclaredTensor& input : model.graph.inputs)
        if (text.starts_with(input.name + '='))
            return {input.name, text.substr(input.name.size() + 1)};
    std::error_code ignored;
    return fs::exists(text, ignored) ? Assignment{"", text} : splitAssignment(text);
}

class RunCommand final : public Command {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Run a model once on .npy files"; }

    std::vector<Flag> flags() override {
        const auto addInput = [this](const std::string& text) -> Status {
            inputs_.push_back(text);
            return {};
        };
        return common_.around({
            {"--input", "[NAME=]FILE.npy", "An input's values and shape; repeatable", addInput,
             Flag::Count::Repeatable},
            {"INPUT", "", "More inputs, written as for --input", addInput, Flag::Count::Repeatable},
            {"--output-dir", "DIR", "Where to write output_0.npy, output_1.npy and so on",
             into(folder_), Flag::Count::Required},
        });
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        const auto outputs = TRY(runOnce(model, TRY(readInputs(*model)), common_.compile));
        TRY(writeOutputs(outputs));
        if (common_.json)
            printJson(report(*model, outputs));
        else
            printTable(*model, outputs);
        return ExitStatus::Done;
    }

private:
    Result<std::map<std::string, Tensor>> readInputs(const Model& model) const {
        if (inputs_.empty() && !model.graph.inputs.empty())
            return invalid("the model needs its inputs, as in --input {}=FILE.npy",
                           model.graph.inputs.front().name);
        std::map<std::string, Tensor> tensors;
        for (const std::string& text : inputs_) {
            const Assignment input = splitInput(text, model);
            if (!tensors.emplace(input.name, TRY(readNpy(input.value))).second)
                return invalid("'{}' sets an input that already has a file", text);
        }
        return tensors;
    }

    fs::path fileOf(std::size_t output) const {
        return folder_ / ("output_" + toText(output) + ".npy");
    }

    Status writeOutputs(std::span<const Tensor> outputs) const {
        std::error_code error;
        if (fs::create_directories(folder_, error); error)
            return inFile<void>(folder_.native(),
                                systemFailure("cannot create the folder: {}", error.message()));
        for (std::size_t i = 0; i < outputs.size(); ++i)
            TRY(writeNpy(fileOf(i), outputs[i]));
        return {};
    }

    Json report(const Model& model, std::span<const Tensor> outputs) const {
        Json json = startReport(&model);
        Json& list = json["outputs"] = Json::array();
        for (std::size_t i = 0; i < outputs.size(); ++i)
            list.push_back({{"name", model.graph.outputs[i].name},
                            {"dtype", toText(outputs[i].type)},
                            {"shape", shapeJson(outputs[i].shape)},
                            {"file", fileOf(i).native()}});
        return json;
    }

    void printTable(const Model& model, std::span<const Tensor> outputs) const {
        Table facts = Table::ofFacts();
        facts.add({"Model", modelTitle(model)});
        Table table({{"Output"}, {"Type"}, {"Shape"}, {"File"}});
        for (std::size_t i = 0; i < outputs.size(); ++i)
            table.add({model.graph.outputs[i].name, toText(outputs[i].type),
                       toText(outputs[i].shape), fileOf(i)});
        printResult(facts.text() + '\n' + table.text());
    }

    CommonFlags common_;
    std::vector<std::string> inputs_;
    fs::path folder_;
};

} // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace arenascope::cli
