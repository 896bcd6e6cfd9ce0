#include "app/gui/live/source_bar.h"
#include "tests/app/gui/live_driver.h"
#include "tests/engine/vision/fading_video.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/frame_view.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QTest>

namespace arenascope::test {

class LiveTest : public QObject {
    Q_OBJECT

    LivePage& page() const { return window_->livePage(); }

    /// Opens the camera menu, and chooses an entry of it or of a submenu.
    bool chooseInCameraMenu(const QString& text) {
        auto& menu = window_->child<QMenu>("cameras");
        emit menu.aboutToShow();
        return QTest::qWaitFor(
            [&] {
                const QList<QAction*> actions = menu.findChildren<QAction*>();
                const auto found = std::ranges::find(actions, text, &QAction::text);
                if (found != actions.end())
                    (*found)->trigger();
                return found != actions.end();
            },
            kPatienceMs);
    }

    bool awaitStatus(const QString& words) const {
        return QTest::qWaitFor([&] { return page().status().contains(words); }, kPatienceMs);
    }

    std::optional<TemporaryFolder> folder_;
    std::optional<LiveWindow> window_;
    std::optional<FakeCamera> camera_;

private slots:
    void init() {
        folder_.emplace();
        window_.emplace();
        camera_.emplace(page(), std::vector{sampleDigit(7)});
        QVERIFY(window_->open("sample:digits"));
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void aCameraIsChosenByNameWithItsResolutionAndMirroring() {
        QVERIFY(chooseInCameraMenu("Desk && <b>door</b>"));
        QVERIFY(window_->awaitFrames(3));
        QCOMPARE(window_->prediction().top.at(0).index, 7);
        QVERIFY(page().status().contains("frame age") && page().status().contains("dropped"));
        const QImage plain = window_->child<FrameView>("liveFrame").image();

        QVERIFY(chooseInCameraMenu("1280×720"));
        QVERIFY(chooseInCameraMenu("Mirror"));
        QTRY_COMPARE_WITH_TIMEOUT(window_->child<FrameView>("liveFrame").image(),
                                  plain.transformed(QTransform::fromScale(-1, 1)), kPatienceMs);
        QVERIFY(camera_->lastOpening().options.size == (FrameSize{1280, 720}));
        QVERIFY(window_->command().contains("--camera-size 1280x720 --mirror"));
        QVERIFY(window_->minimumSizeHint().width() <= 1280);
    }

    void aCameraFaultIsNamedAndCanBeRetried_data() {
        QTest::addColumn<int>("cause");
        QTest::addColumn<QString>("words");
        QTest::newRow("none") << ENOENT << "No camera";
        QTest::newRow("busy") << EBUSY << "Another program";
        QTest::newRow("forbidden") << EACCES << "No permission";
    }
    void aCameraFaultIsNamedAndCanBeRetried() {
        QFETCH(int, cause);
        QFETCH(QString, words);
        camera_->failWith(cameraFault("/dev/video0", cause));
        page().play("camera:0");
        QVERIFY(window_->rest());
        QVERIFY2(window_->banners().contains(words), qPrintable(window_->banners()));
        QVERIFY(window_->takeOffer("Retry"));
        QVERIFY(window_->awaitFrames(2));
        QCOMPARE(window_->banners(), "");
    }

    void anUnpluggedCameraLeavesItsLastFrame() {
        camera_->follow({.unpluggedAfter = 3});
        page().play("camera:0");
        QVERIFY(window_->rest());
        QVERIFY2(window_->banners().contains("unplugged"), qPrintable(window_->banners()));
        QCOMPARE(window_->prediction().top.at(0).index, 7);
        QVERIFY(window_->takeOffer("Retry"));
        QVERIFY(window_->awaitFrames(5));
    }

    void damagedFramesCountAsDropped() {
        camera_->follow({.damaged = [](Index frame) { return frame % 2 == 1; }});
        page().play("camera:0");
        QVERIFY(window_->awaitFrames(4));
        QVERIFY(window_->results().timings.last()->dropped >= 3);
        QCOMPARE(window_->results().timings.unreadable(), 0);
    }

    void aStalledCameraCanBeLeft() {
        camera_->follow({.stallsAfter = 1});
        page().play("camera:0");
        QVERIFY(window_->awaitFrames(1));
        QVERIFY(window_->playThrough(sampleDigit(4)));
        QCOMPARE(window_->prediction().top.at(0).index, 4);
    }

    void aPausedCameraStepsOneFrameAtATime() {
        page().play("camera:0");
        QVERIFY(window_->awaitFrames(2));
        window_->click("pause");
        // The recipe is answered after any frame that was under way.
        page().recipe().choose("");
        QVERIFY(window_->rest());
        const Index frames = window_->results().timings.frames();
        window_->click("step");
        QVERIFY(window_->awaitFrames(1));
        page().recipe().choose("");
        QVERIFY(window_->rest());
        QCOMPARE(window_->results().timings.frames(), frames + 1);
        QVERIFY(page().status().startsWith("Paused"));
        window_->click("pause");
        QVERIFY(window_->awaitFrames(3));
    }

    void theOtherPagesWorkWhileTheCameraRuns() {
        page().play("camera:0");
        QVERIFY(window_->awaitFrames(2));
        window_->showPage(PageId::Memory);
        window_->click("run");
        QVERIFY(window_->settle() && window_->session().times());
        QVERIFY(window_->awaitFrames(2));

        window_->session().setBatch(5);
        QVERIFY(window_->settle() && page().playing());
        QVERIFY(window_->awaitFrames(2));
    }

    void aTypedStreamKeepsItsPasswordToItself() {
        window_->click("stream");
        auto* dialog = window_->findChild<QInputDialog*>();
        dialog->setTextValue(" rtsp://ann:secret@camera.invalid/door ");
        dialog->accept();
        QVERIFY(window_->awaitFrames(1));
        QCOMPARE(camera_->lastOpening().source, "rtsp://ann:secret@camera.invalid/door");
        QVERIFY(window_->command().contains("camera.invalid/door"));
        QVERIFY(!window_->command().contains("secret"));

        Failure fault = systemFailure("it is silent");
        fault.value().file = camera_->lastOpening().source;
        camera_->failWith(fault);
        window_->click("stream");
        dialog = window_->findChildren<QInputDialog*>().back();
        QCOMPARE(dialog->textValue(), "rtsp://ann@camera.invalid/door");
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(window_->banners().contains("silent"), kPatienceMs);
        QVERIFY(!window_->banners().contains("secret"));
        QCOMPARE(camera_->lastOpening().source, "rtsp://ann:secret@camera.invalid/door");
    }

    void theFirstCameraNeedNotBeNumberZero() {
        QVERIFY(window_->command().contains("camera:first"));
        page().play(kFirstCamera);
        QVERIFY(window_->awaitFrames(1));
        QCOMPARE(camera_->lastOpening().source, "camera:2");
        QVERIFY(chooseInCameraMenu("1280×720"));
        QVERIFY(window_->command().contains("camera:2 "));
    }

    void noSaveReplacesTheModelOrASource() {
        const auto refuses = [this](const char* button, const std::filesystem::path& file) {
            const std::string before = readFile(file);
            window_->click(button);
            // The test is not about the dialog's own question.
            window_->findChildren<QFileDialog*>().back()->setOption(
                QFileDialog::DontConfirmOverwrite);
            window_->nameFile(file);
            return window_->answer(QMessageBox::Ok) && window_->rests() && readFile(file) == before;
        };
        const auto model =
            folder_->write("model.onnx", readFile(sourcePath("resources/samples/digits.onnx")));
        QVERIFY(window_->open(pathText(model)));
        const auto video = folder_->write("fade.avi", fadingVideo());
        QVERIFY(window_->playThrough(video));
        QVERIFY(refuses("record", video));
        QVERIFY(refuses("snapshot", model));

        const auto photo = folder_->write("photos/2/a.png", readFile(sampleDigit(2)));
        QVERIFY(window_->playThrough(folder_->write("photos/b.png", readFile(photo))));
        QVERIFY(refuses("snapshot", folder_->path() / "photos/b.png"));
        QVERIFY(window_->playThrough(folder_->path() / "photos"));
        QVERIFY(refuses("saveRows", photo));
        QVERIFY(!refuses("saveRows", folder_->write("photos/rows.csv", "older rows")));
        QVERIFY(awaitStatus("Saved 2 row"));
    }

    void aVideoDropsNothingAndIsSaved() {
        QVERIFY(window_->playThrough(folder_->write("fade.y4m", fadingVideo())));
        QVERIFY2(page().status().startsWith("3 of 3 frames"), qPrintable(page().status()));
        window_->click("saveRows");
        window_->nameFile(folder_->path() / "rows.jsonl");
        QVERIFY(awaitStatus("Saved 3 row"));
        QCOMPARE(std::ranges::count(readFile(folder_->path() / "rows.jsonl"), '\n'), 3);

        window_->click("saveRows");
        window_->nameFile(folder_->path() / "rows.xyz");
        QTRY_VERIFY_WITH_TIMEOUT(window_->banners().contains("jsonl"), kPatienceMs);
    }

    void aVideoThatHasEndedIsRecordedFromItsStart() {
        QVERIFY(window_->playThrough(folder_->write("fade.y4m", fadingVideo())));
        window_->click("record");
        window_->nameFile(folder_->path() / "out.avi");
        QVERIFY(awaitStatus("Saved 3 frame"));
        const auto recorded = openFrameSource(folder_->path() / "out.avi").value();
        QCOMPARE(nextBatch(*recorded, 10).value().size(), 3);
    }

    void closingTheWindowKeepsARecording() {
        page().play("camera:0");
        QVERIFY(window_->awaitFrames(1));
        window_->click("record");
        window_->nameFile(folder_->path() / "out.mp4");
        QVERIFY(window_->awaitFrames(10));
        QVERIFY(!window_->close() && window_->answer(QMessageBox::Discard));
        QTRY_VERIFY(!window_->isVisible());
        window_.reset();
        const auto recorded = openFrameSource(folder_->path() / "out.mp4").value();
        QVERIFY(!nextBatch(*recorded, 2).value().empty());
    }

    void aSnapshotHasTheOverlay() {
        QVERIFY(window_->playThrough(sampleDigit(2)));
        window_->click("snapshot");
        window_->nameFile(folder_->path() / "shot.png");
        QVERIFY(awaitStatus("Saved"));
        // The digit is grey, so any colour is the caption's.
        QVERIFY(!QImage(pathText(folder_->path() / "shot.png")).allGray());
        QVERIFY(QImage(pathText(sampleDigit(2))).allGray());
    }
};

const bool kLiveSuite = addSuite<LiveTest>("live");

} // namespace arenascope::test

#include "live_test.moc"
