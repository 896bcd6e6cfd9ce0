#pragma once

#include "app/gui/live/rival.h"
#include "app/gui/session/session.h"

#include <QMenu>

namespace arenascope {

/// Chooses what Live shows beside the model: another of the workspace, or another back end.
class RivalMenu : public QMenu {
    Q_OBJECT

public:
    RivalMenu(Session& session, QWidget* parent);

    /// Null if there is none. `ownRecipe` is for another back end.
    std::optional<RivalChoice> choice(const std::string& ownRecipe) const;

signals:
    void changed();

private:
    void fill();
    void add(const QString& text, const SharedModel& model, const std::string& backend);

    Session& session_;
    std::weak_ptr<WorkspaceModel> model_;
    std::string backend_; ///< With its precision. Empty for the model's own.
};

} // namespace arenascope
