#include "tests/app/gui/driver.h"
#include "tests/support/files.h"
#include "tests/support/outside_additions.h"
#include "tests/widgets/support/suites.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QTest>

namespace arenascope::test {

class AdditionsTest : public QObject {
    Q_OBJECT

private slots:
    void aBackEndAndAFormatFromOutsideAreOfferedAndRun() {
        const OutsideAdditions additions;
        const TemporaryFolder folder;
        const QString file = pathText(folder.write("net.chain", std::string(kChainFile)));
        DrivenWindow window;

        for (QAction* action : window.findChildren<QAction*>())
            if (action->text() == "&Open…")
                action->trigger();
        auto* dialog = window.findChild<QFileDialog*>();
        QVERIFY(dialog != nullptr);
        QCOMPARE(dialog->nameFilters().at(1),
                 "Models (*.onnx *-symbol.json *.params *.safetensors *.tflite *.chain)");
        QVERIFY(dialog->nameFilters().contains("Chain models (*.chain)"));
        dialog->reject();
        QVERIFY(window.open(file));

        auto& menu = window.child<QComboBox>("backend");
        QTRY_VERIFY_WITH_TIMEOUT(menu.findText("abacus") >= 0, kPatienceMs);
        QTest::keyClick(&menu, Qt::Key_End);
        QVERIFY(window.settle());
        QCOMPARE(menu.toolTip().contains("It is slow."), true);
        QVERIFY(window.session().compiled()->program().steps.front().kernel == "beads");
    }
};

const bool kAdditionsSuite = addSuite<AdditionsTest>("additions");

} // namespace arenascope::test

#include "additions_test.moc"
