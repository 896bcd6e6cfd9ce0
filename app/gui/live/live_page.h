#pragma once

#include "app/gui/live/live_saver.h"
#include "app/gui/live/recipe_keeper.h"
#include "app/gui/page.h"

namespace arenascope {

class Banner;
class LiveView;
class RivalMenu;
class SourceBar;

/// Does it work on my camera and my images: frames, their results, and the time that they take.
class LivePage : public Page {
    Q_OBJECT

public:
    LivePage(Session& session, Focus& focus);
    ~LivePage() override;

    /// As `openFrameSource` takes it. It starts as soon as a model is ready for it.
    void play(const QString& source);
    /// On a camera, or on our clip.
    void playDemo(bool cutsOut);
    void present(bool onWholeScreen);
    /// For the model on show, or else for the next.
    void useRecipe(const QString& choice);
    bool playing() const { return playback_.playing(); }
    /// Whether all that was asked for is on show, apart from the frames still to come.
    bool settled() const;
    const SourceResults& results() const { return *results_; }
    SourceBar& sources() const { return *sources_; }
    RecipeKeeper& recipe() { return recipe_; }

    /// The next model to open starts with this one instead.
    void presetRecipe(const QString& choice) { presetRecipe_ = choice; }

    QString status() const override;
    Result<Request> request() const override;
    void fill() override;
    bool filled() const override;
    QString failure() const override;

signals:
    void started();
    void scoreWanted(const QString& folder);
    void replayWanted(const QString& model, const arenascope::ShapeChoices& shapes,
                      const std::vector<arenascope::Index>& batches);

private:
    QBoxLayout* makeTools();
    QWidget* makeEditor();
    void connectParts();
    void connectSaver();
    void connectStage();

    void followModel();
    void followShapes();
    void unload();
    /// Loads the playback, and starts what waits, as far as the Program allows.
    void proceed();
    void applyUpdate(const PredictionUpdate& update);
    void stop();
    void seek(Index frame);
    void replaySecondModel();
    void showControls();
    void showNotices();

    Playback playback_;
    RecipeKeeper recipe_;
    LiveSaver saver_;
    std::shared_ptr<SourceResults> results_ = std::make_shared<SourceResults>();
    QString presetRecipe_;
    bool waiting_ = false;  ///< The source is to start when there is a Program.
    QTimer folderDebounce_; ///< A folder runs again once the edits to its recipe pause.
    QString readNotice_;
    QTimer noticeReading_;
    bool hasRival_ = false; ///< In the playback that is loaded.
    QString saved_;         ///< What was last saved of this source.

    SourceBar* sources_;
    Banner* error_;
    Banner* saveError_;
    Banner* refusal_;
    Banner* notice_;
    LiveView* view_ = nullptr;
    RivalMenu* rivals_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* step_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* snapshot_ = nullptr;
    QPushButton* record_ = nullptr;
    QPushButton* editRecipe_ = nullptr;
};

} // namespace arenascope
