#include "engine/score/dataset.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using namespace testing;
using enum DataFaults::Kind;

class DatasetTest : public Test {
protected:
    Result<Dataset> read(const std::string& name, ResultKind task = ResultKind::Boxes) const {
        return readDataset({folder.path() / name}, task, labels);
    }

    /// Listing goes by the extension.
    void addPhotos(std::initializer_list<const char*> names) const {
        for (const char* name : names)
            folder.write(name, "");
    }

    static auto isBox(Index index, double left, double top, double width, double height,
                      bool isCrowd = false) {
        return FieldsAre(index, DoubleEq(left), DoubleEq(top), DoubleEq(width), DoubleEq(height),
                         isCrowd);
    }

    TemporaryFolder folder;
    Labels labels{{"person"}, {"traffic light"}, {"dog"}};
};

TEST_F(DatasetTest, UltralyticsLabelsAreReadAsSpreadsheetsAndWindowsSaveThem) {
    addPhotos({"images/val/a.jpg"});
    folder.write(
        "data.yaml",
        "\xEF\xBB\xBFpath: C:\\sets\\pets\r\nval: images\\val\r\nnames: [Dog, traffic_light]\r\n");
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("0 0.5 0.25 0.5 0.5\r\n"))
        wide += {letter, '\0'};
    for (const std::string& text :
         {wide, std::string("0 .5 .25 .5 5e-1"),
          std::string("\xEF\xBB\xBF"
                      "0\t0.5\t0.25\t0.5\t0.5\t\r\n\t\t\r\n"),
          std::string("0,0.5,0.25,0.5,0.5,,\r,,,,\r"), std::string("0;0,5;0,25;0,5;0,5\n"),
          std::string("0.0, 0.5, 0.25, 0.5, 0.5\n\n"), std::string(R"(0,"0,5","0,25","0,5","0,5")"),
          std::string("0 0.25 0 0.75 0 0.5 0.5\n0 0.25 0 0.75 0 0.5 0.5")}) {
        folder.write("labels/val/a.txt", text);
        for (const char* source : {"data.yaml", "", "images/val"}) {
            const Dataset dataset = must(read(source));
            EXPECT_THAT(dataset.faults.byKind, IsEmpty()) << text;
            EXPECT_THAT(dataset.examples.at(0).truth.boxes,
                        ElementsAre(isBox(2, 0.25, 0, 0.5, 0.5)))
                << text;
        }
    }
}

TEST_F(DatasetTest, EachFaultInUltralyticsLabelsIsCountedAndNamed) {
    addPhotos({"valid/images/fine.jpg", "valid/images/bare.jpg", "valid/images/pixels.jpg",
               "valid/images/words.jpg", "valid/images/id.jpg"});
    folder.write("data.yaml", "val: ../valid/images\nnames: {0: dog, 1: unicorn}\n");
    folder.write("valid/labels/fine.txt", "0 0.9 0.5 0.5 0.5\n1 0.5 0.5 0.5 0.5\n");
    folder.write("valid/labels/pixels.txt", "0 320 240 50 50\n");
    folder.write("valid/labels/words.txt", "dog 0.5 0.5 0.5 0.5\n");
    folder.write("valid/labels/id.txt", "7 0.5 0.5 0.5 0.5\n");
    folder.write("valid/labels/gone.txt", "");
    const Dataset dataset = must(read("data.yaml"));
    EXPECT_THAT(dataset.examples, ElementsAre(Field(&Example::path, EndsWith("bare.jpg")),
                                              Field(&Example::path, EndsWith("fine.jpg"))));
    std::vector<std::string> sentences;
    std::ranges::transform(dataset.faults.sentences(), std::back_inserter(sentences),
                           &Message::text);
    EXPECT_THAT(sentences,
                ElementsAre(AllOf(HasSubstr(": 3 ("), HasSubstr("no class 7"),
                                  HasSubstr("fractions"), HasSubstr("'dog' is not a number")),
                            HasSubstr("bare.jpg"), HasSubstr("gone.txt"), HasSubstr("unicorn"),
                            HasSubstr("fine.jpg")));
}

TEST_F(DatasetTest, CocosClassesMatchByNameAndNotById) {
    addPhotos({"val2017/a.jpg", "val2017/outside.jpg", "val2017/unlisted.jpg"});
    folder.write("annotations/instances_val2017.json", R"({
        "categories": [{"id": 1, "name": "person"}, {"id": 2, "name": "bicycle"}, {"id": 18, "name": "dog"}],
        "images": [{"id": 5, "file_name": "a.jpg", "width": 100, "height": 50},
                   {"id": 6, "file_name": "gone.jpg", "width": 100, "height": 50},
                   {"id": 7, "file_name": "D:\\set\\outside.jpg", "width": 100, "height": 50}],
        "annotations": [{"image_id": 5, "category_id": 18, "bbox": [1, 2, 3, 4], "segmentation": [[1, 2]]},
                        {"image_id": "5", "category_id": 1, "bbox": [0, 0, 9, 9], "iscrowd": 1},
                        {"image_id": 5, "category_id": 2, "bbox": [0, 0, 9, 9]},
                        {"image_id": 7, "category_id": 1, "bbox": [0, 60, 9, 9]},
                        {"image_id": 8, "category_id": 1, "bbox": [0, 0, 9, 9]}]})");
    for (const char* source : {"annotations/instances_val2017.json", "val2017"}) {
        const Dataset dataset = must(read(source));
        ASSERT_THAT(dataset.examples, SizeIs(1));
        EXPECT_THAT(dataset.examples[0].truth.boxes,
                    ElementsAre(isBox(2, 1, 2, 3, 4), isBox(0, 0, 0, 9, 9, true)));
        EXPECT_EQ(dataset.faults.count(LabelWithoutPhoto), 2);
        EXPECT_EQ(dataset.faults.count(UnknownClass), 1);
        EXPECT_EQ(dataset.faults.count(BadLabel), 1);
    }
    EXPECT_EQ(must(read("val2017")).faults.count(NoLabel), 1);
}

std::string cocoText(const std::string& annotations, const std::string& moreImages = "",
                     const std::string& moreCategories = "") {
    return R"({"categories": [{"id": "18", "name": "dog"})" + moreCategories + R"(],
        "images": [{"id": 5.0, "file_name": "a.jpg", "width": "100", "height": 50.0})" +
           moreImages + R"(], "annotations": [)" + annotations + "]}";
}

TEST_F(DatasetTest, CocosNumbersMayBeText) {
    addPhotos({"a.jpg"});
    folder.write("set.json", cocoText(R"(
        {"image_id": "5", "category_id": 18.0, "bbox": ["1", "2.5", 3, " 4"], "iscrowd": "1"},
        {"image_id": 5, "category_id": "18", "bbox": [1, 2, 3, 4], "iscrowd": "0"},
        {"image_id": "5.0", "category_id": 18, "bbox": [1, 2, 3, 4], "iscrowd": null})"));
    const Dataset dataset = must(read("set.json"));
    EXPECT_THAT(
        dataset.examples.at(0).truth.boxes,
        ElementsAre(isBox(2, 1, 2.5, 3, 4, true), isBox(2, 1, 2, 3, 4), isBox(2, 1, 2, 3, 4)));
    EXPECT_THAT(dataset.faults.byKind, IsEmpty());
}

TEST_F(DatasetTest, ACocoBoxThatCannotBeReadIsNamedAndCostsOnlyItsPhoto) {
    addPhotos({"a.jpg", "b.jpg"});
    for (const auto& [fields, cause] : std::map<std::string, std::string>{
             {R"("bbox": [1, "N/A", 3, 4])", R"(its "bbox" is [1,"N/A",3,4])"},
             {R"("bbox": [1, null, 3, 4])", R"(its "bbox" is [1,null,3,4])"},
             {R"("bbox": null)", R"(it has no "bbox")"},
             {R"("bbox": [1, 2, 3, 4], "iscrowd": "yes")", R"(its "iscrowd" is "yes")"}}) {
        folder.write("set.json",
                     cocoText(R"({"image_id": 5, "category_id": 18, )" + fields + "}",
                              R"(, {"id": 6, "file_name": "b.jpg", "width": 9, "height": 9})"));
        const Dataset dataset = must(read("set.json"));
        EXPECT_THAT(dataset.examples, ElementsAre(Field(&Example::path, EndsWith("b.jpg"))));
        EXPECT_THAT(dataset.faults.sentences().at(0).text(),
                    HasSubstr("a.jpg: annotations[0]: " + cause));
    }
}

TEST_F(DatasetTest, AFaultyCocoEntryIsNamed) {
    addPhotos({"a.jpg"});
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {cocoText("", "", R"(, {"id": 1})"), R"(categories[1]: it has no "name")"},
             {cocoText("", "", R"(, {"id": 18, "name": "person"})"), "is also that of dog"},
             {cocoText("", R"(, {"id": 5, "file_name": "b.jpg", "width": 9, "height": 9})"),
              "images[1]: its id, 5, is also that of a.jpg"},
             {cocoText("", R"(, {"id": 6, "file_name": "b.jpg", "width": "N/A", "height": 9})"),
              R"(images[1]: its "width" is "N/A")"},
             {cocoText(R"({"image_id": null})"), R"(annotations[0]: it has no "image_id")"},
             {R"([{"image_id": 5}])", R"(no list "images")"},
             {"\r\n", "the file is empty"}}) {
        folder.write("set.json", text);
        EXPECT_THAT(errorOf(read("set.json")), HasSubstr(cause));
    }
}

TEST_F(DatasetTest, ClassesWithoutNamesMustBeAsManyAsTheModels) {
    addPhotos({"a.jpg", "1/b.jpg", "2/c.jpg"});
    folder.write(
        "set.json",
        R"({"categories": [{"id": 0, "name": "pets"}, {"id": 1, "name": "cat"}, {"id": 2, "name": "dog"}],
        "images": [{"id": 5, "file_name": "a.jpg", "width": 100, "height": 50}],
        "annotations": [{"image_id": 5, "category_id": "2", "bbox": [1, 2, 3, 4]}]})");
    labels = Labels(2);
    EXPECT_THAT(must(read("set.json")).examples.at(0).truth.boxes,
                ElementsAre(isBox(1, 1, 2, 3, 4)));
    EXPECT_THAT(must(read("", ResultKind::Classes)).examples,
                ElementsAre(Field(&Example::path, EndsWith("b.jpg"))));
    labels = Labels(80);
    EXPECT_THAT(errorOf(read("set.json")), HasSubstr("3 classes and the model 80"));
}

TEST_F(DatasetTest, AFolderThatNamesNoClassIsLeftOutAndNamed) {
    addPhotos({"Dog/a.jpg", "wolf/b.jpg"});
    const Dataset dataset = must(read("", ResultKind::Classes));
    EXPECT_THAT(dataset.examples,
                ElementsAre(Field(&Example::truth, Field(&Truth::classes, ElementsAre(2)))));
    EXPECT_THAT(dataset.faults.sentences().at(0).text(), HasSubstr("no class wolf"));
    EXPECT_FALSE(must(read("wolf", ResultKind::Classes)).isLabelled);
}

TEST_F(DatasetTest, MasksPairWithTheirPhotosByName) {
    addPhotos({"JPEGImages/a.jpg", "JPEGImages/b.jpg", "SegmentationClass/a.png",
               "SegmentationClass/c.png"});
    for (const char* source : {"", "JPEGImages"}) {
        const Dataset dataset = must(read(source, ResultKind::Mask));
        EXPECT_THAT(
            dataset.examples,
            ElementsAre(Field(&Example::truth, Field(&Truth::maskFile, EndsWith("a.png")))));
        EXPECT_EQ(dataset.faults.count(NoLabel), 1);
        EXPECT_EQ(dataset.faults.count(LabelWithoutPhoto), 1);
    }
}

TEST_F(DatasetTest, WhatCannotBeScoredSaysWhy) {
    addPhotos({"images/a.jpg"});
    const auto refusalOf = [&](const char* name, const std::string& text) {
        folder.write(name, text);
        return errorOf(read(name));
    };
    EXPECT_THAT(refusalOf("a.yaml", "names: [a\nval: ]]"), HasSubstr("a.yaml: line"));
    EXPECT_THAT(refusalOf("a.yaml", std::string(100'000, '[')), HasSubstr("a.yaml: line"));
    EXPECT_THAT(refusalOf("a.yaml", "names: [cow]\nval: images"), HasSubstr("such as cow"));
    EXPECT_THAT(refusalOf("a.yaml", "names: [dog]\nval: gone"), HasSubstr("photos are not at"));
    EXPECT_THAT(refusalOf("a.yaml", "names: [dog]\nval: images"),
                HasSubstr("none of its photos has a label"));
    EXPECT_THAT(refusalOf("a.json", "[]"), HasSubstr("has no list"));
    EXPECT_THAT(refusalOf("a.json", "{"), HasSubstr("not COCO's JSON"));
    EXPECT_THAT(errorOf(read("a.json", ResultKind::Classes)), HasSubstr("recipe gives none"));
}

} // namespace
} // namespace arenascope::test
