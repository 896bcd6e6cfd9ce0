#pragma once

#include "app/gui/live/source_results.h"
#include "widgets/steadier.h"

#include <QTimer>
#include <QWidget>

class QGraphicsOpacityEffect;
class QGridLayout;
class QMenu;
class QPropertyAnimation;
class QPushButton;
class QSlider;

namespace arenascope {

class ElidedLabel;
class FrameView;

/// The frame with its overlays and its controls, in the page or on the whole screen.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView();

    void showFrame(const SourceResults& results);
    void showPlaying(bool playing, bool paused);
    void present(bool onWholeScreen);

    const OverlayParts& parts() const { return parts_; }
    void cutOut(bool hidesBackground);
    void setLoops(bool loops);
    /// The Show menu, to which the page adds its own.
    QMenu& menu() const { return *menu_; }

signals:
    void pauseWanted();
    void stepWanted();
    void stepBackWanted();
    void seekWanted(arenascope::Index frame);
    void loopsChanged(bool loops);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeControls();
    void makeMenu();
    void draw();
    void stepBack();
    void wakeControls();

    QGridLayout* grid_;
    FrameView* frame_;
    QWidget* controls_;
    ElidedLabel* caption_;
    QSlider* place_;
    QMenu* menu_ = nullptr;
    QAction* background_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* loop_ = nullptr;
    QPushButton* present_ = nullptr;
    QGraphicsOpacityEffect* opacity_;
    QPropertyAnimation* fade_;
    QTimer idle_;

    OverlayParts parts_;
    bool steadies_ = false;
    std::array<Steadier, 2> steadiers_;
    QImage picture_;
    std::vector<Overlay> sides_;
    QString figures_;
    Index frameShown_ = 0;
};

} // namespace arenascope
