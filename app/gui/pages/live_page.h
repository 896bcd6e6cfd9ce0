#pragma once

#include "app/gui/pages/live_timings.h"
#include "app/gui/pages/page.h"
#include "app/gui/pages/result_table.h"

class QTableView;

namespace arenascope {

class Banner;
class Card;
class ElidedLabel;
class FrameView;

/// Does it work on my camera and my images: frames, their results, and the time that they take.
class LivePage : public Page {
    Q_OBJECT

public:
    LivePage(Session& session, Focus& focus);

    /// "camera:N", a folder, a video or an image. It starts as soon as a model is ready for it.
    void play(const QString& source);
    bool playing() const { return job_.running(); }
    const std::vector<FrameResult>& results() const { return table_.results(); }

    void chooseFolder();
    void chooseFile();

    QString status() const override;
    QStringList command() const override;
    void fill() override;
    bool filled() const override;
    QString failure() const override;

private:
    QBoxLayout* makeTools();
    QBoxLayout* makeSidePanel();
    void followProgram();
    void begin(const LiveStart& start);
    void collect();
    void clear();
    void showRow(int row);
    void showResult(const QImage& image, const FrameResult& result);
    void showTimings();
    void showControls();

    Job job_;
    Job reread_;
    QTimer poll_;
    QString source_;
    bool waiting_ = false; ///< `source_` is to start when there is a Program.
    std::shared_ptr<LiveFeed> feed_;
    std::optional<LiveStart> started_;
    Index frames_ = 0;
    Index unreadable_ = 0;
    LiveTimings timings_;
    ResultTable table_;

    Banner* error_;
    Banner* notice_;
    FrameView* frame_;
    Card* frameCard_;
    Plot* latency_;
    FactList* details_;
    FactList* stages_;
    QTableView* rows_;
    Card* rowsCard_;
    ElidedLabel* recipe_;
    QPushButton* samples_ = nullptr;
    QPushButton* stop_ = nullptr;
};

} // namespace arenascope
