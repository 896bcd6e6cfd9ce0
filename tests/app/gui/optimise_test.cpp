#include "app/gui/graph/graph_page.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/projects/project_keeper.h"
#include "engine/jobs/project/report.h"
#include "engine/vision/recipes/recipe_json.h"
#include "tests/app/gui/live_driver.h"
#include "tests/support/wide_classifier.h"
#include "tests/widgets/support/suites.h"
#include "widgets/bubble_plot.h"
#include "widgets/graph_view.h"

#include <QAbstractItemModelTester>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>
#include <QTest>

namespace arenascope::test {

class OptimiseTest : public QObject {
    Q_OBJECT

    QStringList models() const {
        const QAbstractItemModel& table = *window_->child<QTableView>("scoreboard").model();
        QStringList names;
        for (int row = 0; row < table.rowCount(); ++row)
            names << table.index(row, 0).data().toString();
        names.removeAll("bf16"); // Only some processors have it.
        return names;
    }

    static QStringList commandsIn(const std::filesystem::path& report) {
        QStringList commands;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("<code>arenascope-cli (.*)</code>")
                 .globalMatch(qt(readFile(report))))
            commands << match.captured(1);
        return commands;
    }

    bool makeFaster() {
        window_->optimisePage().useData(pathText(photos_));
        window_->click("makeFaster");
        return window_->rests();
    }

    std::optional<TemporaryFolder> folder_;
    std::filesystem::path photos_;
    std::optional<LiveWindow> window_;

private slots:
    void init() {
        photos_ = writeNoisePhotos(folder_.emplace(), 24);
        window_.emplace();
        QAbstractItemModel* table = window_->child<QTableView>("scoreboard").model();
        new QAbstractItemModelTester(table, table);
        window_->session().setThreads(1);
        QVERIFY(window_->open(pathText(writeWideClassifier(*folder_))));
        window_->showPage(PageId::Optimise);
        window_->child<QDoubleSpinBox>("maxDrop").setValue(50);
    }

    void cleanup() {
        window_.reset();
        folder_.reset();
    }

    void itGoesFromAFolderToASavedFile() {
        window_->click("makeFaster");
        window_->nameFile(photos_);
        QVERIFY(window_->rests());
        QVERIFY2(window_->banners().contains("The new model (all int8) is"),
                 qPrintable(window_->banners()));
        QCOMPARE(models(), QStringList({"original", "✓ all int8"}));
        QVERIFY(window_->child<BubblePlot>("tradeOff").plotData().bubbles.size() >= 2);
        QCOMPARE(window_->child<QListWidget>("layerCosts").count(), 2);
        QCOMPARE(window_->modelNames(), QStringList({"wide.onnx", "wide-int8.onnx"}));
        QVERIFY(window_->command().startsWith("arenascope-cli quantize "));

        QVERIFY(!window_->close() && window_->answer(QMessageBox::Cancel));
        window_->click("saveQuantized");
        window_->nameFile(folder_->path() / "small.onnx");
        QVERIFY(window_->rests());
        const auto saved = openModel(folder_->path() / "small.onnx").value();
        QVERIFY(std::ranges::count(saved->graph.nodes, "QuantizeLinear", &WrittenNode::op) == 2);

        window_->switchTo("wide-int8.onnx");
        QVERIFY(window_->settle());
        QVERIFY(std::ranges::count(window_->session().compiled()->program().steps, Precision::Int8,
                                   &StepSummary::precision) >= 2);
        QVERIFY(window_->close());
    }

    void aReportRepeatsEachRunAsItWasMade() {
        QVERIFY(makeFaster());
        window_->switchTo("wide-int8.onnx");
        QVERIFY(window_->settle());
        window_->startSweep("1", "0.05 s");
        QVERIFY(window_->rests());
        window_->switchTo("wide.onnx");
        QVERIFY(window_->settle());
        window_->showPage(PageId::Optimise);
        auto& layers = window_->child<QListWidget>("layerCosts");
        layers.findItems("Gemm_3", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
        QVERIFY(makeFaster());
        auto& menu = window_->child<QMenu>("modelsToAdd");
        emit menu.aboutToShow();
        menu.actions().front()->trigger();
        QVERIFY(window_->rests());
        window_->session().setThreads(2);
        QVERIFY(window_->settle());

        const std::filesystem::path project = folder_->path() / "study.arenascope";
        const auto commandsOfTheWindow = [&] {
            window_->project().writeReport(pathText(folder_->path() / "shown.html"));
            return window_->rests() ? commandsIn(folder_->path() / "shown.html") : QStringList();
        };
        const QStringList commands = commandsOfTheWindow();
        const QRegularExpression expected(
            "^quantize \\S+ \\S+ wide-int8.onnx .*--threads 1.*\n"
            "quantize \\S+ \\S+ wide-int8-2.onnx .*--keep-float Gemm_3.*\n"
            "evaluate .* wide-int8.onnx.*\n"
            "sweep wide-int8.onnx.*$");
        QVERIFY2(commands.join('\n').contains(expected), qPrintable(commands.join('\n')));

        window_->project().save(pathText(project));
        QVERIFY(window_->rests() &&
                perform(ReportRequest{{project}, folder_->path() / "saved.html"}));
        QCOMPARE(commandsIn(folder_->path() / "saved.html"), commands);
        window_.emplace();
        window_->drop(pathText(project));
        QVERIFY(window_->rests());
        QCOMPARE(commandsOfTheWindow(), commands);
        window_->showPage(PageId::Optimise);
        QVERIFY(window_->command().contains("--keep-float Gemm_3"));
    }

    void cancellingMidwayLeavesTheEarlierAnswer() {
        window_->optimisePage().useData(pathText(photos_));
        window_->click("score");
        QVERIFY(window_->rests());
        const QString answer = window_->banners();
        QVERIFY2(answer.contains("in top-1 on 24 photos"), qPrintable(answer));

        auto& layers = window_->child<QListWidget>("layerCosts");
        connect(
            layers.model(), &QAbstractItemModel::rowsInserted, this,
            [this] { window_->click("makeFaster"); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        QVERIFY(makeFaster());
        QCOMPARE(window_->banners(), answer);
        QCOMPARE(window_->modelNames(), QStringList{"wide.onnx"});
        QCOMPARE(layers.count(), 0);
        QVERIFY(!window_->child<QPushButton>("saveQuantized").isEnabled());
    }

    void aLayerIsKeptInFloatFromTheGraph() {
        QVERIFY(makeFaster());
        window_->click("showOnGraph");
        GraphPage& graph = window_->graphPage();
        graph.navigator().revealInModel(3);
        QVERIFY(window_->rests());
        QVERIFY(graph.view().marks().notes.at(3).text.endsWith('%'));
        window_->click("keepInFloat");
        QVERIFY(graph.view().marks().notes.at(3).text.endsWith("float"));

        window_->showPage(PageId::Optimise);
        QVERIFY(window_->command().contains("--keep-float Gemm_3"));
        QVERIFY(makeFaster());
        QCOMPARE(models(), QStringList({"original", "✓ int8, 1 in float"}));
    }

    void aModelOfTheWorkspaceJoinsTheChart() {
        QVERIFY(window_->open(
            pathText(folder_->write("copy.onnx", readFile(folder_->path() / "wide.onnx")))));
        QVERIFY(makeFaster());
        auto& menu = window_->child<QMenu>("modelsToAdd");
        emit menu.aboutToShow();
        menu.actions().front()->trigger();
        QVERIFY(window_->rests());
        QCOMPARE(models(), QStringList({"original", "✓ all int8", "wide.onnx"}));
        const std::vector<Bubble>& bubbles =
            window_->child<BubblePlot>("tradeOff").plotData().bubbles;
        QCOMPARE(bubbles.back().y, bubbles.front().y);
        QCOMPARE(window_->modelNames().size(), 3);
    }

    void anAddedModelHasTheRecipeAndSizesThatWereChosenForIt() {
        // Its classes are the channels' greatest values. A photo is dim red, with a bright blue
        // dot that only its full size shows.
        ModelWriter m;
        const std::string image = m.input("image", {"N", 3, "H", "W"});
        const std::string bytes =
            onnx::writeModel(*m.finish({m.node("Flatten", {m.node("GlobalMaxPool", {image})})}))
                .value();
        std::string pixels;
        for (int pixel = 0; pixel < 32 * 32; ++pixel)
            pixels += pixel == 500 ? "\x01\x01\xff" : "\x70\x01\x01";
        folder_->write("dots/0/a.ppm", "P6\n32 32\n255\n" + pixels);
        const auto open = [&](const std::string& name, ChannelOrder order, Index side) {
            const QString file = pathText(folder_->write(name, bytes));
            window_->session().recallRecipe = [=](const QString&) {
                return qt(recipeJson(
                    {.preprocessing = {.order = order}, .decoding = {ResultKind::Classes}}, -1));
            };
            window_->session().open(file, {.dims = {{"H", side}, {"W", side}}});
            return window_->rests();
        };
        QVERIFY(open("reversed.onnx", ChannelOrder::Bgr, 32));
        QVERIFY(open("small.onnx", ChannelOrder::Rgb, 2));
        QVERIFY(open("first.onnx", ChannelOrder::Rgb, 32));
        window_->optimisePage().useData(pathText(folder_->path() / "dots"));
        window_->click("score");
        QVERIFY(window_->rests());
        auto& menu = window_->child<QMenu>("modelsToAdd");
        for (const int place : {1, 2}) {
            emit menu.aboutToShow();
            menu.actions().at(place)->trigger();
            QVERIFY(window_->rests());
        }
        QCOMPARE(models(), QStringList({"first.onnx", "reversed.onnx", "small.onnx"}));
        const std::vector<Bubble>& bubbles =
            window_->child<BubblePlot>("tradeOff").plotData().bubbles;
        QCOMPARE(bubbles.at(0).y, 0);
        QCOMPARE(bubbles.at(1).y, 100);
        QCOMPARE(bubbles.at(2).y, 100);
    }

    void anEmptyFolderIsNamed() {
        std::filesystem::create_directory(photos_ = folder_->path() / "empty");
        QVERIFY(makeFaster());
        QVERIFY(window_->banners().contains("empty: there is no image"));
    }
};

const bool kOptimiseSuite = addSuite<OptimiseTest>("optimise");

} // namespace arenascope::test

#include "optimise_test.moc"
