#pragma once

#include "app/gui/live/recipe_keeper.h"
#include "app/gui/live/source_results.h"

#include <QWidget>

class QLabel;
class QSlider;
class QPushButton;

namespace arenascope {

class Card;
class ElidedLabel;
class FactList;
class FrameView;
class Gallery;
class StageView;

/// All of the Live page below its tools: the frame, a folder's gallery, and the figures.
class LiveView : public QWidget {
    Q_OBJECT

public:
    /// `editor` goes between the frame and what the model sees of it, and `banners` above the
    /// frame.
    LiveView(RecipeKeeper& recipe, Worker& thumbnailer, QWidget* editor,
             const QList<QWidget*>& banners);

    /// Shows another model's, from the start.
    void setResults(std::shared_ptr<const SourceResults> results);
    /// The results have taken it in already.
    void showUpdate(const PredictionUpdate& update);
    /// Brings the figures up to date, which otherwise follow a few times a second.
    void showFigures();
    bool filled() const;
    StageView& stage() const { return *stage_; }

signals:
    void imageChosen(const std::string& file);
    void saveWanted();
    void scoreWanted();
    void replayWanted();
    void figuresShown();

private:
    QWidget* makeSidePanel();
    QWidget* makeTimes();
    void showFrame();
    void showRecipe();

    std::shared_ptr<const SourceResults> results_;
    RecipeKeeper& recipe_;
    QTimer throttle_;

    Gallery* gallery_;
    Card* galleryCard_;
    StageView* stage_;
    Plot* latency_;
    Card* latencyCard_;
    FrameView* input_;
    ElidedLabel* inputCaption_;
    FactList* details_;
    StageBars* stages_;
    QWidget* thresholdRow_;
    QSlider* threshold_;
    QLabel* thresholdText_;
    QPushButton* save_ = nullptr;
    QPushButton* replay_ = nullptr;
};

} // namespace arenascope
