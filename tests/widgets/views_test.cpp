#include "tests/widgets/support/suites.h"
#include "widgets/arena_map.h"
#include "widgets/bubble_plot.h"
#include "widgets/fact_list.h"
#include "widgets/graph_view.h"
#include "widgets/plot.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QTest>
#include <QTextDocument>

namespace arenascope::test {
namespace {

/// 10 feeds 11 and 12, which both feed 13; a chain of `tail` more nodes follows.
void showDiamond(GraphView& view, int tail = 0) {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges{{{0, 1}, "1×3"}, {{0, 2}, "1×3"}, {{1, 3}}, {{2, 3}}};
    for (int i = 0; i < 4 + tail; ++i) {
        nodes.push_back({.id = 10 + i, .title = "Node"});
        if (i >= 4)
            edges.push_back({{i - 1, i}});
    }
    view.resize(600, 400);
    view.setScene(GraphScene::build(nodes, edges, view.font()));
    QObject::connect(&view, &GraphView::picked, &view, &GraphView::setSelected);
}

std::shared_ptr<const ArenaScene> threeBlocks() {
    return std::make_shared<ArenaScene>(300, QStringList{"a", "b", "c", "d"},
                                        std::vector<ArenaBlock>{{"x", false, 0, 200, 0, 1},
                                                                {"y", false, 200, 100, 1, 2},
                                                                {"z", true, 0, 50, 2, 3}});
}

int pixelsOf(const QColor& colour, const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour.rgb();
    }
    return count;
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickSelectsANodeAndADragOnlyPans() {
        GraphView view;
        showDiamond(view);
        const QPoint node = view.nodeRect(12).center().toPoint();
        QTest::mouseClick(&view, Qt::LeftButton, {}, node);
        QCOMPARE(view.marks().selected, 12);

        QTest::mousePress(&view, Qt::LeftButton, {}, {5, 300});
        QTest::mouseMove(&view, {45, 330});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, {45, 330});
        QCOMPARE(view.nodeRect(12).center().toPoint(), node + QPoint(40, 30));
        QCOMPARE(view.marks().selected, 12);

        QTest::mouseClick(&view, Qt::LeftButton, {}, {5, 395});
        QVERIFY(!view.marks().selected);
    }

    void keysWalkAlongEdgesAndKeepTheSelectionInView() {
        GraphView view;
        showDiamond(view, 50);
        for (const auto& [key, id] : {std::pair{Qt::Key_Down, 10},
                                      {Qt::Key_Down, 11},
                                      {Qt::Key_Right, 12},
                                      {Qt::Key_Down, 13},
                                      {Qt::Key_End, 63},
                                      {Qt::Key_Up, 62}}) {
            QTest::keyClick(&view, key);
            QCOMPARE(view.marks().selected, id);
            QVERIFY(QRectF(view.rect()).contains(view.nodeRect(id)));
        }
    }

    void fittingShowsEveryNode() {
        GraphView view;
        showDiamond(view, 200);
        view.fit();
        for (const GraphNode& node : view.scene()->nodes)
            QVERIFY(QRectF(view.rect()).contains(view.nodeRect(node.id)));
        view.resetZoom();
        QCOMPARE(view.zoom(), 1);
    }

    void theArenaAddsUpWhatIsAliveAtEachStep() {
        QCOMPARE(threeBlocks()->liveBytes, (std::vector<std::uint64_t>{200, 300, 150, 50}));
    }

    void theArenaZoomsAboutAPointAndADragOnlyPans() {
        ArenaMap map(ArenaMap::Axes::Shown);
        map.resize(400, 300);
        map.setScene(threeBlocks());
        int picks = 0;
        connect(&map, &ArenaMap::blockPicked, this, [&] { ++picks; });
        const QRectF whole = map.blockRect(0);
        map.zoom(2, whole.topLeft());
        QCOMPARE(map.blockRect(0).top(), whole.top());
        QCOMPARE(map.blockRect(0).height(), 2 * whole.height());

        QTest::mousePress(&map, Qt::LeftButton, {}, {200, 100});
        QTest::mouseMove(&map, {200, 130});
        QTest::mouseRelease(&map, Qt::LeftButton, {}, {200, 130});
        QCOMPARE(map.blockRect(0).top(), whole.top() + 30);
        QCOMPARE(picks, 0);
        QTest::keyClick(&map, Qt::Key_0);
        QCOMPARE(map.blockRect(0), whole);
    }

    void aClickInTheArenaPicksTheBlockUnderIt() {
        ArenaMap map(ArenaMap::Axes::Hidden);
        map.resize(400, 300);
        map.setScene(threeBlocks());
        std::vector<std::optional<int>> picks;
        connect(&map, &ArenaMap::blockPicked, this, [&](auto block) { picks.push_back(block); });
        for (const QPoint point : {QPoint(50, 250), {250, 50}, {350, 280}, {350, 50}})
            QTest::mouseClick(&map, Qt::LeftButton, {}, point);
        QVERIFY((picks == std::vector<std::optional<int>>{0, 1, 2, std::nullopt}));
    }

    void theArenaFollowsAChangeOfTheme() {
        applyTheme(ThemeChoice::Dark);
        ArenaMap map(ArenaMap::Axes::Shown);
        map.setScene(threeBlocks());
        QVERIFY(map.grab().toImage().pixelColor(0, 0).lightness() < 64);
        applyTheme(ThemeChoice::Light);
        QVERIFY(map.grab().toImage().pixelColor(0, 0).lightness() > 192);
    }

    void aPlotDrawsEvenOnePointAtZero() {
        Plot plot;
        plot.resize(300, 200);
        plot.setData({.series = {{.colour = 1}}, .xTicks = {{1, "1"}}, .logarithmicX = true});
        QCOMPARE(pixelsOf(theme().series(1), plot.grab().toImage()), 0);
        PlotData data = plot.plotData();
        data.series[0].points = {{1, 0}};
        plot.setData(data);
        QVERIFY(pixelsOf(theme().series(1), plot.grab().toImage()) > 4);
    }

    void anAxisHasNoMarkAboveItsCeiling() {
        const auto inkAtTheTop = [](double ceiling) {
            BubblePlot plot;
            plot.setData({.bubbles = {{1, 92}, {2, 100}}, .ceiling = ceiling});
            QImage image(400, 300, QImage::Format_RGB32);
            image.fill(Qt::magenta);
            plot.resize(image.size());
            plot.render(&image, {}, {}, {});
            return 32 * 20 - pixelsOf(Qt::magenta, image.copy(0, 0, 32, 20));
        };
        QVERIFY(inkAtTheTop(200) > 0);
        QCOMPARE(inkAtTheTop(100), 0);
    }

    void theNamesOfLinesThatEndTogetherStayInThePlot() {
        Plot plot;
        plot.resize(300, 200);
        PlotData data{.xTicks = {{1, "1"}, {2, "2"}}};
        for (int colour = 0; colour < 5; ++colour)
            data.series.push_back({.name = "HHHH", .colour = colour, .points = {{1, 9}, {2, 0}}});
        plot.setData(data);
        const QImage names = plot.grab(QRect(275, 0, 25, 200)).toImage();
        for (int colour = 0; colour < 5; ++colour)
            QVERIFY(pixelsOf(theme().series(colour), names) > 4);
    }

    void aLineWithChineseInItKeepsItsDescenders() {
        const auto inkOf = [](const QString& name) {
            FactList list;
            list.setFacts({{.name = name}});
            list.resize(200, 60);
            QImage start(20, 60, QImage::Format_RGB32);
            start.fill(Qt::magenta);
            list.render(&start, {}, {}, {});
            return 20 * 60 - pixelsOf(Qt::magenta, start);
        };
        QVERIFY(inkOf("gypsy") > 0);
        QCOMPARE(inkOf("gypsy 上"), inkOf("gypsy"));
    }

    void numbersCarryTheirUnits() {
        QCOMPARE(Units::bytes(512), "512 B");
        QCOMPARE(Units::bytes(2 << 20), "2 MiB");
        QCOMPARE(Units::bytes(7'455'000), "7.11 MiB");
        QCOMPARE(Units::milliseconds(0.0123), "12.3 µs");
        QCOMPARE(Units::milliseconds(1234.2), "1,234 ms");
        QCOMPARE(Units::scaled(1.814e9, "MAC"), "1.81 GMAC");
        QCOMPARE(Units::scaled(42), "42");
    }

    void markupInAToolTipStaysText() {
        QTextDocument document;
        document.setHtml(plainToolTip("<b>&x</b>"));
        QCOMPARE(document.toPlainText(), "<b>&x</b>");
    }
};

const bool kViewsSuite = addSuite<ViewsTest>("views");

} // namespace arenascope::test

#include "views_test.moc"
