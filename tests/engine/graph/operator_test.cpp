#include "engine/graph/ops/convolution.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using testing::HasSubstr;

TEST(Operator, ReadsAndWritesTypedAttributes) {
    const Operator conv = test::must(OperatorRegistry::instance().find("Conv")->with(
        {{"group", 4}, {"strides", std::vector<Index>{2, 1}}, {"auto_pad", "VALID"}}));
    EXPECT_EQ(conv.as<ops::Conv>()->group, 4);
    EXPECT_EQ(conv.as<ops::Conv>()->window.autoPad, ops::Window::AutoPad::Valid);
    EXPECT_EQ(attributeText(conv.attributes().at("strides")), "[2, 1]");
    EXPECT_EQ(attributeText(conv.attributes().at("auto_pad")), "VALID");
}

TEST(Operator, RefusesAnAttributeThatItWouldIgnore) {
    const Operator conv = ops::Conv{};
    EXPECT_THAT(test::errorOf(conv.with({{"groups", 2}})), HasSubstr("groups is not supported"));
    EXPECT_THAT(test::errorOf(conv.with({{"group", 2.0F}})), HasSubstr("wrong type"));
    EXPECT_THAT(test::errorOf(conv.with({{"auto_pad", "SAME"}})),
                HasSubstr("\"SAME\" is not supported"));
}

} // namespace
} // namespace arenascope
