#include "tests/engine/backends/cpu/tuned.h"

namespace arenascope::test {
namespace {

class Volumes : public Tuned {
protected:
    std::string conv3d(const std::string& input, const Shape& filters, Attributes attributes) {
        return m.node("Conv", {input, m.weight(filters), m.weight({filters[0]})},
                      std::move(attributes));
    }

    std::string volume = m.input("volume", {"N", 6, 6, 8, 10});
};

TEST_F(Volumes, AUNetStaysChannelsLastFromEndToEnd) {
    const Attributes same{{"pads", Ints(6, 1)}};
    const Attributes halving{{"kernel_shape", Ints(3, 2)}, {"strides", Ints(3, 2)}};
    const auto skipped = m.node("Relu", {batchNorm(conv3d(volume, {16, 6, 3, 3, 3}, same), 16)});
    auto y = conv3d(m.node("MaxPool", {skipped}, halving), {20, 16, 3, 3, 3}, same);
    y = m.node("ConvTranspose", {y, m.weight({20, 5, 2, 2, 2}), m.weight({5})}, halving);
    y = conv3d(m.node("Concat", {skipped, y}, {{"axis", 1}}), {16, 21, 1, 1, 1}, {});
    expectPathsAgree(
        {m.node("Tanh", {m.node("Add", {m.node("Mul", {y, scalar(0.001F)}), skipped})})});
    EXPECT_EQ(std::ranges::count(operators, "Transpose"), 2);
    EXPECT_EQ(std::ranges::count(operators, "FusedConv"), 4);
}

TEST_F(Volumes, WindowsMayHaveAnyStrideDilationAndPadding) {
    const auto pooled = [&](const std::string& op, Attributes attributes) {
        attributes.merge(Attributes{{"kernel_shape", Ints{3, 2, 3}},
                                    {"strides", Ints{2, 1, 3}},
                                    {"pads", Ints{1, 0, 1, 2, 1, 0}},
                                    {"ceil_mode", 1}});
        return m.node(op, {volume}, std::move(attributes));
    };
    const auto depthwise =
        conv3d(volume, {6, 1, 3, 3, 3}, {{"group", 6}, {"auto_pad", "SAME_LOWER"}});
    expectPathsAgree(
        {conv3d(volume, {4, 3, 2, 3, 1},
                {{"group", 2},
                 {"strides", Ints{2, 1, 3}},
                 {"dilations", Ints{2, 2, 1}},
                 {"pads", Ints{4, 0, 1, 3, 1, 0}}}),
         m.node("ReduceMean", {m.node("Add", {depthwise, volume}), m.integers({2, 3, 4})}),
         pooled("MaxPool", {}), pooled("AveragePool", {}),
         pooled("AveragePool", {{"count_include_pad", 1}})});
    EXPECT_THAT(operators, testing::Not(testing::Contains("Conv")));
}

TEST_F(Volumes, OnlyATransposedConvolutionWhoseWindowsTileIsAProduct) {
    const auto transposed = [&](const Ints& strides) {
        return m.node("ConvTranspose", {x, m.weight({3, 5, 2, 3})}, {{"strides", strides}});
    };
    const auto shifted = m.node(
        "ConvTranspose", {x, m.weight({3, 5, 2, 2})},
        {{"strides", Ints{2, 2}}, {"output_padding", Ints{1, 1}}, {"auto_pad", "SAME_LOWER"}});
    expectPathsAgree({transposed({2, 3}), transposed({2, 2}), shifted});
    EXPECT_EQ(std::ranges::count(operators, "ConvTranspose"), 2);
}

} // namespace
} // namespace arenascope::test
