#include "engine/vision/labels/labels.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;
using namespace std::string_view_literals;

Result<Labels> labelsIn(std::string_view bytes, const char* name = "labels.txt") {
    const TemporaryFolder folder;
    return readLabels(folder.write(name, bytes));
}

std::vector<std::string> namesOf(const Labels& labels) {
    std::vector<std::string> names(labels.size());
    std::ranges::transform(labels, names.begin(), &Label::name);
    return names;
}

std::vector<std::string> namesIn(std::string_view bytes, const char* name = "labels.txt") {
    return namesOf(must(labelsIn(bytes, name)));
}

TEST(Labels, AreReadHoweverTheFileWasSaved) {
    for (const std::string_view bytes :
         {"a b\né\n"sv, "a b\né"sv, "a b\r\né\r\n\r\n \r\n"sv, "a b\ré\r"sv, " a b\t\né \n"sv,
          "\uFEFFa b\né\n"sv, "\xFF\xFE\x61\0 \0b\0\r\0\n\0\xE9\0"sv})
        EXPECT_THAT(namesIn(bytes), ElementsAre("a b", "é")) << bytes;
}

TEST(Labels, ABlankLineKeepsItsIndex) {
    EXPECT_THAT(namesIn("cat\n\ndog\n"), ElementsAre("cat", "", "dog"));
}

TEST(Labels, RefuseWhatIsNotText) {
    EXPECT_THAT(errorOf(labelsIn("tea\ncaf\xE9\n")), HasSubstr("labels.txt: line 2 is not UTF-8"));
    EXPECT_THAT(errorOf(labelsIn("PK\3\4\0\0"sv)), HasSubstr("line 1 is not UTF-8"));
    EXPECT_THAT(errorOf(labelsIn("\n\n")), HasSubstr("no labels"));
}

TEST(Labels, ASynsetFileGivesIdsAndNames) {
    EXPECT_THAT(must(labelsIn("n01440764 tench, Tinca tinca\r\nn01443537\tgoldfish\nn01484850\n"
                              "n95 mask\n")),
                ElementsAre(Label{"tench, Tinca tinca", "n01440764"},
                            Label{"goldfish", "n01443537"}, Label{"n01484850", "n01484850"},
                            Label{"n95 mask"}));
}

TEST(Labels, AreReadFromEachFormOfJson) {
    for (const char* json :
         {R"(["a", null, "é"])", "\uFEFF{\"2\": \"\\u00e9\",\r\n\"0\": \"a\"}\r\n\r\n",
          R"({"size": [1], "id2label": {"0": "a", "2": "é"}})"})
        for (const char* name : {"labels.json", "labels.txt"})
            EXPECT_THAT(namesIn(json, name), ElementsAre("a", "", "é")) << json;
    EXPECT_THAT(must(labelsIn(R"({"0": ["n01440764", "tench"]})")),
                ElementsAre(Label{"tench", "n01440764"}));
}

TEST(Labels, ALineMayStartWithABracket) {
    EXPECT_THAT(namesIn("[blank]\na\n"), ElementsAre("[blank]", "a"));
}

TEST(Labels, FaultyJsonIsExplained) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[\"a\",\n\"b\"\n\"c\"]", "a.json: line 3 is not valid JSON"},
        {"", "line 1 is not valid JSON"},
        {"[1e999]", "too large"},
        {"7", "neither a list"},
        {"[]", "no labels"},
        {R"(["a", 1])", "class 1 has neither"},
        {R"({"cat": 0})", "\"cat\" is no class index"},
        {R"({"id2label": {"0": "a", "note": "b"}})", "\"note\" in id2label is no class index"},
        {R"({"-1": "a"})", "\"-1\" is no class index"},
        {R"({"4000000000": "a"})", "above the limit of 1000000"},
        {std::string(100'000, '['), "more than 64 deep"},
    };
    for (const auto& [json, cause] : cases)
        EXPECT_THAT(errorOf(labelsIn(json, "a.json")), HasSubstr(cause));
}

TEST(Labels, TheUsualSetsAreBuiltIn) {
    const auto check = [](const char* set, std::size_t count, Index index, const Label& label) {
        const Labels labels = must(builtInLabels(set));
        EXPECT_THAT(labelSetNames(), Contains(set));
        EXPECT_EQ(labels.size(), count) << set;
        EXPECT_EQ(labels.at(index), label) << set;
    };
    check("imagenet", 1000, 281, {"tabby", "n02123045"});
    check("coco", 80, 15, {"cat"});
    check("coco91", 91, 17, {"cat"});
    check("coco91", 91, 12, {});
    check("voc", 21, 15, {"person"});
    EXPECT_THAT(errorOf(builtInLabels("../coco")), HasSubstr("no label set named ../coco"));
}

std::vector<std::string> namesInMetadata(const std::string& key, const std::string& value) {
    return namesOf(labelsInMetadata({.metadata = {{key, value}}}));
}

TEST(Labels, ComeFromMetadata) {
    EXPECT_THAT(namesInMetadata("labels", R"(["no", "yes"])"), ElementsAre("no", "yes"));
    EXPECT_THAT(namesInMetadata("names", "['no', 'yes']"), ElementsAre("no", "yes"));
    EXPECT_THAT(
        namesInMetadata("names", R"({0: 'a, b: {c}', 1: "potter's wheel", 2: '\'"\\', )"
                                 R"(4: '猫\xa0\u200b\U0001f600\t'})"),
        ElementsAre("a, b: {c}", "potter's wheel", "'\"\\", "", "猫\u00A0\u200B\U0001F600\t"));
}

TEST(Labels, MetadataInAnotherFormGivesNone) {
    for (const char* value : {"", "cat,dog", "{0: 'a' 1: 'b'}", "{0: 'a'} b", "{0: 1}", "['\\xZZ']",
                              "{99999999999: 'a'}"})
        EXPECT_THAT(namesInMetadata("names", value), IsEmpty()) << value;
    const std::string whole = R"({0: 'a\u200b', 1: 'b'})";
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(namesInMetadata("names", whole.substr(0, size)), IsEmpty()) << size;
}

} // namespace
} // namespace arenascope::test
