#include "app/cli/invocation.h"
#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/graph/graph_page.h"
#include "engine/jobs/verify.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"
#include "tests/widgets/support/suites.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace arenascope::test {

class RequestsTest : public QObject {
    Q_OBJECT

    template <class Kind>
    static bool copiesA(const DrivenWindow& window) {
        const auto parsed =
            cli::parseArguments(argumentsThroughShell(window.command().toStdString()));
        return parsed && parsed->request == window.currentPage().request().value() &&
               std::holds_alternative<Kind>(*parsed->request);
    }

    static bool cutAtNode(DrivenWindow& window, int node) {
        window.focus().selectNode(node);
        if (!window.rests())
            return false;
        return window.chooseInGraphMenu("cut");
    }

private slots:
    void eachViewsCommandGivesItsRequestBack() {
        const TemporaryFolder folder;
        const QString model = pathText(
            folder.write("it's $mine.onnx", readFile(sourcePath("resources/samples/digits.onnx"))));
        DrivenWindow window;
        QVERIFY(window.open(model));
        window.session().setBackend("cpu-plain");
        window.session().setThreads(3);
        QVERIFY(cutAtNode(window, 2));

        QVERIFY(copiesA<InspectRequest>(window));
        QVERIFY(window.command().contains("--outputs"));
        window.graphPage().showDrawer(GraphPage::Drawer::Advice);
        QVERIFY(copiesA<InspectRequest>(window) && window.command().contains("--compile"));
        window.graphPage().showDrawer(GraphPage::Drawer::Activations);
        QVERIFY(copiesA<TensorsRequest>(window));
        window.graphPage().navigator().comparer().compareWith("sample:digits");
        QVERIFY(window.rests() && copiesA<DiffRequest>(window));
        QVERIFY(window.banners().contains("has the same graph")); // Both are cut, as by `diff`.
        window.showPage(PageId::Memory);
        QVERIFY(copiesA<PlanRequest>(window));
        window.showPage(PageId::Live);
        QVERIFY(copiesA<PredictRequest>(window));
        window.showPage(PageId::Benchmark);
        window.child<QLineEdit>("latencyBudget").setText("0.21");
        window.child<QLineEdit>("memoryBudget").setText("1.5GB");
        QVERIFY(copiesA<SweepRequest>(window));
        window.click("layersTab");
        QVERIFY(copiesA<ProfileRequest>(window));
        window.click("replayTab");
        QVERIFY(copiesA<ReplayRequest>(window));
        window.child<QLineEdit>("sequence").setText("soon");
        QVERIFY(window.command().isEmpty());
    }

    void aCutIsAModelOfItsOwnThatCanBeSweptAndSaved() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        const std::string tensor = window.session().document()->model().graph.nodes[2].outputs[0];
        QVERIFY(cutAtNode(window, 2));
        const QString part = "sample:digits up to " + QString::fromStdString(tensor);
        QCOMPARE(window.modelNames(), QStringList({"sample:digits", part}));
        QCOMPARE(window.session().compiled()->program().outputs.at(0).name, tensor);

        window.startSweep("2", "0.1 s");
        QVERIFY(window.rests());
        QVERIFY(window.benchmarkPage().points().at(0).memoryBytes); // Its trial knew the cut.

        const std::filesystem::path file = folder.path() / "part.onnx";
        window.graphPage().edits().saveAsOnnx(pathText(file));
        QVERIFY(window.rests());
        const VerifyRequest check{.model = {.source = "sample:digits", .edits = {{tensor}}},
                                  .other = file};
        QVERIFY(perform(check).value().result.agree());
        QCOMPARE(openModel(file).value()->graph.nodes.size(), 3);

        QVERIFY(window.open("sample:digits"));
        QVERIFY(!window.session().model()->isPart());
        window.showPage(PageId::Graph);
        QVERIFY(cutAtNode(window, 2));
        QCOMPARE(window.modelNames().size(), 2);
        QCOMPARE(window.benchmarkPage().points().size(), 1);
    }

    void savingLeavesOpenDimensionsOpen() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(window.open(pathText(sourcePath("tests/app/cli/data/two_inputs.onnx"))));
        window.session().setShapes({.dims = {{"length", 3}}});
        QVERIFY(window.rests());
        window.graphPage().edits().saveAsOnnx(pathText(folder.path() / "copy.onnx"));
        QVERIFY(window.rests());
        const auto copy = openModel(folder.path() / "copy.onnx").value();
        QVERIFY(copy->graph.inputs.at(0).shape->at(1) == DeclaredDim("length"));
    }

    void aComparisonOutlastsASwitch() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.graphPage().navigator().comparer().compareWith("sample:char-rnn");
        QVERIFY(window.rests() && window.open("sample:char-rnn"));
        QVERIFY(!window.graphPage().navigator().drawing().comparison);
        window.switchTo("sample:digits");
        QVERIFY(window.rests());
        QVERIFY(window.banners().contains("sample:char-rnn has"));
    }

    void twoSweepsGetTheGatesVerdicts() {
        const QString file = pathText(sourcePath("tests/engine/measure/data/results-v2.json"));
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.showPage(PageId::Benchmark);
        QAbstractItemModel* verdicts = window.child<QTableView>("verdicts").model();
        const QAbstractItemModelTester tester(verdicts);
        auto& tabs = window.child<QTabBar>("sweepTables");
        for (int count = 0; count < 2; ++count) {
            QVERIFY(!tabs.isVisible());
            window.benchmarkPage().sweepView().overlay(file);
            QVERIFY(window.rests());
        }
        QCOMPARE(tabs.tabText(1), "Against results-v2");
        tabs.setCurrentIndex(1);
        window.child<QSpinBox>("gateLimit").setValue(7);
        QVERIFY(copiesA<CompareRequest>(window) && window.command().endsWith("--fail-above 7%"));
        QCOMPARE(verdicts->rowCount(),
                 std::ssize(window.benchmarkPage().sweepView().results().at(1).points));

        window.startSweep("77", "0.1 s");
        QVERIFY(window.rests());
        QCOMPARE(verdicts->index(0, 6).data().toString(), "added");
        QCOMPARE(verdicts->index(1, 6).data().toString(), "missing");
        QVERIFY(window.banners().contains("No setting is in both sweeps."));
        QVERIFY(window.command().isEmpty());
    }
};

const bool kRequestsSuite = addSuite<RequestsTest>("requests");

} // namespace arenascope::test

#include "app/gui/graph/edits_panel.h"
#include "requests_test.moc"
