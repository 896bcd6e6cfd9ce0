#include "engine/score/agreement.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <nlohmann/json.hpp>

namespace arenascope::test {
namespace {

using namespace testing;

std::filesystem::path recordedScore(const std::string& name) {
    return sourcePath("tests/references/scores") / name;
}

std::vector<Grade> gradesOfRecordedBoxes(const nlohmann::json& recorded) {
    std::vector<PhotoTruth> truths(recorded["photos"].get<std::size_t>());
    std::vector<Prediction> predictions(truths.size());
    for (const auto& box : recorded["truths"]) {
        const std::array<double, 4> area = box["bbox"];
        truths[box["image_id"]].boxes.push_back(
            {box["category_id"], area[0], area[1], area[2], area[3], box["iscrowd"] == 1});
    }
    for (const auto& box : recorded["found"]) {
        const std::array<float, 4> area = box["bbox"];
        predictions[box["image_id"]].boxes.push_back(
            {{box["category_id"], {}, box["score"]},
             {area[0], area[1], area[0] + area[2], area[1] + area[3]}});
    }
    std::vector<Grade> grades(truths.size());
    std::ranges::transform(truths, predictions, grades.begin(),
                           std::bind_front(gradeOf, ResultKind::Boxes));
    return grades;
}

TEST(Score, AveragePrecisionIsThatOfPycocotoolsWithCrowdsAndTies) {
    const auto recorded = nlohmann::json::parse(readFile(recordedScore("boxes.json")));
    const Score score = scoreOf(ResultKind::Boxes, gradesOfRecordedBoxes(recorded), {});
    EXPECT_NEAR(score.value, recorded["map"], 1e-9);
    EXPECT_NEAR(score.map50.value(), recorded["map_50"], 1e-9);
    EXPECT_THAT(score.precisions,
                Pointwise(DoubleNear(1e-8), recorded["precision"].get<std::vector<double>>()));
    ASSERT_EQ(score.classes.size(), recorded["classes"].size());
    for (const ClassScore& own : score.classes)
        EXPECT_NEAR(own.value, recorded["classes"][own.index], 1e-9);
}

TEST(Score, ADifferenceInMapIsPaired) {
    const std::vector<Grade> grades =
        gradesOfRecordedBoxes(nlohmann::json::parse(readFile(recordedScore("boxes.json"))));
    EXPECT_THAT(Difference::ofScores(ResultKind::Boxes, grades, grades),
                FieldsAre(0, FieldsAre(0, 0)));
    std::vector<Grade> blind = grades;
    for (Grade& grade : blind)
        grade.boxes.clear();
    const Difference lost = Difference::ofScores(ResultKind::Boxes, grades, blind);
    EXPECT_DOUBLE_EQ(lost.value, -scoreOf(ResultKind::Boxes, grades, {}).value);
    EXPECT_THAT(lost.interval, FieldsAre(Lt(lost.value), AllOf(Gt(lost.value), Lt(0))));
}

TEST(Score, MeanIouIsThatOfScikitLearnHoweverTheMaskIsSaved) {
    const auto recorded = nlohmann::json::parse(readFile(recordedScore("masks.json")));
    const Prediction prediction{.mask = Mask{4, 3, recorded["given"], Affine::scaling(2, 2)}};
    for (const char* file : {"palette.png", "L.png", "LA.png", "RGB.png", "16-bit.png"}) {
        const PhotoTruth truth = must(PhotoTruth::of({.maskFile = recordedScore(file)}, {8, 6}, 4));
        const std::array grades{gradeOf(ResultKind::Mask, truth, prediction)};
        EXPECT_NEAR(scoreOf(ResultKind::Mask, grades, {}).value, recorded["mean_iou"], 1e-12)
            << file;
    }
    const PhotoTruth object =
        must(PhotoTruth::of({.maskFile = recordedScore("white.png")}, {8, 6}, 2));
    EXPECT_EQ(std::ranges::count(object.mask.value().classes, 1), recorded["ones"]);
}

TEST(Score, AMaskThatDoesNotFitIsRefused) {
    const Truth grey{.maskFile = recordedScore("L.png")};
    EXPECT_THAT(errorOf(PhotoTruth::of(grey, {6, 8}, 4)), HasSubstr("for 8×6 pixels"));
    EXPECT_THAT(errorOf(PhotoTruth::of(grey, {8, 6}, 2)), HasSubstr("has the class 2"));
    EXPECT_THAT(errorOf(PhotoTruth::of({.maskFile = recordedScore("white.png")}, {8, 6}, 21)),
                HasSubstr("black and white"));
    EXPECT_THAT(errorOf(PhotoTruth::of({.maskFile = recordedScore("coloured.png")}, {8, 6}, 4)),
                HasSubstr("has colours"));
}

TEST(Score, AClassifierHasEachClassAndItsConfusions) {
    const Labels labels{{"cat"}, {"dog"}, {"fox"}};
    std::vector<Grade> grades;
    for (const auto& [truth, first, second] :
         std::vector<std::array<Index, 3>>{{0, 0, 1}, {1, 2, 1}, {1, 2, 0}, {0, 1, 0}})
        grades.push_back(gradeOf(ResultKind::Classes, {{truth}}, {.top = {{first}, {second}}}));
    const Score score = scoreOf(ResultKind::Classes, grades, labels);
    EXPECT_EQ(score.value, 0.25);
    EXPECT_EQ(score.top5, 0.75);
    EXPECT_THAT(score.classes,
                ElementsAre(Field(&ClassScore::value, 0.5), Field(&ClassScore::value, 0)));
    EXPECT_THAT(score.confusions,
                ElementsAre(FieldsAre("dog", "fox", 2), FieldsAre("cat", "dog", 1)));
}

TEST(Score, NoChangeOnFewPhotosProvesNothing) {
    const Difference few = Difference::ofMeans(std::vector(50, 0.0), true);
    EXPECT_THAT(few.interval,
                FieldsAre(DoubleNear(-1.96 / 52, 1e-12), DoubleNear(1.96 / 52, 1e-12)));
    EXPECT_GT(few.photosToSettle(-0.01, 50).value(), 200);
    EXPECT_EQ(Difference::ofMeans(std::vector(500, 0.0), true).photosToSettle(-0.01, 500),
              std::nullopt);
}

TEST(Score, AgreementKeepsOnlyTheLeastAlike) {
    AgreementTally tally;
    for (int photo = 0; photo <= 100; ++photo)
        tally.add({toText(photo), 1 - photo / 100.0});
    EXPECT_NEAR(tally.mean(), 0.5, 1e-12);
    EXPECT_EQ(tally.changedCount(), 100);
    EXPECT_THAT(tally.changed(), SizeIs(AgreementTally::kMostChanged));
    EXPECT_EQ(tally.changed().front().path, "100");
}

} // namespace
} // namespace arenascope::test
