#pragma once

#include "app/gui/benchmark/roofline.h"
#include "app/gui/controls/link_table.h"
#include "app/gui/page.h"
#include "app/gui/session/measurements.h"

class QStackedWidget;

namespace arenascope {

class Banner;
class Card;

/// Where a run's time goes at the top bar's setting: as tables, or against the machine's roofline.
class ProfileView : public Page {
    Q_OBJECT

public:
    ProfileView(Session& session, Focus& focus);

    QWidget* tools() const { return tools_; }
    void showRoofline(bool shown);
    bool profiling() const { return job_.running(); }
    void saveTrace(const QString& file);

    QString status() const override;
    bool followsMachine() const override { return true; }
    Result<Request> request() const override;
    void fill() override { start(); }
    bool filled() const override { return !profiling(); }

private:
    ProfileRequest profileRequest() const;
    void start();
    void selectStep(int step);
    void showResults();
    void showAnswer();
    void showPeers();

    Job job_;
    Job saving_;
    std::shared_ptr<ModelProfile> profiled_ = std::make_shared<ModelProfile>();
    LinkTable steps_;
    LinkTable operators_;
    /// Another runtime's own profile, which stands beside ours.
    struct Peer {
        std::string backend;
        LinkTable* operators;
        Card* card;
    };
    std::vector<Peer> peers_;

    QWidget* tools_;
    QPushButton* start_ = nullptr;
    QPushButton* trace_ = nullptr;
    Banner* error_;
    Banner* answer_;
    Banner* warning_;
    Plot* roofline_;
    QStackedWidget* faces_;
};

} // namespace arenascope
