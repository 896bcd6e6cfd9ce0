#include "app/gui/benchmark/replay_view.h"
#include "tests/app/gui/driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/fact_list.h"
#include "widgets/plot.h"

#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QTest>

namespace arenascope::test {
namespace {

bool openOnMemoryPage(DrivenWindow& window) {
    const bool opened = window.open("sample:digits");
    window.showPage(PageId::Memory);
    return opened && window.settle();
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void aLanguageModelShowsItsCache() {
        DrivenWindow window;
        QVERIFY(openOnMemoryPage(window));
        QVERIFY(!window.child<QLabel>("cacheBytes").isVisible());
        QVERIFY(window.open(sourcePath("tests/references/decoders/torch.onnx").c_str()));
        QTRY_VERIFY_WITH_TIMEOUT(window.child<QLabel>("cacheBytes").isVisible(), kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(window.child<FactList>("holders").text().contains("\n  cache: "),
                                 kPatienceMs);
    }

    void eachNewBatchIsRunAndItsCostShown() {
        DrivenWindow window;
        QVERIFY(openOnMemoryPage(window));
        window.child<QSlider>("batch").setValue(6);
        const auto& times = window.session().times();
        QTRY_VERIFY_WITH_TIMEOUT(times && times->batch == 6, kPatienceMs);

        QCOMPARE(window.child<QLabel>("heapCalls").text(), heapIsTracked() ? "0" : "unknown");
        const QString holders = window.child<FactList>("holders").text();
        QVERIFY2(holders.startsWith("sample:digits: "), qPrintable(holders));
        for (const char* part : {"\n  packed weights: ", "\n  arena: ", "\n  inputs and outputs: "})
            QVERIFY2(holders.contains(part), qPrintable(holders));

        const PlotData& history =
            static_cast<Plot&>(window.child<QWidget>("memoryHistory")).plotData();
        const std::vector<PlotPoint>& engine = history.series.at(1).points;
        QVERIFY(engine.back().y > engine.front().y);
        QVERIFY(engine.back().toolTip.endsWith("batch 6"));
        QVERIFY(history.series.at(0).points.back().y > engine.back().y);
    }

    void theScrubberMovesTheCursorAndFollowsIt() {
        DrivenWindow window;
        QVERIFY(openOnMemoryPage(window));
        auto& scrubber = window.child<QSlider>("scrubber");
        auto& map = window.child<ArenaMap>("memoryArena");
        QTest::keyClick(&map, Qt::Key_End);
        QCOMPARE(scrubber.value(), map.scene()->steps.size() - 1);
        scrubber.setValue(1);
        QCOMPARE(map.step(), 1);
        QVERIFY(window.child<FactList>("alive").text().startsWith("Step 2: "));
    }

    void aTypedLimitNamesTheLargestBatch() {
        DrivenWindow window;
        QVERIFY(openOnMemoryPage(window));
        const auto answerTo = [&](const QString& limit) {
            window.child<QLineEdit>("memoryLimit").setText(limit);
            return window.child<QLabel>("largestBatch").text();
        };
        const Index fits = largestBatchWithin(window.session().compiled()->program(), 512 << 10);
        QVERIFY(fits > 1);
        QCOMPARE(answerTo("512 KiB"), QString("Largest batch in 512 KiB: %L1").arg(fits));
        QCOMPARE(answerTo("10"), "No batch fits in 10 B.");
        QVERIFY(answerTo("plenty").contains("plenty"));
    }

    void aChangingBatchIsPlayedWithEachStrategy() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.showPage(PageId::Benchmark);
        window.click("replayTab");
        const QAbstractItemModel& table = *window.child<QTableView>("strategies").model();
        window.child<QLineEdit>("sequence").setText("3, 1, 8");
        window.click("replay");
        QTRY_VERIFY_WITH_TIMEOUT(!window.findChild<ReplayView*>()->playing(), kPatienceMs);

        QStringList waste;
        for (int row = 0; row < table.rowCount(); ++row) {
            waste << table.index(row, 0).data().toString() + ' ' +
                         table.index(row, 3).data().toString().section(' ', 0, 0);
        }
        QCOMPARE(waste.removeAll("onnxruntime 0"),
                 std::ranges::count(usableBackends(), "onnxruntime"));
        QCOMPARE(waste, (QStringList{"arena 0", "rebind 0", "buckets 5", "padded 60"}));
        QVERIFY(window.banners().contains("is fastest on this sequence"));
        QVERIFY(window.command().contains("--batches 3,1,8 --repeat 5"));
    }
};

const bool kMemorySuite = addSuite<MemoryTest>("memory");

} // namespace arenascope::test

#include "memory_test.moc"
