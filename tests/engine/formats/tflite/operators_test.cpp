#include "engine/compile/run_once.h"
#include "engine/edit/export_model.h"
#include "engine/execute/bindings.h"
#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/writer.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

// The cases that tests/references/record_tflite.py has recorded from LiteRT.

namespace arenascope::test {
namespace {

double largestDifference(const TensorView& actual, const TensorView& expected) {
    double most = actual.shape == expected.shape ? 0 : HUGE_VAL;
    for (Index i = 0; i < expected.elements() && most < HUGE_VAL; ++i)
        most = std::max(most, std::abs(actual.numberAt(i) - expected.numberAt(i)));
    return most;
}

class TfliteOperators : public testing::TestWithParam<std::string> {
protected:
    TfliteOperators() {
        for (const NpzArray& array : must(listNpz(must(SourceFile::open(stem + ".npz")))))
            recorded[array.name] = must(array.read());
        for (const DeclaredTensor& input : model->graph.inputs)
            inputs[input.name] = recorded.at(input.name);
    }

    void expectRecorded(std::span<const Tensor> outputs) const {
        ASSERT_EQ(outputs.size(), model->graph.outputs.size());
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const std::string& name = model->graph.outputs[i].name;
            const Tensor& expected = recorded.at(name);
            EXPECT_EQ(toText(outputs[i].type), toText(expected.type)) << name;
            EXPECT_EQ(toText(outputs[i].shape), toText(expected.shape)) << name;
            // LiteRT rounds a hybrid layer's input to 8 bits, and we do not.
            if (isFloat(expected.type))
                EXPECT_LE(relativeError(outputs[i], expected), GetParam() == "hybrid" ? 1e-2 : 1e-5)
                    << name;
            else
                EXPECT_LE(largestDifference(outputs[i], expected),
                          model->graph.quantization.contains(name) ? 1 : 0)
                    << name;
        }
    }

    std::vector<Tensor> runOn(const std::shared_ptr<const Model>& subject,
                              const char* backend) const {
        // With no examples, nothing that a run computes can be taken for a constant.
        const auto program = must(compile(subject, {.backend = backend, .fallback = false}));
        Bindings bindings = must(Bindings::create(program));
        for (std::size_t i = 0; const Port& input : program->inputs)
            convertElements(inputs.at(input.name), bindings.inputs()[i++]);
        must(bindings.runOn(*must(Executor::create(program))));
        std::vector<Tensor> outputs;
        for (const TensorView& output : bindings.outputs())
            outputs.push_back(must(Tensor::copyOf(output)));
        return outputs;
    }

    const std::string stem = sourcePath("tests/references/tflite") / GetParam();
    const std::shared_ptr<const Model> model = must(openModel(stem + ".tflite"));
    NamedTensors recorded;
    NamedTensors inputs;
};

TEST_P(TfliteOperators, AgreeWithLiteRt) {
    expectRecorded(runOn(model, "cpu"));
}

TEST_P(TfliteOperators, AgreeOnThePlainPath) {
    expectRecorded(must(runOnce(model, inputs, {.backend = "cpu-plain", .fallback = false})));
}

TEST_P(TfliteOperators, AgreeInOnnxRuntimeOnceExported) {
    if (unusableBackends().contains("onnxruntime"))
        GTEST_SKIP() << "ONNX Runtime is missing";
    const TemporaryFolder folder;
    must(onnx::saveModel(must(asOnnx(model)), folder.path() / "model.onnx"));
    expectRecorded(runOn(must(openModel(folder.path() / "model.onnx")), "onnxruntime"));
}

INSTANTIATE_TEST_SUITE_P(Families, TfliteOperators,
                         testing::Values("control_flow", "convolutions", "detection", "elementwise",
                                         "hybrid", "indexing", "int8", "layers", "mediapipe",
                                         "recurrent", "shapes", "stored_weights", "uint8"),
                         [](const auto& family) { return family.param; });

} // namespace
} // namespace arenascope::test
