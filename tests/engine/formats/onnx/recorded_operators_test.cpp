#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <set>

// The cases that tests/references/record_operators.py has recorded from ONNX Runtime.

namespace arenascope::test {
namespace {

std::vector<std::string> recordedCases() {
    std::set<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(sourcePath("tests/references/operators")))
        names.insert(entry.path().stem());
    return {names.begin(), names.end()};
}

class RecordedOperators : public testing::TestWithParam<std::string> {
protected:
    Tensor stored(const std::string& name) const {
        return must(model->graph.weights.at(name).read());
    }

    void expectRecorded(std::span<const TensorView> outputs) const {
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const Tensor expected = stored("expected/" + model->graph.outputs[i].name);
            const double tolerance = isHalf(expected.type)    ? 1e-3
                                     : isFloat(expected.type) ? 1e-5
                                                              : 0;
            EXPECT_EQ(toText(outputs[i].type), toText(expected.type)) << "output " << i;
            EXPECT_LE(relativeError(outputs[i], expected), tolerance) << "output " << i;
        }
    }

    std::shared_ptr<const Model> model =
        must(openModel(sourcePath("tests/references/operators") / (GetParam() + ".onnx")));
};

TEST_P(RecordedOperators, AgreeOnThePlainPath) {
    std::map<std::string, Tensor> inputs;
    for (const DeclaredTensor& input : model->graph.inputs)
        inputs[input.name] = stored("given/" + input.name);

    const auto outputs = must(runOnce(model, inputs, {.backend = "cpu-plain", .fallback = false}));

    expectRecorded(std::vector<TensorView>(outputs.begin(), outputs.end()));
}

TEST_P(RecordedOperators, AgreeWithEveryNamedDimensionLeftOpen) {
    CompileOptions options{.fallback = false};
    std::vector<Tensor> inputs;
    for (const DeclaredTensor& input : model->graph.inputs) {
        inputs.push_back(stored("given/" + input.name));
        for (const DeclaredDim& dim : input.shape.value())
            if (const auto* name = std::get_if<std::string>(&dim))
                options.shapes.maxDims[*name] = 7;
    }
    const auto program = must(compile(model, options));
    const Bindings room = must(Bindings::create(program));
    std::vector outputs(room.outputs().begin(), room.outputs().end());

    must(must(Executor::create(program))
             ->run(std::vector<TensorView>(inputs.begin(), inputs.end()), outputs));

    expectRecorded(outputs);
}

INSTANTIATE_TEST_SUITE_P(Cases, RecordedOperators, testing::ValuesIn(recordedCases()),
                         [](const auto& named) { return named.param; });

} // namespace
} // namespace arenascope::test
