#pragma once

#include "app/gui/controls/link_table.h"
#include "app/gui/session/session.h"

namespace arenascope {

/// All that is wrong with the open model, or slows it. A row's target is an id of its Connections.
class ProblemList : public LinkTable {
    Q_OBJECT

public:
    ProblemList(Session& session, QObject* parent);

private:
    void findBatchObstacle();
    void refresh();

    Session& session_;
    Job proving_;
    bool proven_ = false;
    std::optional<Error> batchObstacle_;
};

} // namespace arenascope
