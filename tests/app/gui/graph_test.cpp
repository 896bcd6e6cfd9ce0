#include "app/gui/controls/link_table.h"
#include "app/gui/graph/activations_panel.h"
#include "app/gui/graph/layers_panel.h"
#include "app/gui/graph/weight_panel.h"
#include "engine/formats/npy/npy.h"
#include "tests/app/gui/graph_window.h"
#include "tests/widgets/support/suites.h"
#include "widgets/feature_maps.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QXmlStreamReader>

namespace arenascope::test {

namespace {

/// `blocks` residual blocks of four nodes, with names that say nothing of them.
std::string addBlocks(ModelWriter& m, int blocks) {
    std::string x = m.input("x", {"N", 4});
    for (int block = 0; block < blocks; ++block)
        x = m.node("Add",
                   {x, m.node("Tanh", {m.node("Neg", {m.node("MatMul", {x, m.weight({4, 4})})})})});
    return x;
}

QStringList textsIn(const QString& svgFile) {
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(svgFile.toStdString())));
    QStringList texts;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == QLatin1String("text"))
            texts << xml.readElementText();
    return xml.hasError() ? QStringList() : texts;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void searchFindsNodesTensorsAndOperatorsAndWalksThem() {
        ModelWriter m;
        GraphWindow window;
        QVERIFY(window.openWritten(m, {addBlocks(m, 3)}));
        const QAbstractItemModelTester tester(window.child<QTableView>("layers").model());
        QVERIFY(window.goTo("tanh"));
        QCOMPARE(std::ranges::count(window.view().marks().found, true), 3);
        QCOMPARE(window.column("layers", 1), QStringList({"Tanh_2", "Tanh_6", "Tanh_10"}));
        QVERIFY(window.goTo("tanh"));
        QCOMPARE(window.selectedName(), "Tanh_6");
        QCOMPARE(window.child<QLabel>("matches").text(), "2 of 3");

        QVERIFY(window.goTo("constant_2"));
        QCOMPARE(window.selectedName(), "MatMul_8");
        QVERIFY(window.goTo("no such thing"));
        QCOMPARE(window.child<QLabel>("matches").text(), "0 found");
    }

    void tracingLightsWhatFeedsOrFollows() {
        ModelWriter m;
        GraphWindow window;
        QVERIFY(window.openWritten(m, {addBlocks(m, 2)}) && window.goTo("Neg_1"));
        window.child<QComboBox>("trace").setCurrentText("Trace: feeders");
        QCOMPARE(std::ranges::count(window.view().marks().traced, true), 3);
        window.child<QComboBox>("trace").setCurrentText("Trace: followers");
        QCOMPARE(std::ranges::count(window.view().marks().traced, true), 8);
    }

    void aBigGraphOpensFoldedAndUnfoldsToWhatIsAskedFor() {
        ModelWriter m;
        GraphWindow window;
        QVERIFY(window.openWritten(m, {addBlocks(m, 150)}));
        window.click("asWritten");
        QVERIFY(window.rest());
        const auto boxes = [&] { return window.view().scene()->nodes.size(); };
        const std::size_t atFirst = boxes();
        QVERIFY(atFirst < 50 && window.boxesOf(GraphNode::Kind::Folded) >= 10);

        QVERIFY(window.goTo("Neg_401"));
        QCOMPARE(window.selectedBox().title, "Neg");
        QVERIFY(QRectF(window.view().rect()).contains(window.view().nodeRect(401)));
        const std::size_t unfolded = boxes();
        QVERIFY(window.press(Qt::Key_Backspace));
        QCOMPARE(boxes(), unfolded - 3);
        QCOMPARE(window.selectedBox().title, "Block 101");
        QVERIFY(window.text("graphFacts").contains("Parameters: 16\nWork at batch 1: 16 MAC"));
        QVERIFY(!window.child<ArenaMap>("graphArena").highlights().chosen.empty());
        QVERIFY(window.press(Qt::Key_Return));
        QCOMPARE(window.selectedName(), "MatMul_400");

        window.navigator().foldAll(false);
        QVERIFY(window.rest());
        QCOMPARE(boxes(), 602);
    }

    void theSelectionCarriesToTheStepsTheTableAndTheArena() {
        GraphWindow window;
        QVERIFY(window.open("sample:digits") && window.goTo("Relu"));
        const int relu = window.navigator().selectedNode().value();
        QCOMPARE(window.view().marks().notes.at(relu).text, "fused");
        window.child<QLineEdit>("search").clear();

        window.click("optimised");
        QVERIFY(window.rest());
        QCOMPARE(window.selectedBox().title, "FusedConv");
        QVERIFY(window.text("graphFacts").section("Does the work of", 1).contains(": Relu"));
        const GraphScene& steps = *window.view().scene();
        QCOMPARE(steps.nodes.size(), window.session().compiled()->program().steps.size() + 2);
        QCOMPARE(std::ranges::count(steps.reach(0, true), true), std::ssize(steps.nodes));
        window.click("asWritten");
        QVERIFY(window.rest());
        QCOMPARE(window.view().marks().selected, relu);

        auto& table = window.child<QTableView>("layers");
        QCOMPARE(table.currentIndex().row(), relu);
        table.selectRow(0);
        QCOMPARE(window.focus().node(), 0);
        QVERIFY(!window.child<ArenaMap>("graphArena").highlights().chosen.empty());
    }

    void eachColouringHasItsLegend() {
        GraphWindow window;
        QVERIFY(window.open("sample:resnet18") && window.rest());
        const auto colour = [&](const QString& by) {
            window.child<QComboBox>("colours").setCurrentText("Colour: " + by);
            return window.view().legend();
        };
        QCOMPARE(colour("operator").entries.at(0).name, "Layer");
        QCOMPARE(colour("MACs").hottest, "118 MMAC");   // 112 × 112 × 64 × 147
        QCOMPARE(colour("memory").hottest, "3.06 MiB"); // 112 × 112 × 64 floats
        QCOMPARE(colour("back end").entries.at(0).name, "cpu");
        QVERIFY(colour("time").note.contains("Run"));
    }

    void theTableSortsByNumberAndNamesStayTextInIt() {
        ModelWriter m;
        const auto small = m.node("MatMul", {m.input("x", {1, 3}), m.weight({3, 3})});
        const auto large = m.node("MatMul", {small, m.weight({3, 400})});
        m.graph().nodes[0].name = "<b>&x";
        m.graph().nodes[1].name = "=1+1,\"";
        GraphWindow window;
        QVERIFY(window.openWritten(m, {large}));
        window.child<QTableView>("layers").sortByColumn(4, Qt::DescendingOrder);
        QCOMPARE(window.column("layers", 4), QStringList({"1,200", "9"}));

        const auto csv = window.folder.path() / "layers.csv";
        window.findChild<LayersPanel*>()->save(pathText(csv));
        QCOMPARE(readFile(csv), "\uFEFFindex,name,operator,output,parameters,macs,output_bytes\n"
                                "2,\"'=1+1,\"\"\",MatMul,1×400,1200,1200,1600\n"
                                "1,<b>&x,MatMul,1×3,9,9,12\n");
        window.click("copyLayers");
        QVERIFY(QApplication::clipboard()->text().endsWith("1\t<b>&x\tMatMul\t1×3\t9\t9\t12\n"));
    }

    void aWeightShowsItsElementsAndIsSaved() {
        ModelWriter m;
        const Tensor weight = Tensor::vector<float>({0, -1.5F, 2, INFINITY});
        GraphWindow window;
        QVERIFY(window.openWritten(m, {m.node("Mul", {m.input("x", {4}), m.constant(weight)})}));
        QVERIFY(window.goTo("Mul"));
        const QString facts = window.text("weightFacts");
        QVERIFY2(facts.contains("Range: -1.50 … 2.00") && facts.contains("Zeros: 1") &&
                     facts.contains("NaN: none\nInfinite: 1") && facts.contains("0  -1.5  2  inf"),
                 qPrintable(facts));
        const auto file = window.folder.path() / "weight.npy";
        window.findChild<WeightPanel*>()->save(pathText(file));
        QVERIFY(window.rest());
        QCOMPARE(relativeError(readNpy(file).value(), weight), 0);
    }

    void aBodyIsEnteredAndLeft() {
        ModelWriter branch;
        const auto body =
            std::make_shared<const WrittenGraph>(branch.finish({branch.node("Neg", {"x"})})->graph);
        ModelWriter m;
        m.input("x", {2, 5});
        GraphWindow window;
        QVERIFY(window.openWritten(m, {m.node("If", {m.input("flag", {}, DataType::Bool)},
                                              {{"then_branch", body}, {"else_branch", body}})}));
        QCOMPARE(window.view().scene()->edges.size(), 3); // What a branch captures feeds it too.
        QVERIFY(window.goTo("If"));
        window.click("enter:then_branch");
        QVERIFY(window.rest() && window.banners().endsWith("If_0: then_branch"));
        QCOMPARE(window.view().scene()->edges.at(0).label, "2×5");
        QVERIFY(window.goTo("Neg") && window.press(Qt::Key_Backspace));
        QCOMPARE(window.selectedName(), "If_0");
    }

    void activationsComeFromTheUsersImage() {
        GraphWindow window;
        QVERIFY(window.open("sample:digits") && window.goTo("Conv"));
        const auto compiled = window.session().compiled();
        window.graphPage().showDrawer(GraphPage::Drawer::Activations);
        QVERIFY(window.rest());
        const auto& output = window.session().document()->inspection.nodes[0].outputs[0];
        QCOMPARE(std::ssize(window.findChild<FeatureMaps*>()->maps()),
                 (*output.shape)[1]->constant());
        const QString seeded = window.text("activationFacts");

        auto& panel = *window.findChild<ActivationsPanel*>();
        panel.useInput(pathText(sourcePath("resources/samples/digits/7.png")));
        QVERIFY(window.rest());
        const QString onImage = window.text("activationFacts");
        QVERIFY(onImage.contains("Range") && onImage != seeded);
        panel.useInput(pathText(window.folder.write("bad.npy", "nothing")));
        QVERIFY(window.rest() && window.text("verdict").contains("bad.npy"));
        QCOMPARE(window.text("activationFacts"), onImage);
        QCOMPARE(window.session().compiled(), compiled);
    }

    void theFirstNaNIsFoundThoughALaterNodeHidesIt() {
        ModelWriter m;
        const auto root = m.node("Sqrt", {m.node("Neg", {m.input("x", {1, 3})})});
        GraphWindow window;
        QVERIFY(window.openWritten(m, {m.node("IsNaN", {m.node("Abs", {root})})}));
        window.graphPage().showDrawer(GraphPage::Drawer::Activations);
        const auto file = window.folder.path() / "x.npy";
        for (const float last : {-9.0F, 9.0F}) {
            QVERIFY(writeNpy(file, Tensor::of<float>({-1, -4, last}, {1, 3})).has_value());
            window.findChild<ActivationsPanel*>()->useInput(pathText(file));
            QVERIFY(window.rest());
            window.click("firstNaN");
            QVERIFY(window.rest());
            QCOMPARE(window.text("verdict").startsWith("No tensor"), last < 0);
        }
        QCOMPARE(window.selectedName(), "Sqrt_1");
        QVERIFY(window.text("activationFacts").contains("Range: 1.00 … 2.00"));
        QVERIFY(window.text("activationFacts").contains("NaN: 1 "));

        window.findChild<ActivationsPanel*>()->saveSmallestPart(
            pathText(window.folder.path() / "nan.onnx"));
        QVERIFY(window.rest());
        QCOMPARE(openModel(window.folder.path() / "nan.onnx").value()->graph.nodes.size(), 1);
        QCOMPARE(readNpy(window.folder.path() / "nan.Neg_0.npy").value().numberAt(2), -9);
    }

    void twoBackEndsPartAtTheFirstNodeThatDiffers() {
        // The two sigmoids differ in their last bit, which the sine of a huge number magnifies.
        ModelWriter m;
        const auto squashed = m.node("Sigmoid", {m.input("x", {1, 4096})});
        const auto huge = m.node("Mul", {squashed, m.constant(Tensor::scalar(1e7F))});
        const auto wave = m.node("Sin", {huge});
        GraphWindow window;
        QVERIFY(window.openWritten(m, {m.node("Neg", {wave})}));
        window.findChild<ActivationsPanel*>()->findFirstDivergence("cpu-plain");
        QVERIFY(window.rest());
        QCOMPARE(window.selectedName(), "Sin_2");

        QVERIFY(window.open("sample:digits"));
        window.findChild<ActivationsPanel*>()->findFirstDivergence("cpu-plain");
        QVERIFY(window.rest() && window.text("verdict").contains("agree"));
    }

    void aFaultyGraphIsDrawnAndItsProblemsLeadToTheirNodes() {
        ModelWriter m;
        const auto x = m.input("x", {1, 3});
        m.weight({4});
        const auto unknown = m.node("Frobnicate", {x});
        const auto dangling = m.node("Add", {x, "nowhere"});
        m.node("Neg", {x});
        m.graph().nodes.back().outputs = {dangling};
        const auto cyclic = m.node("Abs", {m.node("Add", {x, "Abs_4"})});
        GraphWindow window;
        QVERIFY(window.openWritten(m, {unknown, dangling, cyclic, "unmade"}));
        QCOMPARE(window.boxesOf(GraphNode::Kind::Faulty), 5);
        QCOMPARE(
            std::ranges::count(window.view().scene()->routes, true, &layout::Route::closesCycle),
            1);

        QCOMPARE(window.adviceKinds().last(), "unused_weights");
        QVERIFY(std::ranges::any_of(window.findChildren<QPushButton*>("show:fault"),
                                    [&](QPushButton* show) {
                                        show->click();
                                        return window.selectedName() == "Add_1" &&
                                               window.text("graphFacts").contains("nowhere");
                                    }));
        QVERIFY(window.text("graphFacts").contains("nowhere"));
    }

    void theNodeThatHoldsTheBatchIsAProblem() {
        ModelWriter m;
        GraphWindow window;
        QVERIFY(
            window.openWritten(m, {m.node("Softmax", {m.input("x", {"N", 3})}, {{"axis", 0}})}));
        QCOMPARE(window.adviceKinds(), QStringList{"fixed_batch"});
        window.findChild<QPushButton*>("show:fixed_batch")->click();
        QCOMPARE(window.selectedName(), "Softmax_0");
    }

    void aComparisonMarksWhatDiffersAndABadFileLeavesTheGraph() {
        ModelWriter m;
        const std::string last = addBlocks(m, 2);
        ModelWriter other = m;
        other.graph().weights.at("constant_1") = Constant(randomTensor({4, 4}, 9));
        other.graph().nodes[3].inputs[1] = other.node("Relu", {"Tanh_2"});
        other.graph().nodes[6].inputs[0] = "MatMul_4";
        other.graph().nodes.erase(other.graph().nodes.begin() + 5);
        GraphWindow window;
        QVERIFY(window.openWritten(m, {last}));
        window.navigator().comparer().compareWith(window.save(other, {last}));
        QVERIFY(window.rest() && window.banners().contains("1 added, 1 removed and 1 changed"));
        QCOMPARE(window.column("changes", 1), QStringList({"MatMul_4", "Neg_5", "Relu_8"}));
        QVERIFY(window.command().startsWith("arenascope-cli diff "));
        window.child<QTableView>("changes").selectRow(2);
        QCOMPARE(window.selectedBox().kind, GraphNode::Kind::Added);
        QVERIFY(window.text("graphFacts").contains("Operator: Relu"));

        window.navigator().leave();
        window.navigator().comparer().compareWith(
            pathText(window.folder.write("bad.onnx", "nothing")));
        QVERIFY(window.rest() && window.banners().contains("bad.onnx"));
        QCOMPARE(window.view().scene()->nodes.size(), 10);
    }

    void anExportHasEveryNodeWithItsNameAsText() {
        ModelWriter m;
        const std::string last = addBlocks(m, 150);
        m.graph().nodes[1].name = "<b>&x";
        m.graph().nodes[2].name = "bell\a";
        GraphWindow window;
        QVERIFY(window.openWritten(m, {last}));
        const QString svg = pathText(window.folder.path() / "graph.svg");
        window.graphPage().exportTo(svg);
        QVERIFY(window.rest());
        QCOMPARE(textsIn(svg).count("MatMul"), 150);
        QVERIFY(textsIn(svg).contains("<b>&x") && textsIn(svg).contains("Add_599"));

        window.graphPage().exportTo(svg + "/below.png");
        QVERIFY(window.rest() && window.error().contains("below.png"));
    }
};

const bool kGraphSuite = addSuite<GraphTest>("graph");

} // namespace arenascope::test

#include "graph_test.moc"

#include <QPushButton>
