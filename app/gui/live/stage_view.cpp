#include "app/gui/live/stage_view.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/core/secrets.h"
#include "engine/vision/sources/streams.h"
#include "widgets/frame_view.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QGraphicsOpacityEffect>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPropertyAnimation>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QStyle>

namespace arenascope {

StageView::StageView()
    : grid_(new QGridLayout(this)), frame_(new FrameView), controls_(new QWidget),
      caption_(new ElidedLabel(Look::Strong)), place_(new QSlider(Qt::Horizontal)),
      opacity_(new QGraphicsOpacityEffect(controls_)),
      fade_(new QPropertyAnimation(opacity_, "opacity", this)) {
    constexpr int kIdleMs = 2500;
    setObjectName("stage");
    setAccessibleName(tr("Frame"));
    setWindowTitle(tr("Arenascope"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    frame_->setObjectName("liveFrame");
    frame_->setMouseTracking(true);
    frame_->allowZoom();
    makeControls();
    controls_->setGraphicsEffect(opacity_);
    opacity_->setEnabled(false);
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(4);
    grid_->setRowStretch(1, 1);
    grid_->addWidget(controls_, 0, 0);
    grid_->addWidget(frame_, 1, 0);

    fade_->setEndValue(0.0);
    idle_.setSingleShot(true);
    idle_.setInterval(kIdleMs);
    connect(&idle_, &QTimer::timeout, this, [this] {
        menu_->isVisible() || place_->isSliderDown() ? idle_.start() : fade_->start();
    });
    connect(fade_, &QPropertyAnimation::finished, this, [this] {
        controls_->hide();
        setCursor(Qt::BlankCursor);
    });
}

void StageView::makeControls() {
    controls_->setObjectName("stageControls");
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    caption_->setObjectName("liveCaption");
    row->addWidget(caption_, 1);
    pause_ = addButton(row, "stagePause", {}, [this] { emit pauseWanted(); });
    pause_->hide();
    back_ = addButton(row, "stepBack", tr("Back"), [this] { stepBack(); });
    back_->setToolTip(tr("One frame back"));
    back_->setShortcut(tr("Ctrl+Left"));
    place_->setObjectName("videoPlace");
    place_->setAccessibleName(tr("Place in the video"));
    connect(place_, &QSlider::valueChanged, this, &StageView::seekWanted);
    row->addWidget(place_, 1);
    loop_ = addButton(row, "loop", tr("Loop"), [] {});
    loop_->setCheckable(true);
    connect(loop_, &QPushButton::toggled, this, &StageView::loopsChanged);
    QPushButton* show = addButton(row, "show", tr("Show"), [] {});
    menu_ = new QMenu(show);
    show->setMenu(menu_);
    makeMenu();
    present_ = addButton(row, "present", tr("Present"), [this] { present(!isWindow()); });
    present_->setToolTip(tr("On the whole screen (F11, or a double click)"));
}

void StageView::makeMenu() {
    const auto addSwitch = [this](const char* name, const QString& text, bool& value) {
        QAction* action = menu_->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(value);
        connect(action, &QAction::toggled, this, [this, &value](bool checked) {
            value = checked;
            draw();
        });
        return action;
    };
    addSwitch("showBoxes", tr("Boxes"), parts_.boxes);
    addSwitch("showLabels", tr("Their labels"), parts_.labels);
    addSwitch("showPoints", tr("Points"), parts_.points);
    addSwitch("showMasks", tr("Masks"), parts_.masks);
    background_ = addSwitch("showBackground", tr("The background of masks"), parts_.background);
    addSwitch("showCaptions", tr("Captions"), parts_.captions);
    menu_->addSeparator();
    addSwitch("steady", tr("Steady boxes and points"), steadies_);
}

void StageView::showFrame(const SourceResults& results) {
    const std::optional<ShownFrame>& shown = results.shown;
    const bool seeks = shown && results.isOf(SourceKind::Video) && results.start->frames &&
                       results.start->framesPerSecond;
    for (QWidget* control : std::array<QWidget*, 3>{back_, place_, loop_})
        control->setVisible(seeks);
    picture_ = shown ? shown->picture : QImage();
    if (!shown) {
        caption_->setText(tr("Frame"));
        frame_->clear(results.start ? tr("Waiting for the first frame…")
                                    : tr("Choose a camera, a folder, an image, a video or a stream "
                                         "above, or drop a file here."));
        return;
    }
    const Frame& frame = shown->frame;
    const QString source = qt(withoutSecrets(frame.source));
    caption_->setText(joinParts(
        {oneLine(isAddress(frame.source) ? source : QFileInfo(source).fileName()),
         frame.image ? QString("%1×%2").arg(frame.image->width).arg(frame.image->height) : "",
         results.moves() ? tr("frame %1").arg(Units::exact(frame.index)) : QString()}));
    if (seeks && !place_->isSliderDown()) {
        const QSignalBlocker quiet(place_);
        const int last = static_cast<int>(std::min<Index>(*results.start->frames - 1, INT_MAX));
        place_->setRange(0, last);
        place_->setPageStep(last / 10 + 1);
        place_->setValue(static_cast<int>(std::min<Index>(frame.index, last)));
    }

    constexpr Index kMostSkipped = 10;
    const Index advance = frame.index - std::exchange(frameShown_, frame.index);
    if (!results.moves() || advance < 1 || advance > kMostSkipped || !steadies_)
        steadiers_ = {};
    sides_ = shown->sides();
    for (std::size_t side = 0; steadies_ && side < sides_.size(); ++side)
        sides_[side] = steadiers_[side].next(std::move(sides_[side]));
    figures_ = results.headlineFigures();
    picture_.isNull() ? frame_->clear(tr("This image cannot be read.")) : draw();
}

void StageView::draw() {
    if (picture_.isNull())
        return;
    std::vector<Overlay> sides = sides_;
    for (Overlay& side : sides)
        side = parts_.of(std::move(side));
    if (isWindow() && sides.size() == 1)
        sides.front().footer = figures_;
    frame_->setSides(picture_, std::move(sides));
}

void StageView::showPlaying(bool playing, bool paused) {
    pause_->setText(playing && !paused ? tr("Pause") : tr("Play"));
}

void StageView::cutOut(bool hidesBackground) {
    background_->setChecked(!hidesBackground);
}

void StageView::setLoops(bool loops) {
    loop_->setChecked(loops);
}

void StageView::stepBack() {
    if (!back_->isHidden())
        emit stepBackWanted();
}

void StageView::present(bool onWholeScreen) {
    if (onWholeScreen == isWindow())
        return;
    const QRect whole = screen()->geometry();
    const int margin = onWholeScreen ? 8 : 0;
    QPalette dark;
    dark.setColor(QPalette::Window, Qt::black);
    setPalette(onWholeScreen ? dark : QPalette());
    setAutoFillBackground(onWholeScreen);
    setWindowState(Qt::WindowNoState);
    setWindowFlag(Qt::Window, onWholeScreen);
    grid_->removeWidget(controls_);
    onWholeScreen ? grid_->addWidget(controls_, 1, 0, Qt::AlignTop)
                  : grid_->addWidget(controls_, 0, 0);
    controls_->layout()->setContentsMargins(margin, margin, margin, margin);
    controls_->setProperty("floats", onWholeScreen);
    controls_->style()->polish(controls_);
    controls_->raise();
    opacity_->setEnabled(onWholeScreen);
    pause_->setVisible(onWholeScreen);
    present_->setText(onWholeScreen ? tr("Leave") : tr("Present"));
    if (onWholeScreen)
        setGeometry(whole); // With no window manager, nobody else would.
    onWholeScreen ? showFullScreen() : show();
    activateWindow();
    setFocus();
    wakeControls();
    draw();
}

void StageView::wakeControls() {
    fade_->stop();
    opacity_->setOpacity(1);
    controls_->show();
    unsetCursor();
    isWindow() ? idle_.start() : idle_.stop();
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const QPointF middle = QRectF(frame_->rect()).center();
    switch (event->key()) {
    case Qt::Key_Space: emit pauseWanted(); break;
    case Qt::Key_Right: emit stepWanted(); break;
    case Qt::Key_Left: stepBack(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: frame_->zoomBy(1.5, middle); break;
    case Qt::Key_Minus: frame_->zoomBy(1 / 1.5, middle); break;
    case Qt::Key_0: frame_->zoomBy(0, middle); break;
    case Qt::Key_Escape:
    case Qt::Key_F11: present(false); break;
    default: wakeControls(); event->ignore();
    }
}

void StageView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    present(!isWindow());
}

void StageView::mouseMoveEvent(QMouseEvent* /*event*/) {
    if (isWindow())
        wakeControls();
}

void StageView::closeEvent(QCloseEvent* event) {
    event->ignore();
    QTimer::singleShot(0, this, [this] { present(false); });
}

} // namespace arenascope
