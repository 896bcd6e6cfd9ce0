#include "engine/core/tensor.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope {
namespace {

using testing::ElementsAre;

TEST(Message, KeepsItsTemplateForTranslation) {
    const Message message("{} does not fit {}", Shape{1, 3}, "a {name}");
    EXPECT_EQ(message.text(), "1×3 does not fit a {name}");
    EXPECT_EQ(message.textIn([](const char*) -> std::string { return "{1} passt nicht zu {0}"; }),
              "a {name} passt nicht zu 1×3");
    EXPECT_EQ(message.textIn([](const char*) -> std::string { return "{7} is broken"; }),
              message.text());
}

TEST(Message, TranslatesTheMessagesInItButNoName) {
    const Error inner{.message = Message("cannot write: {}", systemReason(EACCES)), .node = "a"};
    const Message outer("{} says {}", "cannot write: {}", inner);
    EXPECT_EQ(outer.text(), "cannot write: {} says node a: cannot write: Permission denied");
    EXPECT_EQ(outer.textIn([](const char* pattern) { return "<" + std::string(pattern) + ">"; }),
              "<cannot write: {} says <node a: <cannot write: <Permission denied>>>>");
}

TEST(Message, TakesAStoredPatternWithAFormatAsText) {
    EXPECT_EQ(Message::fromParts("a {}", {{"b"}}).text(), "a b");
    EXPECT_EQ(Message::fromParts("{:999999999}", {{"b"}}).text(), "{:999999999}");
}

TEST(Error, NamesTheFileTheNodeAndTheCause) {
    const Status status = inFile("a.onnx", atNode<void>("conv1", invalid("{} is wrong", 3)));
    EXPECT_EQ(test::errorOf(inFile("b.onnx", status)), "a.onnx: node conv1: 3 is wrong");
}

TEST(Error, OfARunBecomesAnOrdinaryOne) {
    const auto caller = []() -> Status {
        TRY(RunStatus(runFailure("{} is above {}", 9, 8)));
        return {};
    };
    EXPECT_EQ(test::errorOf(caller()), "9 is above 8");
}

TEST(BytesToText, UsesBinaryUnits) {
    EXPECT_EQ(bytesToText(1023), "1023 B");
    EXPECT_EQ(bytesToText(1536), "1.5 KiB");
    EXPECT_EQ(bytesToText(std::uint64_t{512} << 20), "512 MiB");
}

// The bits are those of numpy.float16.
TEST(Float16, RoundsToNearestEven) {
    const std::vector<std::pair<float, int>> cases{
        {1, 0x3C00},        {-2.5F, 0xC100},    {0.1F, 0x2E66},    {65504, 0x7BFF},
        {65519, 0x7BFF},    {65520, 0x7C00},    {2049, 0x6800},    {2051, 0x6802},
        {0x1p-24F, 0x0001}, {0x1p-25F, 0x0000}, {6.1e-5F, 0x03FF}, {-0.0F, 0x8000}};
    for (const auto& [value, bits] : cases)
        EXPECT_EQ(Float16(value).bits, bits) << value;
}

TEST(Float16, SurvivesARoundTripThroughFloat) {
    for (int bits = 0; bits <= 0xFFFF; ++bits) {
        Float16 half{};
        half.bits = bits;
        const auto value = static_cast<float>(half);
        ASSERT_TRUE(std::isnan(value) || std::cmp_equal(Float16(value).bits, bits)) << bits;
    }
}

TEST(Tensor, ConvertsFloatsToIntegersWithSaturation) {
    const Tensor floats = Tensor::vector<float>({-1.9F, 1.9F, 1e30F, -1e30F, NAN});
    const Tensor integers = test::must(Tensor::convert(floats, DataType::Int8));
    EXPECT_THAT(std::vector(integers.as<std::int8_t>(), integers.as<std::int8_t>() + 5),
                ElementsAre(-1, 1, 127, -128, 0));
}

TEST(Tensor, RefusesAShapeThatOverflows) {
    EXPECT_FALSE(Tensor::zeros(DataType::Float32, {Index{1} << 40, Index{1} << 40}));
    EXPECT_FALSE(Tensor::zeros(DataType::Float32, {-1}));
    EXPECT_THAT(test::errorOf(Tensor::zeros(DataType::Float32, {Index{1} << 42})),
                testing::HasSubstr("is available"));
}

TEST(RelativeError, IsInfiniteForAnUnmatchedNan) {
    const Tensor expected = Tensor::vector<float>({3, 4, NAN});
    EXPECT_DOUBLE_EQ(relativeError(Tensor::vector<float>({3, 5, NAN}), expected), 0.2);
    EXPECT_EQ(relativeError(Tensor::vector<float>({3, 4, 0}), expected), INFINITY);
}

} // namespace
} // namespace arenascope
