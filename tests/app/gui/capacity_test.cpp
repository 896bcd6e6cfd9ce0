#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/benchmark/capacity_view.h"
#include "tests/app/gui/driver.h"
#include "tests/support/ssh_server.h"
#include "tests/widgets/support/suites.h"
#include "widgets/stage_bars.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace arenascope::test {
namespace {

/// A load that takes under a second to judge.
void playLightLoad(DrivenWindow& window) {
    window.session().machine().setThreads(1);
    window.settle();
    window.showPage(PageId::Benchmark);
    window.click("capacityTab");
    window.child<QLineEdit>("streams").setText("2");
    window.child<QLineEdit>("frameRate").setText("40");
    window.child<QLineEdit>("capacityBudget").setText("5000");
    window.child<QComboBox>("capacityBudgetPercentile").setCurrentText("p90 (ms)");
    window.click("playLoad");
}

bool chooseMachine(DrivenWindow& window, const QString& name) {
    auto& menu = window.child<QComboBox>("machine");
    emit menu.activated(menu.findText(name));
    return window.rests() && menu.currentText() == name;
}

} // namespace

class CapacityTest : public QObject {
    Q_OBJECT

    const QString digits_ = pathText(sourcePath("resources/samples/digits.onnx"));

private slots:
    void aLoadIsPlayedOnAFolderAndExported() {
        const TemporaryFolder folder;
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        auto& view = *window.findChild<CapacityView*>();
        view.useSource(pathText(sourcePath("resources/samples/digits")));
        playLightLoad(window);
        QVERIFY(window.rests());
        QVERIFY2(window.banners().contains("It fits, with 1 worker of 1 thread"),
                 qPrintable(window.banners()));
        QVERIFY(window.command().contains(
            "capacity sample:digits --streams 2 --fps 40 --latency-budget 5000ms --percentile 90"));
        QCOMPARE(window.child<QTableView>("capacitySettings").model()->rowCount(), 2);
        QCOMPARE(window.child<StageBars>("capacityStages").stages().size(), 5);
        const PlotData& plot = window.child<Plot>("capacityPlot").plotData();
        QCOMPARE(plot.marker.value().value, 2);
        QCOMPARE(plot.series.at(1).points.size(), view.report()->best()->runs.size());

        QVERIFY(window.session().model()->hasUnsavedResults());
        view.save(pathText(folder.path() / "capacity.json"));
        QVERIFY(window.rests());
        QCOMPARE(Json::parse(readFile(folder.path() / "capacity.json"))["fits"].dump(), "true");
        QVERIFY(!window.session().model()->hasUnsavedResults());

        window.child<QLineEdit>("frameRate").setText("fast");
        window.click("playLoad");
        QVERIFY(window.banners().contains("'fast' is not a number"));
    }

    void againstSurvivesOpeningAModelAndOffersTheOthers() {
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        window.child<QComboBox>("against").setCurrentText("Threads");
        window.child<QLineEdit>("values").setText("1, 7");
        QVERIFY(window.open(digits_));
        QCOMPARE(window.child<QComboBox>("against").currentText(), "Threads");
        QCOMPARE(window.child<QLineEdit>("values").text(), "1, 7");

        window.child<QComboBox>("against").setCurrentText("Other models");
        window.child<QLineEdit>("latencyBudget").setText("5000");
        window.child<QComboBox>("latencyBudgetPercentile").setCurrentText("p99 (ms)");
        window.startSweep("1", "0.1 s");
        QVERIFY(window.rests());
        const PlotData& plot = window.child<Plot>("latency").plotData();
        QCOMPARE(plot.series.at(0).name, "digits.onnx · cpu");
        QCOMPARE(plot.series.at(1).name, "sample:digits · cpu");
        QVERIFY2(window.banners().contains("p99 is at most"), qPrintable(window.banners()));
    }

    void anotherMachineSweepsProfilesAndPlaysBesideThisOne() {
        if (!SshServer::isAvailable())
            QSKIP("./dev test provides an sshd");
        const SshServer server;
        DrivenWindow window;
        QVERIFY(window.open(digits_));
        window.startSweep("1, 2", "0.1 s");
        QVERIFY(window.rests());

        QVERIFY(!chooseMachine(window, "locked"));
        QVERIFY2(window.error().contains("refused your key"), qPrintable(window.error()));
        QVERIFY(chooseMachine(window, "box"));
        QVERIFY(window.command().endsWith("--on box"));
        window.startSweep("1, 2", "0.1 s");
        QVERIFY(window.rests());
        const PlotData& plot = window.child<Plot>("latency").plotData();
        QCOMPARE(plot.series.at(0).name, "box · cpu");
        QCOMPARE(plot.series.at(1).name, "This machine · cpu");

        window.click("layersTab");
        window.click("profile");
        QVERIFY(window.rests());
        QVERIFY(window.currentPage().status().startsWith("box"));
        window.child<QTableView>("steps").selectRow(0);
        QVERIFY(window.focus().node());

        playLightLoad(window);
        QVERIFY(window.rests());
        QVERIFY2(window.banners().contains("It fits"), qPrintable(window.banners()));
        QVERIFY(window.currentPage().status().startsWith("box"));
        QCOMPARE(server.cachedFiles().size(), 1);
        QVERIFY(chooseMachine(window, "This machine"));
        playLightLoad(window);
        QVERIFY(window.rests());
        const PlotData& loads = window.child<Plot>("capacityPlot").plotData();
        QCOMPARE(loads.series.at(0).name, "This machine · cpu");
        QCOMPARE(loads.series.at(2).name, "box · cpu");
        QVERIFY(chooseMachine(window, "box"));

        window.click("sweepTab");
        window.startSweep("1-200", "0.5 s");
        QTRY_VERIFY_WITH_TIMEOUT(window.benchmarkPage().points().size() > 2, kPatienceMs);
        server.cutConnection();
        QVERIFY(window.rests());
        QVERIFY2(window.banners().contains("connection to box was lost"),
                 qPrintable(window.banners()));
        QVERIFY(window.benchmarkPage().points().size() > 2);
        QTRY_VERIFY_WITH_TIMEOUT(server.servingProcesses().empty(), kPatienceMs);
    }

    void theMenusShowWhatTheOtherMachineHas() {
        if (!SshServer::isAvailable())
            QSKIP("./dev test provides an sshd");
        const SshServer server;
        server.setVariable("ARENASCOPE_ONNXRUNTIME", "/nowhere");
        DrivenWindow window;
        QVERIFY(window.open("sample:digits"));
        auto& machines = window.child<QComboBox>("machine");
        emit machines.activated(machines.count() - 1);
        auto* dialog = window.findChild<QInputDialog*>();
        dialog->setTextValue(" tester@box ");
        dialog->accept();
        QVERIFY(window.rests());
        QCOMPARE(machines.currentText(), "tester@box");
        const auto& backends = window.child<QComboBox>("backend");
        const QModelIndex item = backends.model()->index(backends.findText("onnxruntime"), 0);
        QVERIFY(!item.flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(item.data(Qt::AccessibleDescriptionRole).toString().contains("/nowhere"));
        QVERIFY(chooseMachine(window, "This machine"));
    }

    void theCommandLineIsCopiedOnlyOnceTheUserAgrees() {
        if (!SshServer::isAvailable())
            QSKIP("./dev test provides an sshd");
        const SshServer server;
        DrivenWindow window;
        MachineChoice& machine = window.session().machine();
        const auto answers = [&](QMessageBox::StandardButton button) {
            machine.choose("fresh", {});
            return window.rests() && window.answer(button) && window.rests();
        };
        QVERIFY(!answers(QMessageBox::Yes) && window.error().contains("pipx install"));
        machine.installation = server.makeInstallation();
        QVERIFY(answers(QMessageBox::No) && !machine.isRemote());
        QVERIFY(!exists(server.home() / "fresh-home"));
        QVERIFY(answers(QMessageBox::Yes));
        QCOMPARE(window.error(), "");
        QCOMPARE(window.child<QComboBox>("machine").currentText(), "fresh");
    }
};

const bool kCapacitySuite = addSuite<CapacityTest>("capacity");

} // namespace arenascope::test

#include "capacity_test.moc"
