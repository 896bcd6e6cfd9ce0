#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/graph/graph_page.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTest>

namespace arenascope::test {

class WorkspaceTest : public QObject {
    Q_OBJECT

    static constexpr auto kSample = "sample:digits";

    QString copyOfDigits(const std::string& name) const {
        return pathText(
            folder_->write(name, readFile(sourcePath("resources/samples/digits.onnx"))));
    }
    int rowsOf(const QString& view) const {
        return window_->child<QAbstractItemView>(view).model()->rowCount();
    }
    bool sweep(const QString& batches) {
        window_->click("sweepTab");
        window_->startSweep(batches, "0.1 s");
        return window_->rests();
    }
    bool profile() {
        window_->showPage(PageId::Benchmark);
        window_->click("layersTab");
        window_->click("profile");
        return window_->rests() && rowsOf("steps") > 0;
    }
    bool replay() {
        window_->click("replayTab");
        window_->pick("strategy", "arena");
        window_->click("replay");
        return window_->rests();
    }
    bool runFolder() {
        window_->showPage(PageId::Live);
        return window_->playThrough(sourcePath("resources/samples/digits"));
    }
    /// Swaps an operator, which leaves the file's size as it was.
    void retrain(const QString& file, const char* from, const char* to) const {
        const std::filesystem::path path = file.toStdString();
        const auto before = last_write_time(path);
        folder_->write(path.filename().string(),
                       QByteArray::fromStdString(readFile(path)).replace(from, to).toStdString());
        last_write_time(path, before + std::chrono::seconds(1));
    }
    bool shows(std::string_view op) {
        const auto& nodes = window_->session().document()->model().graph.nodes;
        return std::ranges::find(nodes, op, &WrittenNode::op) != nodes.end();
    }

    std::optional<TemporaryFolder> folder_;
    std::optional<LiveWindow> window_;

private slots:
    void init() {
        folder_.emplace();
        window_.emplace();
        QVERIFY(window_->open(kSample));
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void eachModelKeepsItsMeasurements() {
        window_->showPage(PageId::Benchmark);
        QVERIFY(sweep("1, 2") && profile() && replay());
        const std::vector<double> samples = window_->benchmarkPage().points().at(1).samplesMs;
        const int steps = rowsOf("steps");

        QVERIFY(window_->open(copyOfDigits("other.onnx")));
        QCOMPARE(rowsOf("points") + rowsOf("steps") + rowsOf("strategies"), 0);
        QVERIFY(sweep("3"));
        window_->child<QLineEdit>("sequence").setText("9");

        window_->switchTo(kSample);
        QVERIFY(window_->settle());
        QCOMPARE(window_->benchmarkPage().points().at(1).samplesMs, samples);
        QCOMPARE(rowsOf("steps"), steps);
        QCOMPARE(rowsOf("strategies"), 1);
        QVERIFY(window_->child<QLineEdit>("sequence").text().startsWith("1, 8"));
        window_->child<QTableView>("steps").selectRow(0);
        QVERIFY(window_->focus().node());

        window_->switchTo("other.onnx");
        QCOMPARE(rowsOf("points"), 1);
        QCOMPARE(window_->benchmarkPage().points().at(0).setting.batch, 3);
    }

    void eachModelKeepsItsChoices() {
        Session& session = window_->session();
        session.setShapes({.shapes = {{"image", {2, 1, 16, 16}}}});
        session.setBackend("cpu-plain");
        QVERIFY(window_->settle());
        window_->child<QSlider>("batch").setValue(5);
        QVERIFY(window_->settle());
        session.run();
        QVERIFY(window_->settle());
        const double totalMs = session.times().value().totalMs;
        window_->focus().selectNode(2);
        window_->child<QComboBox>("against").setCurrentText("Threads");
        window_->child<QLineEdit>("values").setText("1, 7");
        const Request request = window_->benchmarkPage().request().value();

        QVERIFY(window_->open(copyOfDigits("other.onnx")));
        QCOMPARE(session.options().backend, "cpu-plain");
        QVERIFY(session.batch() == 1 && !session.times() && !window_->focus().node());
        session.setBackend("cpu");

        window_->switchTo(kSample);
        QVERIFY(window_->settle());
        QVERIFY(window_->benchmarkPage().request().value() == request);
        QCOMPARE(window_->child<QComboBox>("backend").currentText(), "cpu-plain");
        QCOMPARE(window_->child<QSlider>("batch").value(), 5);
        QCOMPARE(session.times().value().totalMs, totalMs);
        QCOMPARE(window_->graphPage().navigator().selectedNode(), 2);
    }

    void eachModelKeepsItsFolderAndItsRecipe() {
        QVERIFY(runFolder());
        window_->click("editRecipe");
        window_->type("recipeTop", "7");
        QVERIFY(window_->rest());
        auto& gallery = window_->child<QListView>("gallery");
        gallery.setCurrentIndex(gallery.model()->index(4, 0));
        QVERIFY(window_->rest());
        const std::deque<SharedRow> rows = window_->results().log.rows();

        QVERIFY(window_->open(copyOfDigits("other.onnx")));
        QCOMPARE(rowsOf("gallery"), 0);
        QVERIFY(window_->playThrough(sampleDigit(1)));
        QCOMPARE(window_->prediction().top.size(), 5);

        window_->switchTo(kSample);
        QVERIFY(window_->rest());
        QVERIFY(window_->results().log.rows() == rows);
        QCOMPARE(rowsOf("gallery"), 10);
        QCOMPARE(gallery.currentIndex().row(), 4);
        QCOMPARE(window_->prediction().top.size(), 7);
        QVERIFY(window_->command().contains("samples/digits "));
    }

    void aCameraFollowsOnlyToAModelWithNoResults() {
        const FakeCamera camera(window_->livePage(), {sampleDigit(1)});
        QVERIFY(runFolder());
        QVERIFY(window_->open(copyOfDigits("second.onnx")));
        window_->livePage().play("camera:0");
        QVERIFY(window_->awaitFrames(1));
        QVERIFY(window_->open(copyOfDigits("third.onnx")));
        QVERIFY(window_->awaitFrames(1));

        window_->switchTo(kSample);
        QVERIFY(window_->settle() && !window_->livePage().playing());
        QCOMPARE(rowsOf("gallery"), 10);
    }

    void aModelOutOfSightHoldsNoProgram() {
        const std::weak_ptr<const Program> program = window_->session().compiled()->sharedProgram();
        QVERIFY(runFolder() && profile());
        window_->session().run();
        window_->graphPage().navigator().setView(Navigator::View::Optimised);
        QVERIFY(window_->rests());
        const SharedModel first = window_->session().model();

        QVERIFY(window_->open(copyOfDigits("other.onnx")));
        QTRY_VERIFY_WITH_TIMEOUT(program.expired(), kPatienceMs);
        QVERIFY(first->state<ModelProfile>()->hasResults());

        QVERIFY(window_->rests());
        const std::weak_ptr<const Program> last = window_->session().compiled()->sharedProgram();
        window_->session().close(first);
        window_->closeModel("other.onnx");
        QTRY_VERIFY_WITH_TIMEOUT(last.expired(), kPatienceMs);
    }

    void anOpenFileIsSwitchedToUnderAnyName() {
        const QString file = copyOfDigits("a.onnx");
        QVERIFY(window_->open(file));
        const Document* document = window_->session().document();
        create_symlink(folder_->path() / "a.onnx", folder_->path() / "link.onnx");
        for (const auto* name : {"a.onnx", "./a.onnx", "link.onnx"}) {
            QVERIFY(window_->open(kSample));
            window_->drop(pathText(folder_->path() / name));
            QVERIFY(window_->settle());
            QCOMPARE(window_->session().document(), document);
        }
        QCOMPARE(window_->modelNames(), QStringList({kSample, "a.onnx"}));
    }

    void aChangedFileIsReadAgainAndItsOldResultsStayApart() {
        const QString file = copyOfDigits("a.onnx");
        QVERIFY(window_->open(file));
        retrain(file, "Relu", "Tanh");
        QVERIFY(window_->open(file) && shows("Tanh"));
        QCOMPARE(window_->modelNames(), QStringList({kSample, "a.onnx"}));

        window_->showPage(PageId::Benchmark);
        QVERIFY(sweep("1"));
        retrain(file, "Tanh", "Relu");
        QVERIFY(window_->open(file) && shows("Relu"));
        QCOMPARE(rowsOf("points"), 0);
        QCOMPARE(window_->modelNames(), QStringList({kSample, "a.onnx (old version 2)", "a.onnx"}));
        window_->switchTo("a.onnx (old version 2)");
        QVERIFY(window_->settle() && shows("Tanh"));
        QVERIFY2(window_->banners().contains("Its results stay"), qPrintable(window_->banners()));
        QCOMPARE(rowsOf("points"), 1);
    }

    void filesOfOneNameAreToldApart() {
        QVERIFY(window_->open(copyOfDigits("monday/model.onnx")));
        QVERIFY(window_->open(copyOfDigits("friday/model.onnx")));
        QCOMPARE(window_->modelNames(),
                 QStringList({kSample, "monday/model.onnx", "friday/model.onnx"}));
        window_->closeModel("monday/model.onnx");
        QCOMPARE(window_->child<QPushButton>("models").text(), "model.onnx  + 1");
    }

    void aResultsFileLiesOverEveryModel() {
        const QString file = pathText(folder_->path() / "saved.json");
        window_->showPage(PageId::Benchmark);
        QVERIFY(sweep("1"));
        SweepView& view = window_->benchmarkPage().sweepView();
        view.save(file);
        view.overlay(file);
        QVERIFY(window_->rests() && window_->open(copyOfDigits("other.onnx")));
        QCOMPARE(rowsOf("points"), 1);
        window_->switchTo(kSample);
        QCOMPARE(rowsOf("points"), 2);
    }

    void closingAsksAboutEachKindOfResult() {
        QVERIFY(runFolder());
        window_->closeModel(kSample);
        QVERIFY(window_->answer(QMessageBox::Cancel));
        window_->click("saveRows");
        window_->nameFile(folder_->path() / "rows.csv");
        QVERIFY(window_->rests());
        window_->closeModel(kSample);
        QVERIFY(window_->modelNames().empty());

        QVERIFY(window_->open(kSample) && profile());
        window_->closeModel(kSample);
        QVERIFY(window_->answer(QMessageBox::Discard));

        QVERIFY(window_->open(kSample) && replay());
        QCOMPARE(rowsOf("steps"), 0);
        window_->closeModel(kSample);
        QVERIFY(window_->answer(QMessageBox::Discard));
        QVERIFY(window_->modelNames().empty());
    }

    void quittingAsksAboutResultsThatAreNotSweeps() {
        window_->showPage(PageId::Benchmark);
        QVERIFY(replay() && window_->open(copyOfDigits("other.onnx")));
        QVERIFY(!window_->close());
        QVERIFY(window_->answer(QMessageBox::Cancel));
        QVERIFY(!window_->close());
        QVERIFY(window_->answer(QMessageBox::Discard));
        QTRY_VERIFY(!window_->isVisible());
    }

    void quittingOffersToSaveEachModelsSweepInAProject() {
        window_->showPage(PageId::Benchmark);
        QVERIFY(sweep("1") && window_->open(copyOfDigits("other.onnx")) && sweep("1"));
        QVERIFY(!window_->close() && window_->answer(QMessageBox::Save));
        window_->nameFile(folder_->path() / "both.arenascope");
        QTRY_VERIFY_WITH_TIMEOUT(!window_->isVisible(), kPatienceMs);
        const Project saved = readProject(folder_->path() / "both.arenascope").value();
        QVERIFY(saved.models.size() == 2 &&
                std::ranges::all_of(saved.models, &ProjectModel::hasResults));
    }

    void keysSwitchAndClose() {
        const QString second = copyOfDigits("second.onnx");
        const QString third = copyOfDigits("third.onnx");
        QVERIFY(window_->open(second) && window_->open(third));
        QVERIFY(QTest::qWaitForWindowActive(&*window_));
        const auto press = [this](const QKeySequence& keys) {
            QTest::keySequence(&*window_, keys);
            return window_->openSource();
        };
        QCOMPARE(press(Qt::CTRL | Qt::Key_Tab), kSample);
        QCOMPARE(press(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab), third);
        const QKeySequence close(Qt::CTRL | Qt::Key_W);
        QCOMPARE(press(close), second);
        QCOMPARE(press(close), kSample);
        QCOMPARE(press(close), QString());
        QVERIFY(!window_->currentPage().isVisible());
        QCOMPARE(press(Qt::CTRL | Qt::Key_Tab), QString());
    }
};

const bool kWorkspaceSuite = addSuite<WorkspaceTest>("workspace");

} // namespace arenascope::test

#include "workspace_test.moc"
