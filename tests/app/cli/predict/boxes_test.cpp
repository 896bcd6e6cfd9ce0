#include "engine/vision/sources/image_file.h"
#include "tests/app/cli/predict/fixture.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

std::filesystem::path ultralyticsRecord(const char* name) {
    return sourcePath("tests/references/ultralytics") / name;
}

TEST_F(PredictCommand, GivesARotatedBoxsAngleInBothFormats) {
    const auto model = ultralyticsRecord("obb.onnx");
    const auto picture = ultralyticsRecord("picture.png");
    const auto theirs = rowsIn(ultralyticsRecord("obb.jsonl")).at(0);
    const auto ours = reportOf({"predict", model, picture})["rows"][0]["boxes"][0];
    for (const char* field : {"xywhr", "xyxy"})
        EXPECT_THAT(ours.at(field).get<std::vector<double>>(),
                    testing::Pointwise(testing::DoubleNear(0.01),
                                       theirs[field].get<std::vector<double>>()));

    reportOf({"predict", model, picture, "--output", csv});
    EXPECT_THAT(readFile(csv), testing::AllOf(testing::HasSubstr(",y2,x,y,w,h,r,result,"),
                                              testing::HasSubstr(ours["xywhr"].dump())));
    EXPECT_EQ(reportOf({"predict", model, picture, "--output", csv, "--resume"})["resumed"], 1);
}

TEST_F(PredictCommand, DrawsARotatedBoxAlongItsOwnSides) {
    const auto recipe = folder.write(
        "one.json", R"({"version": 1, "base": "ultralytics-obb", "decoding": {"most_boxes": 1}})");
    reportOf({"predict", ultralyticsRecord("obb.onnx"), ultralyticsRecord("picture.png"),
              "--recipe", recipe, "--images", folder.path()});
    const Image drawn = must(readImage(folder.path() / "picture.png.png"));
    const auto theirs =
        rowsIn(ultralyticsRecord("obb.jsonl")).at(0)["xywhr"].get<std::array<double, 5>>();
    const auto levelAt = [&](double shareOfWidth) { // The picture is black.
        const double reach = shareOfWidth * theirs[2];
        const long x = std::lround(theirs[0] + reach * std::cos(theirs[4]));
        const long y = std::lround(theirs[1] + reach * std::sin(theirs[4]));
        return x >= 0 && x < drawn.width && y >= 0 && y < drawn.height
                   ? drawn.pixels.get()[y * drawn.rowBytes() + x * Image::kChannels + 1]
                   : 0;
    };
    EXPECT_GT(std::max(levelAt(0.5), levelAt(-0.5)), 50);
    EXPECT_EQ(levelAt(0), 0);
}

} // namespace
} // namespace arenascope::test
