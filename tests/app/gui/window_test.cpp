#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/graph/side_panel.h"
#include "app/gui/input_sizes_dialog.h"
#include "app/gui/live/live_page.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/fact_list.h"
#include "widgets/graph_view.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTest>

#include <set>

namespace arenascope::test {
namespace {

constexpr auto kDigits = "sample:digits";

std::string digitsModel() {
    return readFile(sourcePath("resources/samples/digits.onnx"));
}

SourceId firstNode(const Session& session, std::string_view op) {
    const auto& nodes = session.document()->model().graph.nodes;
    return static_cast<SourceId>(std::ranges::find(nodes, op, &WrittenNode::op) - nodes.begin());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterSaveDoesNotReplaceAnEarlierOne() {
        Worker worker;
        Job saving(worker, nullptr, Job::Order::InTurn);
        QList<int> done;
        for (const int number : {1, 2})
            saving.start(
                {}, [number](const JobContext&) { return number; },
                [&](int saved) { done << saved; });
        QTRY_VERIFY(!saving.running());
        QCOMPARE(done, QList({1, 2}));
    }

    void everyPageFitsASmallScreen() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        QVERIFY(window.minimumSizeHint().width() <= 1280);
        QVERIFY(window.minimumSizeHint().height() <= 660);
    }

    void tabReachesThePanelsButtonInItsPlaceAndShowsIt() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        QVERIFY(window.rests());
        auto& panel = window.child<SidePanel>({});
        panel.setFixedHeight(80);
        const auto& button = window.child<QPushButton>("inputSizes");
        QTRY_VERIFY(button.visibleRegion().isEmpty());
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.child<ArenaMap>("graphArena").setFocus();
        for (int press = 0; press < 2; ++press) // The drawer's tabs lie between them.
            QTest::keyClick(window.focusWidget(), Qt::Key_Backtab);
        QCOMPARE(window.focusWidget(), &button);
        QCOMPARE(button.visibleRegion().boundingRect().height(), button.height());
    }

    void aClickOnANodeSelectsItsBuffersAndBack() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        GraphView& view = window.graphPage().view();
        const SourceId conv = firstNode(window.session(), "Conv");
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.nodeRect(conv).center().toPoint());
        QCOMPARE(view.marks().selected, conv);
        QVERIFY(window.child<FactList>("graphFacts").text().contains("Operator: Conv"));

        window.showPage(PageId::Memory);
        auto& map = window.child<ArenaMap>("memoryArena");
        QVERIFY(!map.highlights().chosen.empty());
        const int block = map.highlights().chosen.back();
        QTest::keyClick(&map, Qt::Key_Escape);
        QVERIFY(!view.marks().selected);
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.blockRect(block).center().toPoint());
        QCOMPARE(view.marks().selected, conv);
        QCOMPARE(window.child<ArenaMap>("graphArena").highlights().chosen, std::vector{block});
    }

    void runTimesTheNodesAndMovesTheCursor() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        std::set<std::optional<int>> steps;
        const QObject listener;
        connect(&window.focus(), &Focus::stepChanged, &listener,
                [&] { steps.insert(window.child<ArenaMap>("graphArena").step()); });
        window.click("run");
        QVERIFY(window.settle());
        const auto& notes = window.graphPage().view().marks().notes;
        QVERIFY(notes.at(firstNode(window.session(), "Conv")).heat > 0);
        const QString legend = window.graphPage().view().legend().note;
        QVERIFY2(legend.startsWith("median of") && legend.contains("±"), qPrintable(legend));
        QTRY_VERIFY_WITH_TIMEOUT(steps.size() >= 2, kPatienceMs);
    }

    void aSmallerBatchRunsInTheSameArena() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.child<QSlider>("batch").setValue(7);
        QVERIFY(window.settle());
        const auto compiled = window.session().compiled();
        QCOMPARE(compiled->program().maxBatch, 8);

        window.child<QSlider>("batch").setValue(3);
        window.click("run");
        QVERIFY(window.settle());
        QCOMPARE(window.session().compiled(), compiled);
        QCOMPARE(window.session().times()->batch, 3);
    }

    void theNewestRequestWinsAndUntrainedSamplesSaySo() {
        DrivenWindow window;
        window.session().open("sample:resnet50");
        QVERIFY(window.open(kDigits));
        QVERIFY(!window.child<QLabel>("untrained").isVisible());
        QVERIFY(window.open("sample:resnet18"));
        QVERIFY(window.child<QLabel>("untrained").isVisible());
        QVERIFY(window.windowTitle().contains("untrained"));
    }

    void aSweepFillsTheChartsAndNamesTheFastest() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        const QAbstractItemModelTester tester(window.child<QTableView>("points").model());
        window.startSweep("4; 1-2", "0.1 s");
        QTRY_VERIFY_WITH_TIMEOUT(!window.benchmarkPage().sweeping(), kPatienceMs);

        std::vector<double> batches;
        const auto* plot = static_cast<Plot*>(&window.child<QWidget>("latency"));
        for (const PlotPoint& point : plot->plotData().series.at(0).points) {
            QVERIFY(point.y > 0);
            batches.push_back(point.x);
        }
        QCOMPARE(batches, (std::vector<double>{1, 2, 4}));
        QVERIFY(window.banners().contains("is fastest"));
        QVERIFY(window.command().contains("--batches 4,1,2 --min-time 0.1"));
    }

    void cancellingASweepKeepsItsPointsAndFreesTheEngine() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.startSweep("1-200", "0.5 s");
        const BenchmarkPage& page = window.benchmarkPage();
        QTRY_VERIFY_WITH_TIMEOUT(!page.points().empty(), kPatienceMs);
        QCOMPARE(window.focus().shown()->program().maxBatch, 200);
        window.click("sweep");
        QVERIFY(!page.sweeping());
        const std::size_t kept = page.points().size();

        window.click("run");
        QVERIFY(window.settle() && window.session().times());
        QCOMPARE(page.points().size(), kept);
        QCOMPARE(window.focus().shown(), window.session().compiled().get());
    }

    void batchesThatMakeNoSenseAreRefusedInPlace() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.startSweep("1, many", "0.1 s");
        QVERIFY(!window.benchmarkPage().sweeping());
        QVERIFY2(window.banners().contains("many"), qPrintable(window.banners()));
    }

    void theSampleImagesAreReadAsTheirDigits() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.showPage(PageId::Live);
        window.click("samples");
        QTRY_VERIFY_WITH_TIMEOUT(!window.livePage().playing(), kPatienceMs);

        const auto& results = window.livePage().results().log.rows();
        QCOMPARE(results.size(), 10);
        for (int digit = 0; digit < 10; ++digit)
            QCOMPARE(results[digit]->prediction.value().top.at(0).index, digit);
    }

    void aBrokenImageInADroppedFolderStopsNothing() {
        const TemporaryFolder folder;
        folder.write("a.png", "not a picture");
        folder.write("b.png", readFile(sampleDigit(7)));
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.drop(pathText(folder.path()));
        QCOMPARE(&window.currentPage(), &window.livePage());
        QTRY_VERIFY_WITH_TIMEOUT(!window.livePage().playing(), kPatienceMs);

        const auto& results = window.livePage().results().log.rows();
        QCOMPARE(results.size(), 2);
        QVERIFY(!results[0]->prediction);
        QCOMPARE(results[1]->prediction.value().top.at(0).index, 7);
    }

    void aMeasurementPausesLive() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.startSweep("1-200", "0.5 s");
        QTRY_VERIFY_WITH_TIMEOUT(!window.benchmarkPage().points().empty(), kPatienceMs);
        window.showPage(PageId::Live);
        window.click("samples");
        const std::size_t points = window.benchmarkPage().points().size();
        QTRY_VERIFY_WITH_TIMEOUT(window.benchmarkPage().points().size() > points, kPatienceMs);
        QVERIFY(window.banners().contains("Paused"));
        QVERIFY(window.livePage().results().log.rows().empty());

        window.click("sweep");
        QTRY_COMPARE_WITH_TIMEOUT(window.livePage().results().log.rows().size(), 10, kPatienceMs);
        QVERIFY(!window.banners().contains("Paused"));
    }

    void noCameraLeavesTheModelAndItsResults() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.showPage(PageId::Live);
        window.click("samples");
        QTRY_VERIFY_WITH_TIMEOUT(!window.livePage().playing(), kPatienceMs);
        window.livePage().play("camera:63");
        QTRY_VERIFY_WITH_TIMEOUT(!window.livePage().playing(), kPatienceMs);
        QVERIFY2(window.banners().contains("camera"), qPrintable(window.banners()));
        QCOMPARE(window.openSource(), kDigits);
        QCOMPARE(window.livePage().results().log.rows().size(), 10);
    }

    void badFilesLeaveTheModelOpen() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        const auto compiled = window.session().compiled();
        for (const auto& file : {folder.path() / "missing.onnx",
                                 folder.write("cut.onnx", digitsModel().substr(0, 999)),
                                 folder.write("<b>picture.onnx", readFile(sampleDigit(0)))}) {
            window.drop(pathText(file));
            QVERIFY(window.settle());
            QVERIFY2(window.banners().contains(pathText(file)), qPrintable(window.banners()));
            QCOMPARE(window.openSource(), kDigits);
            QCOMPARE(window.session().compiled(), compiled);
        }
    }

    void aModelThatCannotRunStillShowsItsGraph() {
        const TemporaryFolder folder;
        QByteArray bytes = QByteArray::fromStdString(digitsModel()).replace("Relu", "Nope");
        DrivenWindow window;
        QVERIFY(window.open(pathText(folder.write("unknown.onnx", bytes.toStdString()))));
        const GraphScene& scene = *window.graphPage().view().scene();
        QCOMPARE(scene.nodes[scene.find(firstNode(window.session(), "Nope")).value()].kind,
                 GraphNode::Kind::Faulty);
        QVERIFY2(window.banners().contains("Nope"), qPrintable(window.banners()));
        QVERIFY(!window.child<QPushButton>("run").isEnabled());
    }

    void inputSizesAreCheckedAndThenUsed() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.click("inputSizes");
        auto* dialog = window.findChild<InputSizesDialog*>();
        window.child<QLineEdit>("image").setText("5 by 5");
        dialog->accept();
        QVERIFY(dialog->isVisible() && window.banners().contains("5 by 5"));

        window.child<QLineEdit>("image").setText("6x1x16x16");
        dialog->accept();
        QVERIFY(window.settle());
        QCOMPARE(window.session().batch(), 6);
        QCOMPARE(window.command(), "arenascope-cli inspect sample:digits --shape image=6x1x16x16");
    }

    void theSizeCapIsAmongTheInputSizes() {
        DrivenWindow window;
        QVERIFY(window.open(kDigits));
        window.click("inputSizes");
        window.child<QLineEdit>("sizeCap").setText("5000");
        window.findChild<InputSizesDialog*>()->accept();
        QVERIFY(window.settle());
        QCOMPARE(window.command(), "arenascope-cli inspect sample:digits --size-cap 5000");
    }

    void sizesThatMxnetDoesNotStoreAreAskedForOnce() {
        const TemporaryFolder folder;
        const QString preferences = pathText(folder.path() / "window.ini");
        const QString model = pathText(sourcePath("tests/app/gui/data/pooling-symbol.json"));
        DrivenWindow first{Preferences(preferences)};
        QVERIFY(first.open(model));
        auto* dialog = first.findChild<InputSizesDialog*>();
        QVERIFY(dialog != nullptr && dialog->isVisible());
        first.child<QLineEdit>("height").setText("30");
        first.child<QLineEdit>("width").setText("40");
        dialog->accept();
        QVERIFY(first.settle());

        DrivenWindow second{Preferences(preferences)};
        QVERIFY(second.open(model));
        QVERIFY(second.findChild<InputSizesDialog*>() == nullptr);
        QVERIFY(second.command().endsWith("--dim height=30 --dim width=40"));
    }

    void closingStopsAllThatIsBusy() {
        auto window = std::make_unique<DrivenWindow>();
        QVERIFY(window->open(kDigits));
        // Left alone, this sweep would outlast the test's time limit.
        window->startSweep("1-500", "10 s");
        QTRY_VERIFY_WITH_TIMEOUT(window->focus().shown()->program().maxBatch == 500, kPatienceMs);
        window->click("samples");
        window->session().open("sample:resnet50");
        QVERIFY(window->close() || window->answer(QMessageBox::Discard));
        QTRY_VERIFY_WITH_TIMEOUT(!window->isVisible(), kPatienceMs);
        QVERIFY(std::ranges::none_of(window->findChildren<Job*>(), &Job::running));
        window.reset();
        QCoreApplication::processEvents();
    }
};

const bool kWindowSuite = addSuite<WindowTest>("window");

} // namespace arenascope::test

#include "window_test.moc"
