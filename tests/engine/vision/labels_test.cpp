#include "engine/vision/labels/labels.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;
using namespace std::string_view_literals;

Result<Labels> labelsIn(std::string_view bytes) {
    const TemporaryFolder folder;
    return readLabels(folder.write("labels.txt", bytes));
}

TEST(Labels, AreReadHoweverTheFileWasSaved) {
    for (const std::string_view bytes :
         {"a b\né\n"sv, "a b\né"sv, "a b\r\né\r\n\r\n \r\n"sv, "a b\ré\r"sv, " a b\t\né \n"sv,
          "\uFEFFa b\né\n"sv, "\xFF\xFE\x61\0 \0b\0\r\0\n\0\xE9\0"sv})
        EXPECT_THAT(must(labelsIn(bytes)), ElementsAre("a b", "é")) << bytes;
}

TEST(Labels, ABlankLineKeepsItsIndex) {
    EXPECT_THAT(must(labelsIn("cat\n\ndog\n")), ElementsAre("cat", "", "dog"));
}

TEST(Labels, RefuseWhatIsNotText) {
    EXPECT_THAT(errorOf(labelsIn("tea\ncaf\xE9\n")), HasSubstr("labels.txt: line 2 is not UTF-8"));
    EXPECT_THAT(errorOf(labelsIn("a\0b\0"sv)), HasSubstr("line 1 is not UTF-8"));
    EXPECT_THAT(errorOf(labelsIn("\n\n")), HasSubstr("no labels"));
}

TEST(Labels, ImagenetsAreBuiltInWithOrWithoutABackground) {
    EXPECT_EQ(must(defaultLabels({}, 1000)).at(281), "tabby");
    EXPECT_EQ(must(defaultLabels({}, 1001)).at(282), "tabby");
    EXPECT_THAT(must(defaultLabels({}, 1000)), SizeIs(1000));
    EXPECT_THAT(must(defaultLabels({}, 10)), IsEmpty());
}

TEST(Labels, ComeFromMetadataUnlessTheModelIsUntrained) {
    Model model{.metadata = {{"labels", R"(["no", "yes"])"}}};
    EXPECT_THAT(must(defaultLabels(model, 2)), ElementsAre("no", "yes"));
    model.untrained = true;
    EXPECT_THAT(must(defaultLabels(model, 1000)), IsEmpty());
}

} // namespace
} // namespace arenascope::test
