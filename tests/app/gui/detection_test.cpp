#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/live/prediction_overlay.h"
#include "app/gui/live/result_text.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/frame_view.h"

#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QTest>

#include <numbers>

namespace arenascope::test {

class DetectionTest : public QObject {
    Q_OBJECT

    static QString faceDetector() { return pathText(corpusPath("onnx/yunet-s-dynamic.onnx")); }

private slots:
    void eachPartOfABoxIsDrawn() {
        Prediction second;
        second.top = {{3, "smiling", 0.5F}};
        Prediction prediction;
        prediction.boxes = {{.scored = {1, "face", 0.9F},
                             .area = {10, 20, 40, 60},
                             .landmarks = {{{15, 25}}, {{35, 25}}},
                             .mask = Mask{2, 1, {0, 1}, Affine::scaling(15, 40, {10, 20})},
                             .second = std::make_shared<Prediction>(second)}};
        const Overlay overlay = overlayOf(prediction, {100, 80}, false);
        QCOMPARE(overlay.boxes.at(0).area, QRectF(10, 20, 30, 40));
        QVERIFY(overlay.boxes.at(0).label.startsWith("face 0.90 · smiling"));
        QCOMPARE(overlay.figures.at(0).points.at(1).at, QPointF(35, 25));
        const OverlayLayer& mask = overlay.layers.at(0);
        QCOMPARE(mask.toFrame.mapRect(QRectF(mask.image.rect())), overlay.boxes.at(0).area);
        QVERIFY(qAlpha(mask.image.pixel(0, 0)) == 0 && qAlpha(mask.image.pixel(1, 0)) > 0);
    }

    void aMasksClassesDifferInColourAndAreNamed() {
        constexpr std::uint16_t kSameHue = 1 + kOverlayColours;
        Prediction prediction;
        prediction.mask = Mask{3, 1, {0, 1, kSameHue}};
        prediction.shares = {{0, "background", 0.4F}, {1, "cat", 0.3F}, {kSameHue, "dog", 0.3F}};
        const Overlay overlay = overlayOf(prediction, {3, 1}, false);
        QCOMPARE(overlay.captions.size(), 2);
        QVERIFY(overlay.captions[0].colour != overlay.captions[1].colour);
        QVERIFY(overlay.layers.at(0).image.pixel(1, 0) != overlay.layers.at(0).image.pixel(2, 0));
    }

    void aMasksFirstClassIsShownUnlessItIsTheBackground() {
        Prediction prediction;
        prediction.mask = Mask{3, 1, {0, 0, 1}};
        prediction.shares = {{0, "road", 0.67F}, {1, "pavement", 0.33F}};
        const Overlay overlay = overlayOf(prediction, {3, 1}, false);
        QVERIFY(overlay.captions.at(0).text.startsWith("road"));
        QVERIFY(qAlpha(overlay.layers.at(0).image.pixel(0, 0)) > 0);
        QVERIFY(ResultText::headline(prediction).startsWith("road"));
    }

    void aRotatedBoxIsDrawnAlongItsOwnSides() {
        const RotatedRectangle diamond{{200, 200}, 200, 200, std::numbers::pi_v<float> / 4};
        const Prediction prediction{.boxes = {{.area = diamond.bounds(), .rotated = diamond}}};
        QImage frame(400, 400, QImage::Format_RGB888);
        frame.fill(Qt::white);
        const QImage drawn = withOverlay(frame, overlayOf(prediction, {400, 400}, false), {});
        QVERIFY(drawn.pixelColor(270, 270) != Qt::white);
        QCOMPARE(drawn.pixelColor(341, 300), Qt::white);
    }

    void theEditorShowsTheSizeThatAFixedModelIsGiven() {
        LiveWindow window;
        const auto folder = sourcePath("tests/references/ultralytics");
        QVERIFY(window.open(pathText(folder / "depth.onnx")));
        QVERIFY(window.playThrough(folder / "picture.png"));
        QVERIFY2(window.headline().startsWith("depth "), qPrintable(window.headline()));
        window.click("editRecipe");
        window.pick("recipeBase", "ultralytics-depth"); // Its size is 640×640.
        QVERIFY(window.rest());
        QCOMPARE(window.child<QLineEdit>("recipeSize").text(), "64×96");
        QVERIFY(!window.child<QLineEdit>("recipeSize").isEnabled());

        window.pick("recipeFit", "Keep each image's shape");
        window.type("recipeSides", "480, 800");
        window.type("recipeMultiple", "16");
        QVERIFY(window.rest());
        const Preprocessing& steps =
            window.livePage().recipe().inUse().value().recipe.preprocessing;
        QVERIFY(steps.fit == Fit::Flexible && steps.sides[1] == 800 && steps.multiple == 16);
    }

    void aModelWithOpenSizesTakesItsRecipes() {
        if (!exists(corpusPath("onnx")))
            QSKIP("There is no corpus");
        LiveWindow window;
        const FakeCamera camera(window.livePage(), {corpusPath("images/astronaut.png")});
        window.session().open(faceDetector());
        window.livePage().play("camera:0");
        QVERIFY(window.awaitFrames(1));
        const auto& frame = window.child<FrameView>("liveFrame");
        const auto& input = window.child<FrameView>("liveInput");
        QVERIFY(frame.overlay().boxes.at(0).area.contains(225, 120));
        QCOMPARE(input.image().size(), QSize(640, 640));

        window.click("editRecipe");
        window.type("recipeSize", "256x320");
        QTRY_COMPARE_WITH_TIMEOUT(input.image().size(), QSize(320, 256), kPatienceMs);
        QTRY_COMPARE(window.child<QLineEdit>("recipeSize").text(), "256×320");
        window.child<QSlider>("threshold").setValue(99);
        QTRY_COMPARE_WITH_TIMEOUT(window.headline(), "nothing found", kPatienceMs);
        QVERIFY(frame.overlay().boxes.empty() && window.livePage().playing());
    }

    void theSecondModelsBatchesAreReplayed() {
        if (!exists(corpusPath("onnx")))
            QSKIP("There is no corpus");
        const TemporaryFolder folder;
        for (const char* photo : {"astronaut.png", "coffee.png", "solvay.png"})
            folder.write(photo, readFile(corpusPath("images") / photo));
        LiveWindow window;
        QVERIFY(window.open(faceDetector()));
        QVERIFY(window.playThrough(folder.path()));
        window.click("editRecipe");
        window.pick("recipeSecond", "From a file…");
        window.nameFile(corpusPath("onnx/facemesh.onnx"));
        QVERIFY(window.rest());
        QCOMPARE(window.child<FrameView>("liveFrame").overlay().figures.at(0).points.size(), 468);
        const auto crowd = window.results().log.rows().back()->prediction.value().boxes.size();
        QVERIFY(crowd >= 29);
        QVERIFY2(window.banners().contains("Second model: The recipe"),
                 qPrintable(window.banners()));

        window.click("replayBatches");
        QVERIFY(window.settle() && window.openSource().endsWith("facemesh.onnx"));
        QCOMPARE(&window.currentPage(), &window.benchmarkPage());
        QCOMPARE(window.child<QLineEdit>("sequence").text(), QString("1,%1").arg(crowd));
        window.pick("strategy", "arena");
        window.click("replay");
        QTRY_COMPARE_WITH_TIMEOUT(window.child<QTableView>("strategies").model()->rowCount(), 1,
                                  kPatienceMs);
    }
};

const bool kDetectionSuite = addSuite<DetectionTest>("detection");

} // namespace arenascope::test

#include "detection_test.moc"
