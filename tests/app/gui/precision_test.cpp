#include "app/gui/backend_menu.h"
#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/graph/graph_page.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/formats/onnx/writer.h"
#include "tests/app/gui/driver.h"
#include "tests/support/files.h"
#include "tests/support/quantized_model.h"
#include "tests/widgets/support/suites.h"
#include "widgets/arena_map.h"
#include "widgets/graph_view.h"
#include "widgets/plot.h"

#include <QLineEdit>
#include <QTest>

namespace arenascope::test {

class PrecisionTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { simd::restrictIsa(std::nullopt); }

    void theGraphTheArenaAndTheRooflineShowEachPrecision() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(window.open(pathText(
            folder.write("int8.onnx", onnx::writeModel(*partlyQuantizedModel()).value()))));
        QTRY_VERIFY_WITH_TIMEOUT(window.graphPage().filled(), kPatienceMs);
        window.child<QComboBox>("colours").setCurrentText("Colour: precision");
        const auto& entries = window.graphPage().view().legend().entries;
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].name, "fp32");
        QCOMPARE(entries[1].name, "int8");

        const ArenaScene& arena = *window.child<ArenaMap>("graphArena").scene();
        QVERIFY(!arena.steps.filter("· int8").empty());
        QVERIFY(std::ranges::count(arena.blocks, QString("uint8"), &ArenaBlock::elements) > 0);

        window.showPage(PageId::Benchmark);
        window.click("layersTab");
        window.click("profile");
        QVERIFY(window.rests());
        window.click("rooflineTab");
        const auto& series = window.child<Plot>("roofline").plotData().series;
        QCOMPARE(series.size(), 4);
        QCOMPARE(series[0].name, "fp32 peak");
        QCOMPARE(series[1].points.size(), 1);
        QCOMPARE(series[2].name, "int8 peak");
        QCOMPARE(series[3].points.size(), 2);
    }

    void theMenuEntersBf16AndLeavesIt() {
        simd::restrictIsa(simd::Isa::Portable);
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.showPage(PageId::Benchmark);
        auto& menu = window.child<QComboBox>("backend");
        const auto precisionAfter = [&](Qt::Key key) {
            QTest::keyClick(&menu, key);
            return window.settle() ? window.session().compiled()->program().precision
                                   : Precision::Tf32;
        };
        QVERIFY(precisionAfter(Qt::Key_Down) == Precision::BFloat16);
        QCOMPARE(menu.currentText(), "cpu bf16");
        QVERIFY(window.command().contains("--backend 'cpu bf16'"));
        QVERIFY(!precisionAfter(Qt::Key_Down));
        QCOMPARE(menu.currentText(), "cpu-plain");
        QVERIFY(!window.command().contains("bf16"));
    }

    void oneSweepComparesFloat32WithBf16WhicheverIsChosen() {
        simd::restrictIsa(simd::Isa::Portable);
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        QTest::keyClick(&window.child<QComboBox>("backend"), Qt::Key_Down);
        QVERIFY(window.settle());
        window.child<QComboBox>("against").setCurrentText("Back ends");
        auto& values = window.child<QLineEdit>("values");
        QVERIFY2(values.text().startsWith("cpu, cpu bf16, "), qPrintable(values.text()));
        values.setText("cpu, cpu bf16");
        window.startSweep("1", "0.1 s");
        QVERIFY(window.rests());
        const auto& points = window.benchmarkPage().points();
        QVERIFY(points.at(0).sound() && !points.at(0).setting.precision);
        QVERIFY(points.at(1).sound() && points.at(1).setting.precision == Precision::BFloat16);
        QVERIFY2(window.banners().contains("Another back end's best"),
                 qPrintable(window.banners()));
    }

    void theMenuSaysWhyAProcessorHasNoBf16() {
        simd::restrictIsa(simd::Isa::Avx2);
        if (simd::activeIsa() != simd::Isa::Avx2)
            QSKIP("this processor has no AVX2");
        const DrivenWindow window;
        const auto& menu = window.child<QComboBox>("backend");
        const QModelIndex item = menu.model()->index(menu.findText("cpu bf16"), 0);
        QVERIFY(!item.flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(item.data(BackendMenu::kNoteRole).toString().contains("needs AVX-512 BF16"));
    }
};

const bool kPrecisionSuite = addSuite<PrecisionTest>("precision");

} // namespace arenascope::test

#include "precision_test.moc"
