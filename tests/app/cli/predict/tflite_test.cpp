#include "tests/app/cli/predict/fixture.h"

namespace arenascope::test {
namespace {

using namespace testing;

TEST_F(PredictCommand, ATfliteFileBringsItsOwnLabelsAndNormalising) {
    // (180 − 100) ÷ 50, (100 − 100) ÷ 50 and (20 − 100) ÷ 50 go through a softmax.
    std::string pixels = "P6 4 4 255\n";
    for (int i = 0; i < 16; ++i)
        pixels += "\x64\xb4\x14";
    const auto top = reportOf(
        {"predict", sourcePath("tests/references/tflite/reader/described_classifier.tflite"),
         folder.write("green.ppm", pixels)})["rows"][0]["top"];
    ASSERT_EQ(top.size(), 3);
    EXPECT_EQ(top[0]["label"], "grün");
    EXPECT_EQ(top[1]["label"], "red");
    EXPECT_NEAR(top[0]["score"], std::exp(1.6) / (std::exp(1.6) + 1 + std::exp(-1.6)), 0.01);
}

/// The expected values are LiteRT's.
class TfliteCorpus : public Test {
protected:
    void SetUp() override {
        if (!exists(corpusPath("tflite")))
            GTEST_SKIP() << "there is no corpus";
    }

    static nlohmann::json onTheAstronaut(const std::string& name) {
        return reportOf({"predict", corpusPath("tflite") / (name + ".tflite"),
                         corpusPath("images/astronaut.png")})["rows"][0];
    }
};

TEST_F(TfliteCorpus, BlazefaceFindsTheFace) {
    const auto boxes = onTheAstronaut("blazeface-fp16")["boxes"];
    ASSERT_EQ(boxes.size(), 1);
    EXPECT_THAT(boxes[0]["xyxy"].get<std::vector<double>>(),
                Pointwise(DoubleNear(20), {179, 63, 270, 174})); // Where YuNet finds it.
    EXPECT_EQ(boxes[0]["landmarks"].size(), 6);
}

TEST_F(TfliteCorpus, MovenetFindsTheShoulders) {
    const auto points = onTheAstronaut("movenet-int8")["points"];
    ASSERT_EQ(points.size(), 17);
    EXPECT_NEAR(points[5][0], 312, 15);
    EXPECT_NEAR(points[5][1], 258, 15);
    EXPECT_NEAR(points[6][0], 113, 15);
    EXPECT_NEAR(points[6][1], 252, 15);
}

TEST_F(TfliteCorpus, QuantisedProbabilitiesGoThroughNoSecondSoftmax) {
    EXPECT_GT(onTheAstronaut("mobilenet-v1-uint8")["top"][0]["score"], 0.05);
}

TEST_F(TfliteCorpus, EachFileRunsOnOurKernelsWithNoHeapCall) {
    for (const auto& file : std::filesystem::directory_iterator(corpusPath("tflite"))) {
        const auto sweep = reportOf(
            {"sweep", file.path(), "--batches", "1,2", "--min-time", "0", "--no-fallback"});
        for (const auto& point : sweep.at("points")) {
            EXPECT_EQ(point.at("heap_calls_per_run"), 0) << file;
            EXPECT_NE(point.at("verified"), false) << file;
        }
    }
}

} // namespace
} // namespace arenascope::test
