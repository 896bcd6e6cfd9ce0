#include "engine/core/random.h"
#include "tests/widgets/support/suites.h"
#include "widgets/layout/graph_layout.h"

#include <QRectF>
#include <QTest>

namespace arenascope::test {
namespace {

struct SizedGraph {
    std::vector<layout::Size> nodes;
    std::vector<layout::Edge> edges;

    layout::Drawing draw() const { return layout::layOut(nodes, edges).value(); }
    QRectF box(const layout::Drawing& drawing, int node) const {
        return {drawing.corners[node].x, drawing.corners[node].y, nodes[node].width,
                nodes[node].height};
    }
};

SizedGraph uniformGraph(int count, std::vector<layout::Edge> edges) {
    return {std::vector<layout::Size>(count, {100, 40}), std::move(edges)};
}

/// Each node reads up to three of the `reach` nodes before it, and a chain reads the last one too.
SizedGraph randomGraph(std::uint64_t seed, int count, int reach, bool chain) {
    Random random(seed);
    SizedGraph graph;
    for (int node = 0; node < count; ++node) {
        graph.nodes.push_back({random.uniform(40, 220), random.uniform(20, 90)});
        if (node == 0)
            continue;
        if (chain)
            graph.edges.push_back({node - 1, node});
        for (auto inputs = random.integer(0, 3); inputs > 0; --inputs) {
            const auto from = random.integer(std::max(0, node - reach), node - 1);
            graph.edges.push_back({static_cast<int>(from), node});
        }
    }
    return graph;
}

/// What is wrong with the drawing, or nothing.
QString faultIn(const SizedGraph& graph, const layout::Drawing& drawing) {
    std::vector<QRectF> insides;
    const QRectF whole(-0.01, -0.01, drawing.size.width + 0.02, drawing.size.height + 0.02);
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        const QRectF box = graph.box(drawing, node);
        if (!whole.contains(box))
            return QString("node %1 is outside the drawing").arg(node);
        if (std::ranges::any_of(insides, [&](const QRectF& b) { return b.intersects(box); }))
            return QString("node %1 overlaps another").arg(node);
        insides.push_back(box.adjusted(0.5, 0.5, -0.5, -0.5));
    }
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        const auto& [points, closesCycle] = drawing.routes[edge];
        const auto touches = [&](layout::Point point, int node) {
            return insides[node].adjusted(-1, -1, 1, 1).contains(point.x, point.y);
        };
        if (!touches(points.front(), graph.edges[edge].from) ||
            !touches(points.back(), graph.edges[edge].to))
            return QString("edge %1 misses one of its ends").arg(edge);
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (!closesCycle && points[i].y <= points[i - 1].y)
                return QString("edge %1 does not run downwards").arg(edge);
            const QRectF span =
                QRectF(QPointF(points[i - 1].x, points[i - 1].y), QPointF(points[i].x, points[i].y))
                    .normalized()
                    .adjusted(-0.1, -0.1, 0.1, 0.1);
            if (std::ranges::any_of(insides, [&](const QRectF& b) { return b.intersects(span); }))
                return QString("edge %1 crosses a node").arg(edge);
        }
    }
    return {};
}

std::ptrdiff_t cycleClosers(const layout::Drawing& drawing) {
    return std::ranges::count(drawing.routes, true, &layout::Route::closesCycle);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theMainPathDoesNotDrift() {
        // Blocks with a shortcut of one node, and a side input each.
        std::vector<layout::Edge> edges;
        for (int top = 0; top < 200; top += 5)
            edges.insert(edges.end(), {{top, top + 1},
                                       {top + 1, top + 2},
                                       {top + 2, top + 5},
                                       {top, top + 3},
                                       {top + 3, top + 5},
                                       {top + 4, top + 2}});
        const layout::Drawing drawing = uniformGraph(201, edges).draw();
        for (int top = 0; top <= 200; top += 5)
            QCOMPARE(drawing.corners[top].x, drawing.corners[0].x);
    }

    void acyclicGraphsRunDownwardsAndRoundNodes() {
        for (int seed = 0; seed < 150; ++seed) {
            const SizedGraph graph = randomGraph(seed, 5 + seed, 2 + seed % 20, seed % 3 == 0);
            const layout::Drawing drawing = graph.draw();
            QCOMPARE(faultIn(graph, drawing), QString());
            QCOMPARE(cycleClosers(drawing), 0);
        }
    }

    void moreLongEdgesThanFitInsideStillGoRoundNodes() {
        const SizedGraph graph = randomGraph(1, 600, 600, true);
        QCOMPARE(faultIn(graph, graph.draw()), QString());
    }

    void cyclesAndLoopsAreDrawnAndMarked() {
        for (int seed = 0; seed < 50; ++seed) {
            SizedGraph graph = randomGraph(seed, 40, 6, true);
            graph.edges.push_back({39 - seed % 10, seed % 10});
            graph.edges.push_back({seed % 40, seed % 40});
            const layout::Drawing drawing = graph.draw();
            QCOMPARE(faultIn(graph, drawing), QString());
            QVERIFY(cycleClosers(drawing) >= 2);
        }
    }

    void theSameGraphGivesTheSameDrawing() {
        const SizedGraph graph = randomGraph(7, 300, 12, false);
        const layout::Drawing first = graph.draw();
        const layout::Drawing second = graph.draw();
        QVERIFY(first.corners == second.corners);
        QVERIFY(std::ranges::equal(first.routes, second.routes, {}, &layout::Route::points,
                                   &layout::Route::points));
    }

    void branchesListedOutOfOrderDoNotCross() {
        const auto drawing =
            uniformGraph(7, {{0, 1}, {0, 2}, {0, 3}, {1, 6}, {2, 4}, {3, 5}}).draw();
        const auto leftOf = [&](int a, int b) {
            return drawing.corners[a].x < drawing.corners[b].x;
        };
        QCOMPARE(leftOf(1, 2), leftOf(6, 4));
        QCOMPARE(leftOf(2, 3), leftOf(4, 5));
        QCOMPARE(leftOf(1, 3), leftOf(6, 5));
    }

    void aResidualBlockKeepsItsMainPathStraight() {
        const auto drawing = uniformGraph(5, {{0, 1}, {1, 2}, {2, 3}, {0, 3}, {3, 4}}).draw();
        for (const layout::Point corner : drawing.corners)
            QCOMPARE(corner.x, drawing.corners[0].x);
    }

    void aSideInputSitsJustAboveItsReader() {
        const auto drawing = uniformGraph(5, {{0, 1}, {1, 2}, {2, 3}, {4, 3}}).draw();
        QCOMPARE(drawing.corners[4].y, drawing.corners[2].y);
    }

    void aSideInputThatBranchesSinksToItsReaderToo() {
        const auto drawing =
            uniformGraph(
                10,
                {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {6, 7}, {6, 8}, {7, 9}, {8, 9}, {9, 5}})
                .draw();
        QCOMPARE(drawing.corners[6].y, drawing.corners[2].y);
    }

    void aDeepGraphWithOneTensorReadEverywhereStaysNarrow() {
        constexpr int kCount = 100'000;
        SizedGraph graph = uniformGraph(kCount, {});
        for (int node = 1; node < kCount; ++node)
            graph.edges.insert(graph.edges.end(), {{node - 1, node}, {0, node}});
        const layout::Drawing drawing = graph.draw();
        QVERIFY(drawing.size.width < 200);
        QVERIFY(std::ranges::all_of(drawing.routes, [](auto& r) { return r.points.size() <= 5; }));
    }

    void anEmptyGraphHasAnEmptyDrawing() { QCOMPARE(SizedGraph().draw().size.height, 0); }

    void itCanBeStopped() {
        const SizedGraph graph = randomGraph(1, 100, 5, true);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!layout::layOut(graph.nodes, graph.edges, stop.get_token()));
    }
};

const bool kLayoutSuite = addSuite<LayoutTest>("layout");

} // namespace arenascope::test

#include "layout_test.moc"
