#pragma once

#include "app/gui/session/workspace.h"
#include "engine/jobs/project/project.h"

namespace arenascope {

/// What has become of a project's models.
struct RestoredModels {
    /// Opens their files. It compiles and runs nothing, and any thread may call it.
    static RestoredModels of(const Project& project, const QFont& font,
                             const std::stop_token& stop);

    /// One whose file has changed is there twice, if it has results: as it is, and as their holder.
    std::vector<SharedModel> models;
    SharedModel shown; ///< Null if there are none.
    std::vector<ProjectModel> absent;
    std::vector<Error> whyAbsent;
    std::set<std::string> changed; ///< The files' names.
};

} // namespace arenascope
