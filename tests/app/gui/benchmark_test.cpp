#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/benchmark/profile_view.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"
#include "widgets/cards.h"
#include "widgets/histogram.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QXmlStreamReader>

namespace arenascope::test {

class BenchmarkTest : public QObject {
    Q_OBJECT

private slots:
    void aBudgetChangesTheAnswerAndAPointShowsItsSamples() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.child<QComboBox>("against").setCurrentText("Threads");
        window.child<QLineEdit>("values").setText("1;2");
        window.child<QLineEdit>("latencyBudget").setText("100000");
        window.startSweep("3", "0.1 s");
        QVERIFY(window.rests());
        QCOMPARE(window.child<Plot>("latency").plotData().xTitle, "Threads");

        const auto showsGoodNews = [&] {
            return std::ranges::any_of(window.findChildren<Banner*>(), [](const Banner* banner) {
                return banner->isVisible() && banner->property("tone") == "answer";
            });
        };
        const QAbstractItemModel& table = *window.child<QTableView>("points").model();
        QVERIFY(showsGoodNews());
        QVERIFY(table.index(0, 2).data().toString().startsWith("meets: p90 is at most"));
        QVERIFY2(window.banners().contains("Within the budget, batch 3"),
                 qPrintable(window.banners()));
        QVERIFY(window.command().contains("--threads 1,2 --latency-budget 100000ms"));
        window.child<QLineEdit>("latencyBudget").setText("0");
        QVERIFY(window.banners().contains("No setting meets the budget"));
        QVERIFY(!showsGoodNews());
        QVERIFY(table.index(0, 2).data().toString().startsWith("misses: p90 is at least"));
        window.child<QLineEdit>("latencyBudget").setText("soon");
        QVERIFY(window.banners().contains("soon"));

        window.child<QTableView>("points").selectRow(1);
        const auto& counts = window.child<Histogram>("sampleHistogram").counts();
        QCOMPARE(std::reduce(counts.begin(), counts.end()),
                 std::ssize(window.benchmarkPage().points().at(1).samplesMs));
    }

    void resultsAreSavedReopenedAndExportedWithNamesAsText() {
        const TemporaryFolder folder;
        const QString file = pathText(folder.path() / "=<b>&x.json");
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        SweepView& view = window.benchmarkPage().sweepView();
        window.startSweep("1, 2", "0.1 s");
        QVERIFY(window.rests());
        const std::vector<double> samples = window.benchmarkPage().points().at(1).samplesMs;
        view.save(file);
        QVERIFY(window.rests());
        window.click("clear");
        view.overlay(file);
        QVERIFY(window.rests());
        QCOMPARE(view.results().at(1).points.at(1).samplesMs, samples);
        QCOMPARE(window.child<Plot>("latency").plotData().series.at(0).name, "=<b>&x · cpu");

        const auto exported = [&](const std::string& name) {
            view.exportTo(pathText(folder.path() / name));
            return QByteArray::fromStdString(window.rests() ? readFile(folder.path() / name) : "");
        };
        const QByteArray report = exported("report.html");
        QVERIFY(report.contains("<td>=&lt;b&gt;&amp;x") && !report.contains("<b>"));
        QXmlStreamReader drawing(exported("charts.svg"));
        while (!drawing.atEnd())
            drawing.readNext();
        QVERIFY2(!drawing.hasError(), qPrintable(drawing.errorString()));
        QCOMPARE(QImage::fromData(exported("charts.png")).width(), 2520);
        QCOMPARE(exported("table.csv").count('\n'), 3);

        view.overlay(pathText(folder.path() / "table.csv"));
        QVERIFY(window.rests());
        QVERIFY(window.banners().contains("table.csv"));
        QCOMPARE(view.results().size(), 2);
    }

    void unsavedResultsAreNotLostWithoutAQuestion() {
        const TemporaryFolder folder;
        const QString other = pathText(sourcePath("resources/samples/digits.onnx"));
        LiveWindow window;
        QVERIFY(window.open("sample:digits"));
        window.startSweep("1", "0.1 s");
        QVERIFY(window.rests());

        window.click("clear");
        QVERIFY(window.answer(QMessageBox::Cancel));
        QVERIFY(!window.close());
        QVERIFY(window.answer(QMessageBox::Cancel));
        QVERIFY(window.open(other));
        window.closeModel("sample:digits");
        QVERIFY(window.answer(QMessageBox::Save));
        emit window.findChild<QFileDialog*>()->fileSelected(
            pathText(folder.path() / "gone/a.json"));
        window.findChild<QFileDialog*>()->reject();
        QVERIFY(window.rests());
        QCOMPARE(window.modelNames(), QStringList({"sample:digits", "digits.onnx"}));
        QVERIFY(!window.close());
        QVERIFY(window.answer(QMessageBox::Cancel));

        window.closeModel("sample:digits");
        QVERIFY(window.answer(QMessageBox::Save));
        window.nameFile(folder.path() / "results.json");
        QVERIFY(window.rests());
        QCOMPARE(window.modelNames(), QStringList{"digits.onnx"});
        QVERIFY(readFile(folder.path() / "results.json").find("sample:digits") !=
                std::string::npos);
        QVERIFY(window.close());
    }

    void newSizesSetUnsavedResultsAside() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.startSweep("1", "0.1 s");
        QVERIFY(window.rests());
        window.session().setShapes({});
        QVERIFY(window.rests());
        QCOMPARE(window.benchmarkPage().sweepView().results().at(1).points.size(), 1);
        QVERIFY(!window.close());
        QVERIFY(window.answer(QMessageBox::Discard));
        QTRY_VERIFY_WITH_TIMEOUT(!window.isVisible(), kPatienceMs);
    }

    void aProfileFillsTheLayersAndTheRooflineAndSharesTheSelection() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.showPage(PageId::Benchmark);
        window.click("layersTab");
        window.click("profile");
        QVERIFY(window.rests());
        auto& steps = window.child<QTableView>("steps");
        QCOMPARE(steps.model()->rowCount(),
                 std::ssize(window.session().compiled()->program().steps));
        steps.selectRow(0);
        QVERIFY(window.focus().node());

        window.click("rooflineTab");
        QVERIFY(window.banners().contains("the peak is"));
        const std::vector<PlotPoint>& dots =
            window.child<Plot>("roofline").plotData().series.at(1).points;
        const auto& timed =
            window.session().model()->state<ModelProfile>()->report.profiles.at(0).steps;
        const auto msOf = [&](const PlotPoint& dot) { return timed.at(dot.id.value()).ms; };
        QVERIFY(!dots.empty());
        const PlotPoint largest = std::ranges::max(dots, {}, &PlotPoint::radius);
        QCOMPARE(msOf(largest), msOf(std::ranges::max(dots, {}, msOf)));
        QCOMPARE(largest.label.toStdString(), timed.at(*largest.id).name);
    }
};

const bool kBenchmarkSuite = addSuite<BenchmarkTest>("benchmark");

} // namespace arenascope::test

#include "benchmark_test.moc"
