#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/files.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/measurements.h"
#include "engine/jobs/project/report.h"
#include "engine/jobs/project/results_html.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/wide_classifier.h"
#include "tests/widgets/support/suites.h"

#include <QDoubleSpinBox>
#include <QMenuBar>
#include <QTest>
#include <QTextBrowser>

namespace arenascope::test {

namespace fs = std::filesystem;

class ProjectTest : public QObject {
    Q_OBJECT

    fs::path work() const { return folder_->path() / "work"; }
    fs::path file() const { return work() / "study.arenascope"; }
    void restart() {
        window_.reset();
        window_.emplace(Preferences(pathText(folder_->path() / "settings/window.ini")));
    }
    bool open(const fs::path& path) {
        window_->drop(pathText(path));
        return window_->rests();
    }
    /// Every result of the workspace, as a report would give it.
    QString results() {
        std::string all;
        Session& session = window_->session();
        WorkspaceSnapshot snapshot(session.workspace(), session.model(), {}, {});
        for (const ProjectModel& model : snapshot.hashed(WorkspaceSnapshot::Hashing::All).models)
            all += resultsHtml(model);
        return QString::fromStdString(all);
    }

    /// Two models, an edit, a sweep, a profile and a score.
    bool study() {
        window_->session().setThreads(1);
        bool worked = window_->open("sample:digits");
        window_->session().edit({.names = {{"image", "pixels"}}});
        worked = worked && window_->rests() && window_->open(pathText(work() / "digits.onnx"));
        window_->startSweep("1,2", "0.05 s");
        worked = worked && window_->rests();
        window_->click("profile");
        worked = worked && window_->rests();
        window_->optimisePage().useData(pathText(work() / "photos"));
        window_->optimisePage().score();
        window_->project().setNotes("<b>Grüße</b>\n=1+1");
        return worked && window_->rests() && window_->modelNames().size() == 3 &&
               results().contains("Layers") && results().contains("Accuracy");
    }
    bool save() {
        window_->project().save(pathText(file()));
        return window_->rests() && window_->error().isEmpty();
    }

    std::optional<TemporaryFolder> folder_;
    std::optional<LiveWindow> window_;

private slots:
    void init() {
        folder_.emplace().write("work/digits.onnx",
                                readFile(sourcePath("resources/samples/digits.onnx")));
        for (const int digit : {1, 4, 7})
            folder_->write(fs::path("work/photos") / toText(digit) / "a.png",
                           readFile(sampleDigit(digit)));
        restart();
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void itComesBackWholeAfterASaveAMoveAndAKill() {
        QVERIFY(study());
        const QString before = results();
        const QStringList names = window_->modelNames();
        const auto isWhole = [&] {
            return results() == before && window_->modelNames() == names &&
                   window_->session().compiled() &&
                   window_->project().notes() == "<b>Grüße</b>\n=1+1" &&
                   window_->project().trouble().isEmpty() &&
                   window_->benchmarkPage().points().size() == 2;
        };
        QVERIFY(save());
        const auto copyHasNotes = [&] {
            return !readProject(window_->project().recovery().current())
                        .value_or(Project())
                        .notes.empty();
        };
        QTest::qWait(1000);
        QTRY_VERIFY_WITH_TIMEOUT(copyHasNotes(), kPatienceMs);

        restart(); // The window is never told to close.
        window_->click("resume");
        QVERIFY(window_->rests() && isWhole());
        QVERIFY(!window_->close() && window_->answer(QMessageBox::Cancel)); // A copy is no save.

        restart();
        QVERIFY(open(file()) && isWhole());
        restart();
        const fs::path moved = folder_->path() / "elsewhere";
        rename(work(), moved);
        QVERIFY(open(moved / file().filename()) && isWhole());
        QCOMPARE(workingFolder(*window_), pathText(moved));
        window_->optimisePage().score();
        QVERIFY(window_->rests() && window_->optimisePage().failure().isEmpty());
    }

    void twoWindowsEachLeaveTheirOwnWork() {
        const auto leaveNotes = [](DrivenWindow& window, const QString& notes) {
            QVERIFY(window.open("sample:digits"));
            window.project().setNotes(notes);
            window.project().finish();
        };
        leaveNotes(*window_, "first");
        {
            DrivenWindow second(Preferences(pathText(folder_->path() / "settings/window.ini")));
            QCOMPARE(second.project().previous(), ""); // The first is still at work.
            leaveNotes(second, "second");
        }
        QStringList notes;
        for (const int entry : {0, 1}) {
            restart();
            emit window_->menuBar()->actions().front()->menu()->aboutToShow();
            // The window before this one has left a copy too.
            window_->child<QMenu>("recentFiles").actions().at(2 * entry)->trigger();
            QVERIFY(window_->rests() && window_->project().file().isEmpty());
            notes << window_->project().notes();
            window_->project().finish();
        }
        QCOMPARE(notes, QStringList({"second", "first"}));
    }

    void oldWorkspacesGoOnlyWhileNoOtherWindowIsOpen() {
        const fs::path kept = folder_->path() / "kept";
        std::optional<Recovery> other(kept);
        for (int age = 0; age < 12; ++age) {
            folder_->write(kept / (toText(age) + ".files/int8.onnx"), "");
            last_write_time(folder_->write(kept / (toText(age) + ".arenascope"), ""),
                            fs::file_time_type::clock::now() - std::chrono::hours(age));
        }
        QCOMPARE(Recovery(kept).left().size(), 12);
        other.reset();
        QCOMPARE(Recovery(kept).left().back().fileName(), "9.arenascope");
        QVERIFY(exists(kept / "9.files") && !exists(kept / "10.files"));
        QCOMPARE(std::distance(fs::directory_iterator(kept), {}), 2 * 10 + 1); // And one lock.
    }

    void aMovedModelIsLocatedAndItsResultsAreNotLostMeanwhile() {
        QVERIFY(study() && save());
        const QString before = results();
        restart();
        rename(work() / "digits.onnx", work() / "renamed.onnx");
        QVERIFY(open(file()) && window_->banners().contains("digits.onnx"));
        QCOMPARE(window_->modelNames().size(), 2);
        QVERIFY(save() && open(file()) && window_->takeOffer("Locate it…"));
        window_->nameFile(work() / "renamed.onnx");
        QVERIFY(window_->rests() && window_->project().trouble().isEmpty());
        QCOMPARE(results(), before);
    }

    void aChangedModelsResultsAreMarkedAndNothingJoinsThem() {
        QVERIFY(study() && save());
        const QString before = results();
        restart();
        fs::copy_file(writeWideClassifier(*folder_), work() / "digits.onnx",
                      fs::copy_options::overwrite_existing);
        for (int opening = 0; opening < 2; ++opening) {
            QVERIFY(open(file()) && window_->banners().contains("digits.onnx has changed"));
            QCOMPARE(window_->modelNames().mid(2),
                     QStringList({"digits.onnx (old version 1)", "digits.onnx"}));
            QVERIFY(window_->benchmarkPage().points().empty());
            window_->switchTo("digits.onnx (old version 1)");
            window_->optimisePage().score();
            QVERIFY(window_->rests() && !window_->session().compiled());
            QCOMPARE(results(), before);
            window_->switchTo("digits.onnx");
            QVERIFY(save());
        }
    }

    void aChangedModelKeepsNoLayerInFloat() {
        QVERIFY(study());
        window_->switchTo("digits.onnx");
        window_->session().model()->state<ModelOptimisation>()->keptInFloat = {"conv1"};
        QVERIFY(window_->rests() && save());
        restart();
        fs::copy_file(writeWideClassifier(*folder_), work() / "digits.onnx",
                      fs::copy_options::overwrite_existing);
        QVERIFY(open(file()));
        for (const auto& [name, kept] :
             {std::pair{"digits.onnx (old version 1)", 1U}, {"digits.onnx", 0U}}) {
            window_->switchTo(name);
            QCOMPARE(window_->session().model()->state<ModelOptimisation>()->keptInFloat.size(),
                     kept);
        }
    }

    void laterWorkNeverDisplacesWhatWasSaved() {
        QVERIFY(study() && save());
        window_->session().setShapes({});
        QVERIFY(window_->rests() && results().contains("Sweeps"));
        while (window_->session().document() != nullptr)
            window_->session().close(window_->session().model());
        QVERIFY(window_->project().file().isEmpty() && window_->project().notes().isEmpty());
    }

    void aStrangersProjectCannotHaveAFileCopied() {
        auto json = Json::parse(readFile(sourcePath("tests/app/gui/data/project-v1.arenascope")));
        json["models"][0]["score"]["file"] = folder_->write("secret.txt", "key").native();
        QVERIFY(open(folder_->write(file(), json.dump())) && save());
        QVERIFY(!exists(work() / "study.files"));
    }

    void aQuantizedFileOutlivesTheWindow() {
        QVERIFY(window_->open(pathText(writeWideClassifier(*folder_))));
        window_->session().setThreads(1);
        const TemporaryFolder photos;
        window_->child<QDoubleSpinBox>("maxDrop").setValue(50);
        window_->optimisePage().useData(pathText(writeNoisePhotos(photos, 24)));
        window_->click("makeFaster");
        QVERIFY(window_->rests() && save());
        const QStringList names = window_->modelNames();
        restart();
        QVERIFY(open(file()) && window_->project().trouble().isEmpty());
        QCOMPARE(window_->modelNames(), names);
        QCOMPARE(names.back(), "wide-int8.onnx");
    }

    void aDamagedOrNewerProjectIsRefusedAndKept() {
        QVERIFY(window_->open("sample:digits"));
        for (const auto& [text, cause] : {std::pair{R"({"arenascope_project": 2})", "version 2"},
                                          {"{\"arenascope_pro", "damaged"}}) {
            folder_->write(file(), text);
            QVERIFY(open(file()));
            QVERIFY2(window_->error().contains(cause) &&
                         window_->error().contains("study.arenascope"),
                     qPrintable(window_->error()));
            QVERIFY(!save() && readFile(file()) == text &&
                    window_->openSource() == "sample:digits");
        }
    }

    void itHoldsNoPasswordAndStartsNoStream() {
        std::optional<FakeCamera> camera(std::in_place, window_->livePage(),
                                         std::vector{sampleDigit(7)});
        QVERIFY(window_->open("sample:digits"));
        window_->livePage().play("rtsp://me:hunter2@127.0.0.1/door");
        QVERIFY(window_->awaitFrames(1));
        window_->click("stop");
        QVERIFY(save());
        QVERIFY(readFile(file()).find("hunter2") == std::string::npos &&
                readFile(file()).find("/door") != std::string::npos);
        restart();
        camera.emplace(window_->livePage(), std::vector{sampleDigit(7)});
        QVERIFY(open(file()) && camera->lastOpening().source.empty());
    }

    void theFirstVersionOpens() {
        QVERIFY(open(sourcePath("tests/app/gui/data/project-v1.arenascope")));
        QCOMPARE(window_->project().trouble(), "");
        QCOMPARE(window_->modelNames(), QStringList({"sample:digits", "sample:digits (edit 1)"}));
        for (const char* part : {"Sweeps", "Layers", "Capacity", "Accuracy"})
            QVERIFY2(results().contains(part), part);
        QVERIFY(window_->close());
    }

    void bothFrontsWriteOneReport() {
        QVERIFY(study() && window_->playThrough(work() / "photos") && save());
        window_->project().writeReport(pathText(work() / "window.html"));
        QVERIFY(window_->rests() && perform(ReportRequest{{file()}, work() / "command.html"}));
        const QString page = QString::fromStdString(readFile(work() / "window.html"));
        const auto beforeCommands = [](const QString& text) {
            return text.left(text.indexOf("To repeat it"));
        };
        QCOMPARE(beforeCommands(page),
                 beforeCommands(QString::fromStdString(readFile(work() / "command.html"))));
        qsizetype at = page.indexOf("class=\"answer\"");
        for (const char* part :
             {"Overview", "Advice", "Memory", "Sweeps", "Layers", "Accuracy", "data:image/png",
              "&lt;b&gt;Grüße", "The machine", "arenascope-cli sweep"}) {
            at = at < 0 ? at : page.indexOf(part, at);
            QVERIFY2(at >= 0, part);
        }
        QVERIFY(!page.contains("<script") && !page.contains("src=\"http"));
    }

    void resultsAndRecipesCanBeDropped() {
        QVERIFY(window_->open("sample:digits"));
        window_->startSweep("1", "0.05 s");
        QVERIFY(window_->rests());
        window_->benchmarkPage().sweepView().save(pathText(work() / "a.json"));
        QVERIFY(window_->rests());
        restart();
        QVERIFY(open(work() / "a.json") && window_->error().isEmpty());
        QCOMPARE(window_->benchmarkPage().sweepView().results().at(1).points.size(), 1);
        QVERIFY(open(folder_->write("mine.json",
                                    R"({"version": 1, "decoding": {"kind": "embedding"}})")) &&
                window_->rest());
        QCOMPARE(window_->livePage().recipe().title(), "mine.json");
    }

    void helpHasTheManualTheKeysAndTheSystem() {
        for (const auto& [entry, text] : {std::pair{"&Manual", "Arenascope"},
                                          {"&Keys", "F11"},
                                          {"This &system, for a bug report", "Back ends: cpu"}}) {
            const QList<QAction*> actions = window_->findChildren<QAction*>();
            (*std::ranges::find(actions, entry, &QAction::text))->trigger();
            QVERIFY2(
                window_->findChildren<QTextBrowser*>("help").back()->toPlainText().contains(text),
                entry);
        }
    }
};

const bool kProjectSuite = addSuite<ProjectTest>("project");

} // namespace arenascope::test

#include "project_test.moc"
