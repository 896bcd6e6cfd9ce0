#include "engine/compile/run_once.h"
#include "engine/edit/export_model.h"
#include "engine/execute/bindings.h"
#include "engine/formats/onnx/external_files.h"
#include "engine/formats/onnx/reader.h"
#include "engine/formats/onnx/writer.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <protozero/pbf_writer.hpp>

// Files are put together here by onnx.proto's numbers, since our writer makes none of these forms.

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string field(int number, const std::string& bytes) {
    std::string encoded;
    protozero::pbf_writer(encoded).add_bytes(number, bytes);
    return encoded;
}

std::string numbers(int number, const std::vector<Index>& values) {
    std::string encoded;
    for (const Index value : values)
        protozero::pbf_writer(encoded).add_int64(number, value);
    return encoded;
}

std::string tensorHeader(DataType type, const std::vector<Index>& dims) {
    return numbers(1, dims) + numbers(2, {static_cast<Index>(type)}) + field(8, "w");
}

std::string int64Proto(const std::vector<Index>& dims, const std::vector<Index>& values) {
    return tensorHeader(DataType::Int64, dims) + numbers(7, values);
}

/// The values 5 and 7.
std::string sparseProto(const std::vector<Index>& dims, const std::string& indices) {
    return field(1, int64Proto({2}, {5, 7})) + field(2, indices) + numbers(3, dims);
}

std::string nodeProto(const std::string& op, const std::string& input, const std::string& output) {
    return (input.empty() ? "" : field(1, input)) + field(2, output) + field(4, op);
}

std::string opsetProto(Index version, const std::string& domain = "") {
    return field(1, domain) + numbers(2, {version});
}

/// A graph's fields that give its weight "w" as the output.
std::string givingWeight() {
    return field(1, nodeProto("Identity", "w", "y")) + field(12, field(1, "y"));
}

std::vector<double> numbersIn(const Tensor& tensor) {
    std::vector<double> all;
    all.reserve(tensor.elements());
    for (Index i = 0; i < tensor.elements(); ++i)
        all.push_back(tensor.numberAt(i));
    return all;
}

class OnnxReader : public testing::Test {
protected:
    Result<std::shared_ptr<const Model>> open(const std::string& graph,
                                              const std::string& more = "") const {
        return openModel(
            folder.write("model.onnx", field(7, graph) + field(8, opsetProto(21)) + more));
    }

    Result<Tensor> outputOf(const std::string& graph) const {
        return TRY(runOnce(TRY(open(graph)), {}, {.fallback = false})).front();
    }

    /// The same before and after an export.
    void expectOutput(const std::string& graph, const std::vector<double>& expected,
                      const std::string& more = "") const {
        const auto model = must(open(graph, more));
        must(onnx::saveModel(must(asOnnx(model)), folder.path() / "exported.onnx"));
        for (const auto& each : {model, must(openModel(folder.path() / "exported.onnx"))})
            EXPECT_EQ(numbersIn(must(runOnce(each, {}, {.fallback = false})).front()), expected);
    }

    TemporaryFolder folder;
};

TEST_F(OnnxReader, ASparseInitialiserHasPositionsOrCoordinates) {
    for (const std::string& indices : {int64Proto({2}, {1, 5}), int64Proto({2, 2}, {0, 1, 1, 2})})
        expectOutput(givingWeight() + field(15, sparseProto({2, 3}, indices)), {0, 5, 0, 0, 0, 7});
    expectOutput(givingWeight() + field(15, field(1, int64Proto({0}, {})) + numbers(3, {2})),
                 {0, 0});
}

TEST_F(OnnxReader, ABodyMayHaveASparseInitialiserOrConstant) {
    const std::string sparse = sparseProto({3}, int64Proto({2}, {0, 2}));
    const std::string constant =
        nodeProto("Constant", "", "w") +
        field(5, field(1, "sparse_value") + field(22, sparse) + numbers(20, {11}));
    for (const std::string& weight : {field(15, sparse), field(1, constant)}) {
        std::string branching = nodeProto("If", "c", "z");
        for (const char* branch : {"then_branch", "else_branch"})
            branching += field(5, field(1, branch) + field(6, weight + givingWeight()));
        expectOutput(field(1, branching) + field(12, field(1, "z")) +
                         field(5, numbers(2, {9}) + field(8, "c") + numbers(5, {1})),
                     {5, 0, 7});
    }
}

TEST_F(OnnxReader, ASparseTensorIsCheckedBeforeItIsMadeDense) {
    const auto faultOf = [&](const std::vector<Index>& dims, const std::string& indices) {
        return errorOf(outputOf(givingWeight() + field(15, sparseProto(dims, indices))));
    };
    EXPECT_THAT(faultOf({4}, int64Proto({2}, {1, 4})), HasSubstr("index outside its shape"));
    EXPECT_THAT(faultOf({4}, int64Proto({2}, {-1, 1})), HasSubstr("index outside its shape"));
    EXPECT_THAT(faultOf({2, 2}, int64Proto({2, 2}, {0, 0, 0, 2})), HasSubstr("index outside"));
    EXPECT_THAT(faultOf({4}, int64Proto({2}, {1, 1})), HasSubstr("two values for one place"));
    EXPECT_THAT(faultOf({4}, int64Proto({1}, {1})), HasSubstr("do not fit"));
    EXPECT_THAT(faultOf({1 << 20, 1 << 20}, int64Proto({2}, {0, 1})), HasSubstr("once dense"));
    EXPECT_THAT(faultOf({-4}, int64Proto({2}, {0, 1})), HasSubstr("cannot have the shape"));
}

TEST_F(OnnxReader, ASparseTensorsValuesMayBeExternal) {
    folder.write("values", "\x05\x07");
    const std::string values = tensorHeader(DataType::Int8, {2}) + numbers(14, {1}) +
                               field(13, field(1, "location") + field(2, "values"));
    expectOutput(givingWeight() + field(15, field(1, values) + field(2, int64Proto({2}, {0, 2})) +
                                                numbers(3, {3})),
                 {5, 0, 7});
    EXPECT_THAT(must(onnx::externalFilesOf(*must(SourceFile::open(folder.path() / "model.onnx")))),
                ElementsAre("values"));
}

TEST_F(OnnxReader, NarrowElementsArePackedAsOnnxSays) {
    using enum DataType;
    const auto expectBoth = [&](DataType type, const std::string& raw,
                                const std::vector<Index>& listed,
                                const std::vector<double>& values) {
        SCOPED_TRACE(toText(type));
        const std::string header = tensorHeader(type, {std::ssize(values)});
        expectOutput(givingWeight() + field(5, header + field(9, raw)), values);
        expectOutput(givingWeight() + field(5, header + numbers(5, listed)), values);
    };
    expectBoth(Int4, "\x78\x0F", {0x78, 0x0F}, {-8, 7, -1});
    expectBoth(UInt2, "\xE4\x01", {0xE4, 0x01}, {0, 1, 2, 3, 1});
    expectBoth(Float4E2M1, "\xF1", {0xF1}, {0.5, -6});
    expectBoth(Float6E2M3, "\xC1\x87\xFC\x08", {0x01, 0x1F, 0x08, 0x3F, 0x08},
               {0.125, 7.5, 1, -7.5, 1});
    expectBoth(Float8E4M3FN, "\x38\xFE", {0x38, 0xFE}, {1, -448});
    EXPECT_THAT(errorOf(open(field(5, tensorHeader(Int4, {3}) + field(9, "abc")))),
                HasSubstr("another amount of data"));
}

TEST_F(OnnxReader, OfTwoWeightsOrOpsetsTheLastCounts) {
    expectOutput(givingWeight() + field(5, int64Proto({}, {1})) + field(5, int64Proto({}, {2})),
                 {2});
    EXPECT_EQ(must(open("", field(8, opsetProto(11, "ai.onnx"))))->opsets.at(""), 11);
}

TEST_F(OnnxReader, AFunctionKeepsItsOwnOpset) {
    const std::string function = field(1, "F") + field(10, "local") + field(4, "a") +
                                 field(5, "b") + field(7, nodeProto("Softmax", "a", "b")) +
                                 field(9, opsetProto(11));
    const std::string zeros =
        tensorHeader(DataType::Float32, {1, 2, 2}) + field(9, std::string(16, '\0'));
    expectOutput(field(1, nodeProto("F", "w", "y") + field(7, "local")) + field(12, field(1, "y")) +
                     field(5, zeros),
                 {0.25, 0.25, 0.25, 0.25}, field(25, function) + field(8, opsetProto(1, "local")));
}

TEST_F(OnnxReader, RefusesWhatItWouldOtherwiseDrop) {
    const std::string alpha = field(5, field(1, "alpha") + numbers(3, {1}));
    const std::string function = field(25, field(1, "F"));
    EXPECT_THAT(errorOf(open(field(1, nodeProto("Elu", "w", "y") + alpha + alpha))),
                HasSubstr("attribute alpha is given twice"));
    EXPECT_THAT(errorOf(open("", function + function)), HasSubstr("F is defined twice"));
    EXPECT_THAT(errorOf(open("", field(7, givingWeight()))), HasSubstr("in several parts"));
    EXPECT_THAT(errorOf(outputOf(givingWeight() +
                                 field(5, int64Proto({1}, {1}) + field(3, numbers(2, {1}))))),
                HasSubstr("stored in segments"));
}

TEST_F(OnnxReader, AnUnknownFieldIsRefusedOnlyInAFileOfALaterVersion) {
    EXPECT_TRUE(open(field(99, "new"), numbers(1, {10})));
    EXPECT_TRUE(open(field(10, "a doc string"), numbers(1, {99})));
    EXPECT_THAT(errorOf(open(field(99, "new"), numbers(1, {99}))), HasSubstr("IR version 99"));
}

TEST_F(OnnxReader, AnOutputThatIsNoTensorKeepsItsType) {
    const std::string sequence = field(4, field(1, field(1, numbers(1, {1}))));
    const auto model = must(open(field(12, field(1, "y") + field(2, sequence))));
    EXPECT_THAT(must(onnx::writeModel(*model)), HasSubstr(field(2, sequence)));
}

TEST_F(OnnxReader, AFileThatHasShrunkGivesAMessage) {
    const auto model =
        must(open(field(5, int64Proto({1}, {1})) + field(10, std::string(1 << 16, ' '))));
    resize_file(model->file->path(), 0);
    EXPECT_THAT(errorOf(onnx::readModel(model->file)), HasSubstr("has changed"));
    EXPECT_THAT(errorOf(onnx::externalFilesOf(*model->file)), HasSubstr("has changed"));
    EXPECT_THAT(errorOf(model->graph.weights.at("w").read()), HasSubstr("has changed"));
}

} // namespace
} // namespace arenascope::test
