#include "engine/core/system.h"
#include "tests/limits/capped.h"
#include "tests/limits/loop_models.h"

#include <protozero/pbf_writer.hpp>
#include <sched.h>
#include <sys/stat.h>

#include <fstream>

namespace arenascope::test {
namespace {

using testing::HasSubstr;

// Protobuf's fields, for the files that the engine's own writer will not or cannot quickly make.
std::string bytesField(int number, const std::string& bytes) {
    std::string field;
    protozero::pbf_writer(field).add_bytes(number, bytes);
    return field;
}

std::string numberField(int number, std::int64_t value) {
    std::string field;
    protozero::pbf_writer(field).add_int64(number, value);
    return field;
}

std::string nodeField(const std::string& op, const std::vector<std::string>& inputs,
                      const std::string& output) {
    std::string node = bytesField(2, output) + bytesField(4, op);
    for (const std::string& input : inputs)
        node += bytesField(1, input);
    return bytesField(1, node);
}

/// With the input v0, of one float.
std::string modelBytes(std::string graph, const std::string& output) {
    const std::string type = numberField(1, 1) + bytesField(2, bytesField(1, numberField(1, 1)));
    graph += bytesField(11, bytesField(1, "v0") + bytesField(2, bytesField(1, type)));
    graph += bytesField(12, bytesField(1, output));
    return numberField(1, 8) + bytesField(7, graph) + bytesField(8, numberField(2, 17));
}

std::string chainBytes(int nodes) {
    std::string graph;
    for (int i = 0; i < nodes; ++i)
        graph += nodeField("Sin", {"v" + toText(i)}, "v" + toText(i + 1));
    return modelBytes(std::move(graph), "v" + toText(nodes));
}

class ModelLimits : public Capped {
protected:
    /// A hole in the file stands for a long description.
    std::string paddedModel(std::uint64_t bytes) const {
        constexpr char kDescription = 6 << 3 | 2;
        constexpr int kLengthBytes = 5;
        std::string start = chainBytes(1) + kDescription;
        protozero::add_varint_to_buffer(&start, bytes - start.size() - kLengthBytes);
        const auto file = folder.write("padded.onnx", start);
        resize_file(file, bytes);
        return file;
    }

    std::string unaryModel(std::vector<DeclaredDim> shape) const {
        ModelWriter writer;
        return save("unary.onnx",
                    *writer.finish({writer.node("Sin", {writer.input("x", std::move(shape))})}));
    }

    /// Adds the sum of `constant` to an input.
    std::string modelSumming(ModelWriter& writer, const std::string& constant) const {
        const std::string sum = writer.node("ReduceSum", {constant});
        return save("sum.onnx",
                    *writer.finish({writer.node("Add", {writer.input("x", {1}), sum})}));
    }
};

TEST_F(ModelLimits, OnnxFileSize) {
    expectDone({"plan", paddedModel(2048 * kMiB)});
    expectRefused({"inspect", paddedModel(2048 * kMiB + 1)}, "at most 2 GiB");
}

TEST_F(ModelLimits, ExternalDataOfAnySizeIsReadOnlyWhereItIsNeeded) {
    constexpr std::int64_t kBytes = std::int64_t{64} << 30;
    resize_file(folder.write("data", ""), kBytes);
    std::ofstream(path("data"), std::ios::app).write("\0\0\x28\x42", 4); // 42 as a float.
    const auto modelReading = [&](std::int64_t offset, std::int64_t elements) -> std::string {
        const std::string weight =
            numberField(1, elements) + numberField(2, 1) + bytesField(8, "w") +
            bytesField(13, bytesField(1, "location") + bytesField(2, "data")) +
            bytesField(13, bytesField(1, "offset") + bytesField(2, toText(offset))) +
            numberField(14, 1);
        return folder.write(
            "external.onnx",
            modelBytes(bytesField(5, weight) + nodeField("Max", {"v0", "w"}, "y"), "y"));
    };
    expectDone({"inspect", modelReading(0, kBytes / 4)});
    expectDone({"run", modelReading(kBytes, 1), saveArray("x.npy", {1}), "--output-dir", path("")});
    EXPECT_THAT(readFile(path("output_0.npy")), testing::EndsWith(std::string("\0\0\x28\x42", 4)));
    expectRefused({"plan", modelReading(kBytes, 2)}, "is cut off");
}

TEST_F(ModelLimits, OnnxNodes) {
    constexpr Caps kCaps{.memoryBytes = 2560 * kMiB, .processorSeconds = 120};
    expectDone({"inspect", folder.write("chain.onnx", chainBytes(1'000'000))}, kCaps);
    expectRefused({"inspect", folder.write("chain.onnx", chainBytes(1'000'001))},
                  "more than 1000000 nodes", {.memoryBytes = 768 * kMiB, .processorSeconds = 20});
}

TEST_F(ModelLimits, MxnetNodes) {
    std::string symbol = R"({"heads":[[0,0]],"nodes":[)";
    for (int i = 0; i < 1'000'001; ++i)
        symbol += R"({"op":"null","name":"v)" + toText(i) + R"(","inputs":[]},)";
    symbol.back() = ']';
    expectRefused({"inspect", folder.write("many-symbol.json", symbol + '}')},
                  "the limit is 1000000", {.memoryBytes = 1024 * kMiB, .processorSeconds = 20});
}

TEST_F(ModelLimits, SubgraphNesting) {
    expectDone({"plan", save("deep.onnx", *loopModel({.depth = 32}))});
    expectRefused({"inspect", save("deep.onnx", *loopModel({.depth = 33}))}, "more than 32 deep");
}

TEST_F(ModelLimits, RankOfAnInput) {
    expectDone({"plan", unaryModel(std::vector<DeclaredDim>(8, 1))});
    expectRefused({"plan", unaryModel(std::vector<DeclaredDim>(9, 1))}, "9 axes; the limit is 8");
}

TEST_F(ModelLimits, RankOfAResult) {
    ModelWriter writer;
    const std::string result =
        writer.node("Reshape", {writer.input("x", {1}), writer.integers(Ints(9, 1))});
    expectRefused({"plan", save("rank.onnx", *writer.finish({result}))}, "9 axes; the limit is 8");
}

TEST_F(ModelLimits, RankOfAWeightOrAnArray) {
    std::string weight =
        numberField(2, 1) + bytesField(8, "w") + bytesField(9, std::string(4, '\0'));
    for (int axis = 0; axis < 9; ++axis)
        weight += numberField(1, 1);
    expectRefused({"inspect", folder.write("rank.onnx", modelBytes(bytesField(5, weight), "w"))},
                  "9 axes; the limit is 8");

    const std::string header =
        "{'descr':'<f4','fortran_order':False,'shape':(1,1,1,1,1,1,1,1,1)}\n";
    const std::string array = std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) +
                              '\0' + header + std::string(4, '\0');
    expectRefused({"run", unaryModel({1}), folder.write("x.npy", array), "--output-dir", path("")},
                  "more than 8 axes");
}

TEST_F(ModelLimits, MemoryLimit) {
    // A row of the input and one of the output take 2 MiB together, and there is no arena.
    const std::string model = unaryModel({"N", Index{1} << 18});
    expectDone({"plan", model, "--max-batch", "8", "--memory-limit", "16MiB"});
    const Outcome outcome = expectRefused(
        {"plan", model, "--max-batch", "9", "--memory-limit", "16MiB"}, "the limit is 16.0 MiB");
    EXPECT_THAT(outcome.err, HasSubstr("a batch of about 8 would fit"));
}

TEST_F(ModelLimits, AvailableMemory) {
    const std::string model = unaryModel({1, Index{1} << 20, Index{1} << 20});
    expectDone({"inspect", model});
    for (const Arguments& command : std::vector<Arguments>{{"plan", model},
                                                           {"profile", model},
                                                           {"replay", model, "--batches", "1"},
                                                           {"sweep", model, "--batches", "1"}})
        expectRefused(command, "need 8.0 TiB at batch 1, and the limit is");
    expectRefused({"plan", unaryModel({1, Index{1} << 40, Index{1} << 40})},
                  "no tensor can have the shape");
}

TEST_F(ModelLimits, AHugeConstantIsNotFolded) {
    constexpr Index kElements = Index{1} << 40;
    for (const std::string op : {"ConstantOfShape", "Expand", "Tile", "Range"}) {
        ModelWriter writer;
        const auto scalar = [&](float value) {
            return writer.constant(Tensor::of(std::vector{value}, {}));
        };
        std::vector<std::string> inputs{writer.weight({1}), writer.integers({kElements})};
        if (op == "ConstantOfShape")
            inputs.erase(inputs.begin());
        else if (op == "Range")
            inputs = {scalar(0), scalar(static_cast<float>(kElements)), scalar(1)};
        const std::string model = modelSumming(writer, writer.node(op, inputs));
        expectDone({"inspect", model});
        expectRefused({"plan", model}, "need 4.0 TiB");
    }
}

TEST_F(ModelLimits, FoldingStopsGrowingAConstantStepByStep) {
    ModelWriter writer;
    std::string doubled = writer.weight({1});
    for (int step = 0; step < 40; ++step)
        doubled = writer.node("Tile", {doubled, writer.integers({2})});
    expectRefused({"plan", modelSumming(writer, doubled)}, "the arena, inputs and outputs need",
                  {.memoryBytes = 512 * kMiB, .processorSeconds = 20});
}

TEST_F(ModelLimits, FoldingDoesNotRepeatAWeightWithoutEnd) {
    ModelWriter writer;
    const std::vector copies(5000, writer.weight({1 << 16}));
    const std::string model =
        modelSumming(writer, writer.node("Concat", copies, {{"axis", Index{0}}}));
    expectRefused({"plan", model, "--memory-limit", "1GiB"}, "the limit is 1.0 GiB");
}

TEST_F(ModelLimits, FoldingHasOneAllowanceForAllConstants) {
    ModelWriter writer;
    std::string sum = writer.input("x", {1});
    for (Index i = 0; i < 300; ++i) {
        const std::string spread =
            writer.node("Expand", {writer.weight({1}), writer.integers({1 << 20})});
        sum = writer.node("Max", {sum, spread});
    }
    expectDone({"plan", save("many.onnx", *writer.finish({sum}))},
               {.memoryBytes = 512 * kMiB, .processorSeconds = 20});
}

TEST_F(ModelLimits, ThreadsThatCannotStartAreReported) {
    expectRefused({"profile", "sample:digits", "--threads", "1000"}, "cannot start the threads");
}

TEST_F(ModelLimits, NoThreadStartsUnaskedAndEachCoreCanBeUsed) {
    const std::string pipe = path("pipe.onnx");
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const CliProcess writer({"export", "sample:digits", pipe, "--no-verify"}, {}, kUsualCaps);
    const std::filesystem::path facts = "/proc/" + toText(writer.id());
    std::ifstream reader(pipe); // The model is larger than a pipe, so the writer now waits.
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(facts / "task"), {}), 1);
    cpu_set_t cores{};
    ASSERT_EQ(sched_getaffinity(writer.id(), sizeof cores, &cores), 0);
    EXPECT_EQ(CPU_COUNT(&cores), allowedCores());
}

TEST_F(ModelLimits, AShapeIsNotWorkedOutThroughAHugeTensor) {
    ModelWriter writer;
    const std::string ones =
        writer.node("Expand", {writer.integers({1}), writer.integers({1 << 27})});
    const std::string result =
        writer.node("Reshape", {writer.input("x", {1}), writer.node("ReduceMin", {ones})});
    // A failed allocation would give the same warning, so the cap leaves room for the tensor.
    const Outcome outcome =
        expectDone({"inspect", "--no-fallback", save("shape.onnx", *writer.finish({result}))},
                   {.memoryBytes = 2048 * kMiB, .processorSeconds = 20});
    EXPECT_THAT(outcome.err, HasSubstr("cannot be worked out beforehand"));
    EXPECT_LT(outcome.peakBytes, 512 * kMiB);
}

} // namespace
} // namespace arenascope::test
