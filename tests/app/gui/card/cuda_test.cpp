#include "app/gui/backend_menu.h"
#include "app/gui/graph/graph_facts.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/launch.h"
#include "engine/backends/cuda/cards.h"
#include "engine/formats/onnx/writer.h"
#include "tests/app/gui/driver.h"
#include "tests/gpu/stand_in/stand_in.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "tests/widgets/support/suites.h"
#include "widgets/text.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace arenascope::test {
namespace {

QModelIndex menuItem(const DrivenWindow& window, const QString& backend) {
    const auto& menu = window.child<BackendMenu>("backend");
    return menu.model()->index(menu.findText(backend), 0);
}

QString menuNote(const DrivenWindow& window, const QString& backend) {
    return menuItem(window, backend).data(BackendMenu::kNoteRole).toString();
}

bool openOnCuda(DrivenWindow& window, const QString& source) {
    window.session().setBackend("cuda");
    return window.open(source) && window.session().compiled();
}

bool sweepToTheEnd(DrivenWindow& window) {
    window.startSweep("1, 2", "0.1 s");
    return QTest::qWaitFor([&] { return !window.session().measuring(); }, kPatienceMs);
}

QStringList columnOf(const QAbstractItemModel& table, const QString& title) {
    QStringList cells;
    for (int column = 0; column < table.columnCount(); ++column)
        if (table.headerData(column, Qt::Horizontal) == title)
            for (int row = 0; row < table.rowCount(); ++row)
                cells << table.index(row, column).data().toString();
    return cells;
}

/// The card has no CumSum.
std::string splitModel() {
    ModelWriter m;
    const std::string first = m.node("Sigmoid", {m.input("x", {"N", 8})});
    const std::string sums = m.node("CumSum", {first, m.constant(Tensor::scalar(Index{1}))});
    return onnx::writeModel(*m.finish({m.node("Tanh", {sums})})).value();
}

QString modelFacts(DrivenWindow& window) {
    const auto [overview, details] =
        GraphFacts(window.session(), window.graphPage().navigator()).ofSelection();
    QString text;
    for (const Facts& facts : {overview, details})
        for (const Fact& fact : facts)
            text += fact.name + '=' + fact.value + '\n';
    return text;
}

} // namespace

class CudaTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        stand_in::reset();
        cuda::replaceDriver(arenascopeCuda3());
    }
    void cleanup() { QCOMPARE(stand_in::takeViolations(), std::vector<std::string>()); }

    void theMenuGivesTheReasonAndTheCaveat() {
        stand_in::reset({.driver = 0});
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        QVERIFY(!menuItem(window, "cuda").flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(menuNote(window, "cuda").contains("no NVIDIA driver"));
        QVERIFY(versionText().contains("Not usable: cuda: no NVIDIA driver"));
        QVERIFY(menuNote(window, "tensorrt").contains("not yet run on hardware"));
        QCOMPARE(menuNote(window, "cpu"), "");
    }

    void theMemoryPageShowsEitherArenaAndWhatIsFree() {
        DrivenWindow window;
        QVERIFY(openOnCuda(window, "sample:digits"));
        window.showPage(PageId::Memory);
        QVERIFY(window.settle());
        const Program& program = window.session().compiled()->program();
        const auto& map = window.child<ArenaMap>("memoryArena");
        QVERIFY(program.deviceArena.arenaBytes > 0);
        QCOMPARE(map.scene()->bytes, program.deviceArena.arenaBytes);
        const auto free =
            static_cast<double>(stand_in::Machine().cardBytes - stand_in::bytesOnCard());
        QTRY_COMPARE(window.child<QLabel>("cardFree").text(), Units::bytes(free));

        window.focus().selectBuffer(0);
        window.child<QComboBox>("whichArena").setCurrentIndex(1);
        QCOMPARE(map.scene()->bytes, program.arena.arenaBytes);
        QCOMPARE(window.child<QLabel>("arenaBytes").text(), "0 B");

        window.session().setBackend("cpu");
        QVERIFY(window.settle());
        QVERIFY(!window.child<QLabel>("cardFree").isVisible());
    }

    void theGraphPageShowsPartitionsCopiesAndTimes() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(openOnCuda(window, pathText(folder.write("split.onnx", splitModel()))));
        QVERIFY2(modelFacts(window).contains(
                     QRegularExpression("1, on cuda=.*\n2, on cpu=.*\n3, on cuda=")),
                 qPrintable(modelFacts(window)));
        QVERIFY(modelFacts(window).contains("Copies to the card=2\nCopies to the host=2"));
        QCOMPARE(window.child<QComboBox>("colours").currentText(), "Colour: back end");

        window.click("optimised");
        const Navigator& navigator = window.graphPage().navigator();
        QTRY_VERIFY(navigator.drawing().compiled);
        QStringList titles;
        for (const GraphNode& box : navigator.drawing().scene->nodes)
            titles << box.title;
        QCOMPARE(titles.count("Copy to the card"), 2);
        QCOMPARE(titles.count("Copy to the host"), 2);

        window.click("run");
        QVERIFY(window.settle());
        QVERIFY(modelFacts(window).contains(
            QRegularExpression("Upload=.*s\nCompute=.*s\nDownload=.*s\n")));
    }

    void anOptionFromTheCommandLineReachesTheResultsAndTheCommand() {
        DrivenWindow window;
        Launch::parse(
            {"arenascope", "sample:digits", "--backend=cuda", "--backend-option=precision=fp16"})
            .value()
            .applyTo(window);
        QVERIFY(window.settle());
        QAbstractItemModel& table = *window.child<QTableView>("points").model();
        const QAbstractItemModelTester tester(&table);
        QVERIFY(sweepToTheEnd(window));
        QVERIFY(columnOf(table, "Setting").value(0).startsWith("cuda fp16"));
        QCOMPARE(columnOf(table, "Outputs"), (QStringList{"agree", "agree"}));
        for (const char* title : {"Upload (ms)", "Compute (ms)", "Download (ms)"})
            QVERIFY2(columnOf(table, title).value(1).toDouble() > 0, title);
        QVERIFY(window.command().contains("--backend-option precision=fp16"));
    }

    void aSpoiledContextLeavesTheCpuAndTheResults() {
        DrivenWindow window;
        QVERIFY(openOnCuda(window, "sample:digits"));
        QVERIFY(sweepToTheEnd(window));
        const QAbstractItemModel& table = *window.child<QTableView>("points").model();
        const QStringList measured = columnOf(table, "Median (ms)");
        QCOMPARE(measured.size(), 2);

        stand_in::failCall("cudaLaunchKernel", stand_in::Fault::IllegalAddress);
        window.click("run");
        QVERIFY(window.settle());
        QVERIFY2(window.banners().contains("illegal"), qPrintable(window.banners()));
        QTRY_VERIFY(menuNote(window, "cuda").contains("until the program is restarted"));

        window.session().setBackend("cpu");
        QVERIFY(window.settle());
        window.child<QComboBox>("against").setCurrentText("Back ends");
        QVERIFY(!window.child<QLineEdit>("values").text().contains("cuda"));
        window.child<QLineEdit>("values").setText("cpu, cuda");
        QVERIFY(sweepToTheEnd(window));
        QCOMPARE(columnOf(table, "Outputs"), QStringList(4, "agree"));
        QCOMPARE(columnOf(table, "Median (ms)").mid(2), measured);
    }
};

const bool kCudaSuite = addSuite<CudaTest>("cuda");

} // namespace arenascope::test

#include "cuda_test.moc"
