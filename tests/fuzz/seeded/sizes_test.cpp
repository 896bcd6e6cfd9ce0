#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/formats/mxnet/array_file.h"
#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "engine/results/results_file.h"
#include "engine/vision/recipes/recipe_json.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

// Small files that ask for a great deal of time or memory.

namespace arenascope::test {
namespace {

using testing::HasSubstr;

std::shared_ptr<const Model> pooledWithWindowOf(Index side) {
    ModelWriter m;
    return m.finish({m.node("MaxPool", {m.input("x", {1, 1, 8, 8})},
                            {{"kernel_shape", Ints(2, side)}, {"pads", Ints(4, side / 2)}})});
}

TEST(HugeSizes, AWindowsPaddingTakesNoTime) {
    const Tensor x = randomTensor({1, 1, 8, 8});
    for (const char* backend : {"cpu", "cpu-plain"}) {
        const auto y = must(runOnce(pooledWithWindowOf(1 << 15), {{"x", x}}, {.backend = backend}));
        EXPECT_EQ(y[0].shape, (Shape{1, 1, 9, 9}));
        EXPECT_THAT(y[0].values<float>(), testing::Each(std::ranges::max(x.values<float>())));
    }
}

TEST(HugeSizes, AWindowWhoseElementsCannotBeCountedIsRefused) {
    EXPECT_THAT(errorOf(compile(pooledWithWindowOf(1 << 30))), HasSubstr("a window of"));
}

TEST(HugeSizes, AFixedBatchBeyondAnyRunIsRefused) {
    ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {Index{1} << 40})})});
    EXPECT_THAT(errorOf(compile(model, {.maxBatch = 3})), HasSubstr("batch cannot be"));
}

TEST(HugeSizes, AScalarIsNotRepeatedForMoreChannelsThanMemoryHolds) {
    ModelWriter m;
    const auto x = m.input("x", {1, Index{1} << 40, 1, 1});
    const auto model = m.finish({m.node("Add", {x, m.constant(Tensor::scalar(3.0F))})});
    EXPECT_THAT(errorOf(compile(model, {.memoryLimit = 1 << 20})), HasSubstr("limit is 1.0 MiB"));
}

TEST(HugeSizes, ASplitsUnnamedPartsTakeNoTime) {
    ModelWriter m;
    const auto x = m.input("x", {1 << 21});
    std::string first;
    for (int count = 0; count < 2000; ++count)
        first = m.node("Split", {x}, {{"num_outputs", 1 << 20}});
    EXPECT_EQ(must(inspect(m.finish({first}))).outputs[0].shapeText(), "2");
}

TEST(HugeSizes, SubgraphsShareASymbolFilesLimitOnTensors) {
    const std::string wide =
        R"({"nodes":[{"op":"split","name":"s","inputs":[]}],"heads":[[0,1500000]]})";
    const TemporaryFolder folder;
    const auto file =
        folder.write("symbol.json", R"({"nodes":[{"op":"x","name":"x","inputs":[],"subgraphs":[)" +
                                        wide + "," + wide + R"(]}],"heads":[[0,0]]})");
    EXPECT_THAT(errorOf(openModel(file)), HasSubstr("more than 2000000 tensors"));
}

TEST(HugeSizes, JsonOfManyPartsIsReadInLinearTime) {
    std::string objects = R"({"version":1,"list":[{})";
    std::string keys = R"({"first":0)";
    for (int count = 0; count < 300'000; ++count) {
        objects += ",{}";
        keys += ",\"" + std::to_string(count) + "\":0";
    }
    EXPECT_THAT(errorOf(parseRecipe(objects + "]}")), HasSubstr("recipe"));
    EXPECT_THAT(errorOf(parseTrial(objects + "]}")), HasSubstr("samples_ms"));
    const TemporaryFolder folder;
    EXPECT_THAT(errorOf(readResults(folder.write("keys.json", keys + "}"))),
                HasSubstr("over 10000 keys"));
}

TEST(HugeSizes, ASparseArraysRowsCannotShareValues) {
    std::string bytes;
    const auto add = [&]<class T>(std::initializer_list<T> numbers) {
        bytes.append(reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T));
    };
    const auto addShape = [&](std::initializer_list<Index> extents) {
        add({static_cast<std::int32_t>(extents.size())});
        add(extents);
    };
    add({Index{0x112}, Index{0}, Index{1}});
    add({0xF993FAC9U, 2U}); // Compressed rows.
    addShape({1});
    addShape({3, 1});
    add({1, 0, 0, 6}); // The device, then the types of the values and the rows' starts.
    addShape({4});
    add({6});
    addShape({1});
    add({1.0F});
    add({Index{0}, Index{1}, Index{0}, Index{1}});
    add({Index{0}, Index{0}}); // The column, and the number of names.

    const TemporaryFolder folder;
    const auto arrays =
        must(mxnet::readArrays(must(SourceFile::open(folder.write("sparse.params", bytes)))));
    EXPECT_THAT(errorOf(arrays.at(0).elements.read()), HasSubstr("out of order"));
}

} // namespace
} // namespace arenascope::test
