#include "engine/vision/labels/accuracy.h"

#include <gmock/gmock.h>

namespace arenascope::test {
namespace {

using namespace testing;

std::vector<Index> classesNamedBy(const Labels& labels, const std::string& root,
                                  const std::string& path) {
    const ClassNames names(labels);
    const std::span<const Index> classes = names.ofFolder(path, root);
    return {classes.begin(), classes.end()};
}

TEST(Accuracy, AFolderNamesAClassByIdNameOrIndex) {
    const Labels labels{
        {"tench, Tinca tinca", "n01440764"}, {"sea lion"}, {"crane"}, {"Crane"}, {}};
    const std::vector<std::pair<std::string, std::vector<Index>>> cases{
        {"n01440764", {0}},
        {"tinca_tinca", {0}},
        {"tench, Tinca tinca", {0}},
        {"SEA_LION", {1}},
        {"crane", {2, 3}},
        {"004", {4}},
        {"5", {}},
        {"dog", {}},
        {"val/tench/images", {0}},
        {"crane/tench", {0}},
        {"tench/1", {0}},
        {"../tench", {}},
    };
    for (const std::string root : {"crane", "crane/", "./crane", "/crane", "."})
        for (const auto& [folder, classes] : cases) {
            const auto path = std::filesystem::path(root) / folder / "a.jpg";
            EXPECT_EQ(classesNamedBy(labels, root, path), classes) << path;
        }
    EXPECT_THAT(classesNamedBy(labels, "crane", "crane/a.jpg"), IsEmpty());
}

TEST(Accuracy, ANumberIsAnIndexOnlyIfNoLabelIsOne) {
    const Labels numbers{{"10"}, {"0"}, {"20"}};
    EXPECT_THAT(classesNamedBy(numbers, "set", "set/0/a.jpg"), ElementsAre(1));
    EXPECT_THAT(classesNamedBy(numbers, "set", "set/2/a.jpg"), IsEmpty());
    EXPECT_THAT(classesNamedBy({}, "set", "set/999/a.jpg"), ElementsAre(999));
}

TEST(Accuracy, CountsTheFirstAndTheFirstFive) {
    Accuracy accuracy({}, "set");
    const std::vector<ScoredClass> top{{10}, {11}, {12}, {13}, {14}, {15}};
    for (const char* path : {"set/10/a", "set/14/a", "set/15/a", "set/16/a", "set/other/a"})
        accuracy.add(path, top);
    accuracy.add("set/11/a", std::span(top).first(1));
    accuracy.add("set/11/b", {});
    EXPECT_THAT(accuracy.tally(), FieldsAre(6, 1, 2));
}

} // namespace
} // namespace arenascope::test
