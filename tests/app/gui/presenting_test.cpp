#include "app/gui/live/rival_menu.h"
#include "app/gui/live/stage_view.h"
#include "engine/vision/sources/image_file.h"
#include "engine/vision/sources/writers.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/support/scoped_variable.h"
#include "tests/support/wide_classifier.h"
#include "tests/widgets/support/suites.h"
#include "widgets/frame_view.h"

#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace arenascope::test {

class PresentingTest : public QObject {
    Q_OBJECT

    StageView& stage() const { return window_->child<StageView>("stage"); }
    FrameView& frame() const { return window_->child<FrameView>("liveFrame"); }
    /// Frame N of the video shows the digit N % 10.
    bool shows(Index index) {
        const auto isShown = [&] {
            const std::optional<ShownFrame>& shown = window_->results().shown;
            return shown && shown->frame.index == index;
        };
        return window_->rest() && QTest::qWaitFor(isShown, kPatienceMs) &&
               window_->prediction().top.front().index == index % 10;
    }
    bool chooseRival(const QString& name) {
        auto& menu = window_->child<RivalMenu>("rivals");
        emit menu.aboutToShow();
        const QList<QAction*> actions = menu.actions();
        (*std::ranges::find(actions, name, &QAction::text))->trigger();
        return window_->rest();
    }
    static bool isMarked(const Overlay& overlay) {
        return std::ranges::any_of(overlay.captions, [](const OverlayCaption& caption) {
            return caption.text.startsWith("≠");
        });
    }
    std::string savedRows(const char* name) {
        const std::filesystem::path file = folder_->path() / name;
        window_->click("saveRows");
        window_->nameFile(file);
        const auto isSaved = [&] { return window_->livePage().status().contains(pathText(file)); };
        return QTest::qWaitFor(isSaved, kPatienceMs) ? readFile(file) : "not saved";
    }
    void keepNoRowsInMemory() {
        window_->session().model()->state<SourceResults>()->rowBudgetBytes = 0;
    }
    bool seek(int frame) {
        window_->child<QSlider>("videoPlace").setValue(frame);
        return shows(frame);
    }

    std::optional<TemporaryFolder> folder_;
    std::filesystem::path video_;
    std::optional<LiveWindow> window_;

private slots:
    void init() {
        video_ = folder_.emplace().path() / "digits.mp4";
        const auto writer = VideoWriter::create(video_, 100).value();
        for (int index = 0; index < 30; ++index)
            QVERIFY(writer->append(readImage(sampleDigit(index % 10)).value()));
        QVERIFY(writer->finish());
        window_.emplace();
        QVERIFY(window_->open("sample:digits") && window_->playThrough(video_));
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void aVideoSeeksStepsBackAndLoopsWithEachRowOnce() {
        QTest::keyClick(&stage(), Qt::Key_Left);
        QVERIFY(shows(28));
        window_->child<QSlider>("videoPlace").setValue(14);
        QVERIFY(shows(14));
        window_->click("stepBack");
        QVERIFY(shows(13));
        QTest::keyClick(&stage(), Qt::Key_Right);
        QVERIFY(shows(14));
        window_->click("loop");
        QTest::keyClick(&stage(), Qt::Key_Space);
        QVERIFY(window_->awaitFrames(100));
        window_->click("stop");
        QCOMPARE(window_->results().log.rows().size(), 30);
        QVERIFY(std::ranges::is_sorted(window_->results().log.rows(), {}, &Row::frame));
    }

    void rowsThatLeaveMemoryAreSavedInOrderAndAGapIsNamed() {
        const std::string lines = savedRows("all.jsonl");
        const std::string table = savedRows("all.csv");
        QCOMPARE(std::ranges::count(lines, '\n'), 30);
        keepNoRowsInMemory();
        QVERIFY(window_->playThrough(video_));
        QCOMPARE(window_->results().log.rows().size(), 1);
        QVERIFY(savedRows("spilled.jsonl") == lines && savedRows("spilled.csv") == table);

        const auto earlier = window_->results().log.spill();
        window_->livePage().play(pathText(video_));
        window_->click("pause");
        QTRY_VERIFY_WITH_TIMEOUT(window_->results().log.spill() != earlier, kPatienceMs);
        // The pause may have come before frame 0, where the slider already is.
        QVERIFY(window_->rest() && seek(1) && seek(0) && seek(20) && seek(21) && seek(25));
        QVERIFY2(window_->livePage().status().contains("21 skipped"),
                 qPrintable(window_->livePage().status()));
        QCOMPARE(std::ranges::count(savedRows("gaps.jsonl"), '\n'), 5);
        QVERIFY(window_->banners().contains("skipped: 21, from frame 2."));
        QVERIFY(!window_->results().hasUnsavedResults());
        QVERIFY(seek(2) && window_->results().hasUnsavedResults());

        window_->click("pause");
        QVERIFY(window_->rest() && shows(29));
        QVERIFY(savedRows("filled.jsonl") == lines && savedRows("filled.csv") == table);
        QVERIFY(!(window_->banners() + window_->livePage().status()).contains("skipped"));
    }

    void rowsThatTheDiskCannotTakeAreReported() {
        const ScopedVariable nowhere("TMPDIR", folder_->path() / "missing");
        keepNoRowsInMemory();
        QVERIFY(window_->playThrough(video_));
        QTRY_VERIFY_WITH_TIMEOUT(window_->banners().contains("being lost"), kPatienceMs);
        QCOMPARE(std::ranges::count(savedRows("rest.jsonl"), '\n'), 1);
        QVERIFY(window_->banners().contains("could not take: 29."));
    }

    void thePictureTakesTheScreenAndItsControlsFade() {
        QVERIFY(2 * frame().width() * frame().height() >
                window_->width() * window_->height() * 9 / 10);
        QTest::mouseDClick(&frame(), Qt::LeftButton);
        QVERIFY(stage().isFullScreen() && frame().overlay().footer.contains("frames/s"));
        QTRY_VERIFY_WITH_TIMEOUT(!window_->child<QWidget>("stageControls").isVisible(),
                                 kPatienceMs);
        QTest::keyClick(&stage(), Qt::Key_Plus);
        QVERIFY(frame().zoom() > 1);
        QTest::keyClick(&stage(), Qt::Key_Escape);
        QVERIFY(!stage().isWindow() && stage().isVisible() && frame().overlay().footer.isEmpty());
        QVERIFY(window_->child<QWidget>("stageControls").isVisible());
        window_->child<QAction>("showCaptions").toggle();
        QVERIFY(frame().overlay().captions.empty() &&
                !window_->results().shown->overlay.captions.empty());
    }

    void twoSidesHaveTheirOwnTimesAndTheirDisagreementsMarked() {
        QVERIFY(chooseRival("cpu-plain") && frame().sides() == 2);
        QVERIFY(frame().overlay(0).footer.startsWith("cpu ·") &&
                frame().overlay(1).footer.startsWith("cpu-plain ·"));
        QVERIFY(!isMarked(frame().overlay(0)) && !isMarked(frame().overlay(1)));

        QVERIFY(window_->open(pathText(writeWideClassifier(*folder_))));
        window_->switchTo("sample:digits");
        QVERIFY(window_->settle() && chooseRival("wide.onnx"));
        QVERIFY(isMarked(frame().overlay(0)) && isMarked(frame().overlay(1)));
        window_->click("record");
        window_->nameFile(folder_->path() / "both.mp4");
        QVERIFY(window_->rests());
        const auto recorded = openFrameSource(folder_->path() / "both.mp4").value();
        const Image both = recorded->take({}).value()->image.value();
        QVERIFY(recorded->frameCount() == 30 && both.width == 2 * both.height);

        window_->closeModel("wide.onnx");
        QVERIFY(window_->rest() && frame().sides() == 1);
    }

    void steadyingDampsJitterHoldsALostBoxAndFollowsAMove() {
        Steadier steadier;
        const auto next = [&](std::vector<OverlayBox> boxes) {
            return steadier.next({.boxes = std::move(boxes)}).boxes;
        };
        next({{{100, 100, 100, 100}}});
        QVERIFY(next({{{102, 100, 100, 100}}})[0].area.left() < 101);
        QCOMPARE(next({{{130, 100, 100, 100}}})[0].area.left(), 130);
        for (const std::size_t boxes : {1, 1, 1, 0})
            QCOMPARE(next({}).size(), boxes);
    }

    void aCutOutHidesAllButItsMasks() {
        QImage mask(2, 1, QImage::Format_ARGB32_Premultiplied);
        mask.setPixel(0, 0, 0);
        mask.setPixel(1, 0, qRgba(0, 60, 0, 120));
        QImage white(400, 400, QImage::Format_RGB888);
        white.fill(Qt::white);
        const Overlay overlay{white.size(), {{mask, QTransform::fromScale(200, 400)}}};
        const QImage cut = withOverlay(white, OverlayParts{.background = false}.of(overlay), {});
        QVERIFY(qGray(cut.pixel(20, 200)) < 40 && qGray(cut.pixel(380, 200)) == 255);
    }
};

const bool kPresentingSuite = addSuite<PresentingTest>("presenting");

} // namespace arenascope::test

#include "presenting_test.moc"
