#pragma once

#include "app/gui/graph/graph_actions.h"

#include <QScrollArea>

class QBoxLayout;

namespace arenascope {

class FactList;
class WeightPanel;

/// Describes the selection, or else the model, and offers what can be done with it.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    SidePanel(Session& session, Navigator& navigator, const GraphActions& actions);

    WeightPanel& weights() const { return *weights_; }

signals:
    void inputSizesWanted();

private:
    void showFacts();
    void showSelection();
    void offerActions();

    Session& session_;
    Navigator& navigator_;
    const GraphActions& offers_;
    FactList* overview_;
    QBoxLayout* actions_;
    WeightPanel* weights_;
    FactList* details_;
};

} // namespace arenascope
