#include "tests/app/cli/predict/fixture.h"

namespace arenascope::test {
namespace {

using namespace testing;

/// The expected values are ONNX Runtime's, as the corpus lists them.
class PredictCorpus : public PredictCommand {
protected:
    void SetUp() override {
        if (!exists(corpusPath("onnx")))
            GTEST_SKIP() << "there is no corpus";
    }

    static std::string model(const std::string& name) {
        return corpusPath("onnx") / (name + ".onnx");
    }

    static nlohmann::json report(const std::string& name, const std::string& photo,
                                 Arguments more = {}) {
        more.insert(more.begin(),
                    {"predict", model(name), corpusPath("images") / (photo + ".png")});
        return reportOf(more);
    }

    static nlohmann::json row(const std::string& name, const std::string& photo,
                              Arguments more = {}) {
        return report(name, photo, std::move(more)).at("rows").at(0);
    }

    static void expectBest(const nlohmann::json& found, const std::string& label, double score,
                           const std::vector<double>& area = {}) {
        const auto& box = found.at("boxes").at(0);
        EXPECT_EQ(box["label"], label);
        EXPECT_NEAR(box["score"], score, 0.011);
        if (!area.empty()) {
            EXPECT_THAT(box["xyxy"].get<std::vector<double>>(), Pointwise(DoubleNear(3), area));
        }
    }
};

TEST_F(PredictCorpus, YunetFindsFaces) {
    expectBest(row("yunet-s-dynamic", "astronaut"), "face", 0.94, {179, 63, 270, 174});
    EXPECT_EQ(row("yunet-s-dynamic", "solvay")["boxes"].size(), 30);
    EXPECT_EQ(row("yunet-s-dynamic", "coffee")["boxes"].size(), 0);
}

TEST_F(PredictCorpus, YoloxFindsThings) {
    expectBest(row("yolox-nano", "coffee"), "cup", 0.90, {162, 15, 422, 293});
    expectBest(row("yolox-nano", "chelsea"), "cat", 0.64);
    expectBest(row("yolox-nano", "astronaut"), "person", 0.93, {11, 20, 368, 507});
}

TEST_F(PredictCorpus, SqueezenetNamesThings) {
    const Arguments recipe{"--recipe", folder.write("caffe.json", R"({"version": 1,
        "preprocessing": {"order": "bgr", "scale": 1, "mean": [104, 117, 123]},
        "decoding": {"kind": "classes"}})")};
    const auto cat = row("squeezenet-fp16", "chelsea", recipe)["top"];
    EXPECT_THAT((std::array<int, 3>{cat[0]["index"], cat[1]["index"], cat[2]["index"]}),
                ElementsAre(285, 282, 281));
    const auto coffee = row("squeezenet-fp16", "coffee", recipe)["top"][0];
    EXPECT_EQ(coffee["label"], "espresso");
    EXPECT_NEAR(coffee["score"], 0.999, 0.002);
}

TEST_F(PredictCorpus, OtherFaceDetectorsFindTheFaceThatYunetFinds) {
    for (const char* name : {"yunet-n-320", "ultraface-rfb-320", "retinaface-fused"})
        EXPECT_THAT(row(name, "astronaut")["boxes"].at(0)["xyxy"].get<std::vector<double>>(),
                    Pointwise(DoubleNear(16), {179, 63, 270, 174}))
            << name;
}

TEST_F(PredictCorpus, DeeplabMarksAPersonAndACat) {
    EXPECT_EQ(row("deeplabv3-nhwc", "astronaut")["mask"]["classes"].at(1)["label"], "person");
    EXPECT_EQ(row("deeplabv3-nhwc", "chelsea")["mask"]["classes"].at(0)["label"], "cat");
}

TEST_F(PredictCorpus, AMeshLiesOnEachFaceWithNoHeapCall) {
    const auto both = report("yunet-s-dynamic", "solvay",
                             {"--then", model("facemesh"), "--threshold", "0.8", "--timings"});
    const auto& faces = both["rows"][0]["boxes"];
    EXPECT_GE(faces.size(), 25);
    EXPECT_EQ(both["batches"][0]["crops"], faces.size());
    EXPECT_EQ(both["heap_calls"], 0);
    for (const auto& face : faces) {
        const auto& mesh = face["second"]["points"];
        ASSERT_EQ(mesh.size(), 468);
        const double width = face["xyxy"][2].get<double>() - face["xyxy"][0].get<double>();
        for (const int axis : {0, 1}) // Both models have the tip of the nose.
            EXPECT_NEAR(mesh[1][axis], face["landmarks"][2][axis], width / 4);
    }
}

} // namespace
} // namespace arenascope::test
