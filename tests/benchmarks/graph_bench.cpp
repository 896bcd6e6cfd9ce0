// Times the real window on one model, and prints the figures as JSON. `graph.py` drives it.

#include "app/gui/graph/graph_page.h"
#include "app/gui/languages.h"
#include "app/gui/main_window.h"
#include "app/gui/session/messages.h"
#include "engine/measure/control.h"
#include "engine/measure/statistics.h"
#include "widgets/graph_view.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace arenascope {
namespace {

/// From `start` until the drawing has changed and has been painted, in milliseconds.
double timeToDrawing(MainWindow& window, const std::function<void()>& start) {
    QEventLoop loop;
    QObject::connect(&window.graphPage().navigator(), &Navigator::drawingChanged, &loop,
                     &QEventLoop::quit);
    QObject::connect(&window.session(), &Session::failed, &loop, &QEventLoop::quit);
    const double begin = steadyMilliseconds();
    start();
    loop.exec();
    window.repaint();
    return steadyMilliseconds() - begin;
}

void settle(const MainWindow& window) {
    while (!window.graphPage().filled())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The median frame while the middle of the graph is dragged about, in milliseconds.
double timePanning(GraphView& view) {
    constexpr int kFrames = 120;
    view.setSelected(view.scene()->nodes[view.scene()->nodes.size() / 2].id);
    std::vector<double> frames;
    for (int frame = 0; frame < kFrames; ++frame) {
        const double begin = steadyMilliseconds();
        view.pan(QPointF(2, 5) * (frame % 40 < 20 ? 1 : -1));
        view.repaint();
        frames.push_back(steadyMilliseconds() - begin);
    }
    return summarizeLatency(frames).medianMs;
}

int benchmark(const QString& model, bool unfolds) {
    applyTheme(ThemeChoice::Dark);
    MainWindow window;
    window.show();
    QApplication::processEvents();

    QJsonObject figures{{"open_ms", timeToDrawing(window, [&] { window.session().open(model); })}};
    if (!window.error().isEmpty()) {
        QTextStream(stderr) << window.error() << '\n';
        return 1;
    }
    GraphView& view = window.graphPage().view();
    figures["nodes"] = static_cast<int>(window.session().document()->inspection.nodes.size());
    figures["boxes"] = static_cast<int>(view.scene()->nodes.size());
    settle(window);
    if (unfolds) {
        figures["unfold_ms"] =
            timeToDrawing(window, [&] { window.graphPage().navigator().foldAll(false); });
        // At every zoom, from the whole graph to its actual size.
        double slowest = 0;
        for (view.fit(); view.zoom() < 1; view.zoomIn(), view.zoomIn())
            slowest = std::max(slowest, timePanning(view));
        view.resetZoom();
        figures["pan_ms"] = timePanning(view);
        figures["slowest_pan_ms"] = std::max(slowest, figures["pan_ms"].toDouble());
    }
    QTextStream(stdout) << QJsonDocument(figures).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}

} // namespace
} // namespace arenascope

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    arenascope::installLanguage();
    const QStringList arguments = QApplication::arguments();
    return arenascope::benchmark(arguments.value(1), arguments.contains("--unfold"));
}
