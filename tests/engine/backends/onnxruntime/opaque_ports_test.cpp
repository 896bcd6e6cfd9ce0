#include "engine/compile/run_once.h"
#include "tests/engine/backends/onnxruntime/fixture.h"

namespace arenascope::test {
namespace {

using Words = std::vector<std::string>;

class OpaquePorts : public WithOnnxRuntime {
protected:
    /// As skl2onnx exports a classifier of two features. The label is that of the larger one.
    std::shared_ptr<const Model> classifier(bool namesClasses) {
        const Attribute classes = namesClasses ? Attribute(Words{"a", "b"}) : Attribute(Ints{4, 7});
        const auto results =
            m.nodeWithOutputs("ai.onnx.ml.LinearClassifier", 2, {m.input("x", {"N", 2})},
                              {{namesClasses ? "classlabels_strings" : "classlabels_ints", classes},
                               {"coefficients", std::vector<float>{1, 0, 0, 1}},
                               {"intercepts", std::vector<float>{0, 0}}});
        const auto maps =
            m.node("ai.onnx.ml.ZipMap", {results[1]},
                   {{namesClasses ? "classlabels_strings" : "classlabels_int64s", classes}});
        auto model = std::make_shared<Model>(*m.finish({results[0], maps}));
        const DataType label = namesClasses ? DataType::String : DataType::Int64;
        model->graph.outputs[0].dtype = label;
        // ONNX's TypeProto of a sequence of maps from labels to floats.
        model->graph.outputs[1].otherType = std::string("\x22\x0c\x0a\x0a\x2a\x08\x08") +
                                            static_cast<char>(label) + "\x12\x04\x0a\x02\x08\x01";
        return model;
    }

    static auto hasNote(const std::string& ending) {
        return testing::Contains(testing::Property(&Message::text, testing::EndsWith(ending)));
    }

    ModelWriter m;
};

TEST_F(OpaquePorts, MapsAreComputedAndTheLabelsBesideThemAreReturned) {
    const auto model = classifier(false);
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        Compiled whole(model, {.backend = backend, .maxBatch = 4});
        EXPECT_TRUE(must(whole.run(Tensor::of<float>({0, 1, 3, 2, 1, 5}, {3, 2}))) ==
                    Tensor::vector<Index>({7, 4, 7}));
        EXPECT_THAT(whole.program->notices, hasNote("not returned, and only give true: ZipMap_1"));
    }
}

TEST_F(OpaquePorts, AModelWithNoOtherOutputStillRuns) {
    const auto model = classifier(true);
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        Compiled whole(model, {.backend = backend, .maxBatch = 4});
        EXPECT_TRUE(must(whole.run(randomTensor({3, 2}))) == Tensor::scalar(true));
        EXPECT_THAT(whole.program->notices, hasNote("LinearClassifier_0, ZipMap_1"));
    }
}

TEST_F(OpaquePorts, StringsAreWrittenFromIntegers) {
    const auto model =
        m.finish({m.node("ai.onnx.ml.CategoryMapper", {m.input("x", {"N"}, DataType::String)},
                         {{"cats_strings", Words{"12", "-3"}}, {"cats_int64s", Ints{1, 2}}})});
    const NamedTensors numbers{{"x", Tensor::vector<Index>({-3, 12, 5})}};
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        EXPECT_TRUE(must(runOnce(model, numbers, {.backend = backend}))[0] ==
                    Tensor::vector<Index>({2, 1, -1}));
        EXPECT_THAT(must(compile(model, {.backend = backend}))->notices, hasNote("as text: x"));
    }
    EXPECT_THAT(errorOf(runOnce(model, {{"x", randomTensor({3})}})),
                testing::HasSubstr("element type"));
    EXPECT_THAT(errorOf(compile(model, {.fallback = false})), testing::HasSubstr("string"));
}

} // namespace
} // namespace arenascope::test
