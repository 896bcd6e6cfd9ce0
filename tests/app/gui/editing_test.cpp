#include "app/gui/graph/edits_panel.h"
#include "engine/compile/run_once.h"
#include "tests/app/gui/graph_window.h"
#include "tests/support/small_transformer.h"
#include "tests/widgets/support/suites.h"

#include <QInputDialog>
#include <QPushButton>

namespace arenascope::test {

class EditingTest : public QObject {
    Q_OBJECT

    static QString fileOf(GraphWindow& window, const std::string& name,
                          const SmallTransformer& kind) {
        return pathText(window.folder.write(name, onnx::writeModel(*kind.model()).value()));
    }
    static bool isWhollyLegible(const GraphView& view) {
        return view.zoom() >= 0.75 &&
               std::ranges::all_of(view.scene()->nodes, [&](const GraphNode& box) {
                   return QRectF(view.rect()).contains(view.nodeRect(box.id));
               });
    }
    static bool selectMakerOf(GraphWindow& window, const std::string& tensor) {
        window.navigator().reveal(
            window.navigator().document().connections.sourceOf(tensor).value().from);
        return window.rests();
    }
    static bool rename(GraphWindow& window, int port, const QString& name) {
        window.navigator().reveal(port);
        if (!window.rests() || !window.chooseInGraphMenu("rename"))
            return false;
        QInputDialog* dialog = window.findChildren<QInputDialog*>().back();
        dialog->setTextValue(name);
        dialog->accept();
        QCoreApplication::processEvents();
        return window.rests();
    }

private slots:
    void aLargeModelOpensInAnOverviewThatUnfoldsInPlace() {
        GraphWindow window;
        QVERIFY(window.open(fileOf(window, "m.onnx", {.blocks = 12, .tanhGelus = {4}})) &&
                window.rests());
        QCOMPARE(window.titles().mid(1, 4),
                 QStringList({"MatMul", "Attention", "Feed-forward", "MatMul"}));
        QVERIFY(isWhollyLegible(window.view()));
        const GraphFrame& stack = window.view().scene()->frames.at(0);
        QVERIFY(stack.title == "Block × 12" && stack.remark.startsWith("Block 4 differs"));

        const int attention = window.view().scene()->nodes[2].id;
        const double top = window.view().nodeRect(attention).top();
        QTest::mouseDClick(&window.view(), Qt::LeftButton, {},
                           window.view().nodeRect(attention).center().toPoint());
        QVERIFY(window.rests());
        QCOMPARE(window.selectedBox().title, "LayerNormalization");
        QVERIFY(std::abs(window.view().nodeRect(window.selectedBox().id).top() - top) <= 1);
        QCOMPARE(window.view().scene()->frames.at(2).title, "Attention");
        QVERIFY(!window.titles().contains("Shape"));

        const auto& nodes = window.navigator().document().model().graph.nodes;
        // What the overview hides is shown as written.
        QVERIFY(selectMakerOf(window, std::ranges::find(nodes, "Shape", &WrittenNode::op)->name));
        QCOMPARE(window.selectedBox().title, "Shape");
    }

    void theCorpusOpensLegibly() {
        if (!exists(corpusPath("onnx")))
            QSKIP("there is no corpus");
        GraphWindow window;
        for (const auto& entry : std::filesystem::directory_iterator(corpusPath("onnx"))) {
            QVERIFY(window.open(pathText(entry.path())) && window.rests());
            window.click("overview");
            QVERIFY2(window.rests() && isWhollyLegible(window.view()), entry.path().c_str());
        }
    }

    void adviceIsFollowedByItsButtonAndUndone() {
        GraphWindow window;
        QVERIFY(window.open(fileOf(window, "m.onnx", {.opset = 14})) && window.rests());
        const QStringList atFirst = window.adviceKinds();
        for (const char* kind : {"decomposed_layer_norm", "fixed_batch"}) {
            QVERIFY(window.adviceKinds().contains(kind));
            window.findChild<AdviceList*>()
                ->widget()
                ->findChild<QPushButton*>(QString("mend:") + kind)
                ->click();
            QVERIFY(window.rests());
        }
        QCOMPARE(window.adviceKinds(), QStringList{"float_only"});
        QCOMPARE(window.modelNames(), QStringList({"m.onnx", "m.onnx (edit 2)"}));
        QVERIFY(window.session().model()->hasUnsavedResults());
        window.startSweep("3", "0.1 s");
        QVERIFY(window.rests() && window.benchmarkPage().points().at(0).memoryBytes);

        window.session().undoEdit();
        window.session().undoEdit();
        QVERIFY(window.rests());
        QCOMPARE(window.adviceKinds(), atFirst);
        QCOMPARE(window.modelNames(),
                 QStringList({"m.onnx", "m.onnx (edit 2)"})); // It has a sweep.
    }

    void anEditThatWouldBreakTheGraphIsRefused() {
        GraphWindow window;
        QVERIFY(window.open("sample:digits") && window.goTo("Conv"));
        QVERIFY(window.chooseInGraphMenu("removeNode"));
        QVERIFY2(window.error().contains("cannot be removed"), qPrintable(window.error()));
        QCOMPARE(window.modelNames().size(), 1);
    }

    void aDetectorLosesItsPostProcessingAndIsSaved() {
        const std::filesystem::path source = corpusPath("onnx/ultraface-rfb-320.onnx");
        if (!exists(source))
            QSKIP("there is no corpus");
        GraphWindow window;
        QVERIFY(window.open(pathText(source)) && window.rests());
        QVERIFY(selectMakerOf(window, "460") && window.chooseInGraphMenu("endBranch"));
        window.navigator().pick(std::nullopt);
        QVERIFY(window.chooseInGraphMenu("openBatch"));
        QVERIFY(rename(window, window.navigator().document().connections.firstInput(), "image"));
        QVERIFY(
            rename(window, window.navigator().document().connections.firstOutput() + 1, "offsets"));
        const std::filesystem::path file = window.folder.path() / "cut.onnx";
        window.graphPage().edits().saveAsOnnx(pathText(file));
        QVERIFY2(window.rests() && window.error().isEmpty(), qPrintable(window.error()));
        QVERIFY(!window.session().model()->hasUnsavedResults());

        const auto saved = openModel(file).value();
        QVERIFY(saved->opsets == window.session().model()->original()->opsets);
        QCOMPARE(saved->graph.outputs.at(1).name, "offsets");
        const auto outputs =
            runOnce(saved, {{"image", randomTensor({3, 3, 240, 320})}}, {.backend = "onnxruntime"});
        QVERIFY(outputs && outputs->at(1).shape == (Shape{3, 4420, 4}));
    }

    void aComparisonStartsWithItsCausesAndCanBeSwapped() {
        GraphWindow window;
        QVERIFY(window.open(fileOf(window, "old.onnx", {.blocks = 12})) && window.rests());
        window.navigator().comparer().compareWith(
            fileOf(window, "new.onnx", {.blocks = 12, .opset = 14, .tanhGelus = {4, 7, 9}}));
        QVERIFY(window.rests() && window.navigator().drawing().isOverview());
        const QString facts = window.text("graphFacts");
        QVERIFY2(facts.contains("25 LayerNormalization became 9 nodes each") &&
                     facts.contains("3 Gelu (Erf) became Gelu (Tanh)") && facts.contains("Block "),
                 qPrintable(facts));
        QVERIFY(window.view().legend().note.contains("new.onnx"));

        window.click("swap");
        QVERIFY(window.rests());
        QVERIFY(window.text("graphFacts").startsWith("new.onnx → old.onnx"));
        window.click("asWritten");
        QVERIFY(window.rests() && window.boxesOf(GraphNode::Kind::Added) > 0);
    }
};

const bool kEditingSuite = addSuite<EditingTest>("editing");

} // namespace arenascope::test

#include "editing_test.moc"
