#include "tests/widgets/support/suites.h"
#include "widgets/frame_view.h"
#include "widgets/stage_bars.h"

#include <QTest>

namespace arenascope::test {
namespace {

QImage blackFrame(int width, int height) {
    QImage image(width, height, QImage::Format_RGB888);
    image.fill(Qt::black);
    return image;
}

} // namespace

class OverlayTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxFollowsItsFrameIntoTheView() {
        FrameView view;
        view.resize(400, 400);
        // The picture is a smaller copy of the frame, and lies from y = 100 to y = 300.
        view.setFrame(
            blackFrame(200, 100),
            {.frame = {800, 400}, .boxes = {{.area = {200, 100, 400, 200}, .colour = 1}}});
        const QImage drawn = view.grab().toImage();
        QCOMPARE(drawn.pixelColor(100, 200), overlayColour(1));
        QCOMPARE(drawn.pixelColor(200, 250), overlayColour(1));
        QCOMPARE(drawn.pixelColor(200, 200), QColor(Qt::black));
    }

    void aLabelAtTheEdgeStaysInTheFrame() {
        const Overlay overlay{.frame = {400, 400},
                              .boxes = {{.area = {390, 0, 10, 200}, .label = "a long label"}}};
        const QImage drawn = withOverlay(blackFrame(400, 400), overlay, {});
        QCOMPARE(drawn.pixelColor(360, 1), overlayColour(0));
    }

    void aFinerPictureEnlargesWhatIsSaved() {
        QImage finer = blackFrame(1200, 900);
        finer.fill(Qt::red);
        const Overlay overlay{.frame = {400, 300},
                              .layers = {{finer, QTransform::fromScale(1.0 / 3, 1.0 / 3)}}};
        const QImage drawn = withOverlay(blackFrame(400, 300), overlay, {});
        QCOMPARE(drawn.size(), finer.size());
        QCOMPARE(drawn.pixelColor(600, 450), QColor(Qt::red));
    }

    void stageTimesCanBeReadAloud() {
        StageBars bars;
        bars.setStages({{"Prepare", 0.5}, {"Model", 12}});
        QCOMPARE(bars.accessibleDescription(), "Prepare: 0.500 ms\nModel: 12.0 ms");
    }
};

const bool kOverlaySuite = addSuite<OverlayTest>("overlay");

} // namespace arenascope::test

#include "overlay_test.moc"
