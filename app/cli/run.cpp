#include "app/cli/common_flags.h"
#include "app/cli/input_files.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/formats/npy/npy.h"
#include "engine/load/output_guard.h"

namespace arenascope::cli {
namespace {

namespace fs = std::filesystem;

class RunCommand final : public Command {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Run a model once on .npy files"; }

    std::vector<Flag> flags() override {
        return common_.around({
            inputs_.flag(),
            {"INPUT", "", "More inputs, written as for --input", inputs_.flag().read,
             Flag::Count::Repeatable},
            {"--output-dir", "DIR", "Where to write output_0.npy, output_1.npy and so on",
             into(folder_), Flag::Count::Required},
        });
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        const auto inputs = TRY(inputs_.read(*model));
        if (inputs.empty() && !model->graph.inputs.empty())
            return invalid("the model needs its inputs, as in --input {}=FILE.npy",
                           model->graph.inputs.front().name);
        TRY(checkOutputs(*model));
        const auto onProgram = [this](const Program& program) {
            printNotices(program.notices);
            fallbacks_ = program.fallbacks;
        };
        const auto outputs = TRY(runOnce(model, inputs, common_.compile, onProgram));
        TRY(writeOutputs(outputs));
        if (common_.json)
            printJson(report(*model, outputs));
        else
            printTable(*model, outputs);
        return ExitStatus::Done;
    }

private:
    fs::path fileOf(std::size_t output) const {
        return folder_ / ("output_" + toText(output) + ".npy");
    }

    /// The folder is made only once there are results, so until then its topmost missing part is
    /// what must be writable.
    Status checkOutputs(const Model& model) const {
        std::error_code ignored;
        for (std::size_t i = 0; i < model.graph.outputs.size(); ++i) {
            fs::path first = fileOf(i);
            while (first.has_parent_path() && !fs::exists(first.parent_path(), ignored))
                first = first.parent_path();
            TRY(checkOutput(first, model, inputs_.paths(model)));
        }
        return {};
    }

    Status writeOutputs(std::span<const Tensor> outputs) const {
        std::error_code error;
        if (fs::create_directories(folder_, error); error)
            return inFile<void>(folder_.native(),
                                systemFailure("cannot create the folder: {}", error));
        for (std::size_t i = 0; i < outputs.size(); ++i)
            TRY(writeNpy(fileOf(i), outputs[i]));
        return {};
    }

    Json report(const Model& model, std::span<const Tensor> outputs) const {
        Json json = startReport(&model);
        json["fallbacks"] = fallbacksJson(fallbacks_);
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
    InputFiles inputs_;
    std::vector<Fallback> fallbacks_;
    fs::path folder_;
};

} // namespace

std::unique_ptr<Command> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace arenascope::cli
