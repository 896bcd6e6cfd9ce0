#pragma once

#include "app/gui/session/workspace.h"
#include "engine/jobs/project/project.h"

namespace arenascope {

/// A workspace as it was at one moment, which another thread can make a Project of.
class WorkspaceSnapshot {
public:
    enum class Hashing { All, WhereThereAreResults };

    /// `absent` are the project's models that could not be opened.
    WorkspaceSnapshot(const Workspace& workspace, const SharedModel& shown,
                      const std::vector<ProjectModel>& absent, const QString& notes);

    /// Reads the models' files, unless their hashes are known.
    const Project& hashed(Hashing hashing);
    /// The files that the window has made are copied into `filesFolderOf(file)`.
    Status save(const std::filesystem::path& file, Hashing hashing);
    static std::filesystem::path filesFolderOf(std::filesystem::path file);

    // These are for the GUI thread.
    void keepHashes() const;
    void markSaved() const;

private:
    struct Origin {
        std::weak_ptr<WorkspaceModel> model;
        std::shared_ptr<const Model> original;
        std::vector<FileStamp> files;
        bool isDraft = false;
    };

    Project project_;
    std::vector<Origin> origins_; ///< For the first of its models.
};

} // namespace arenascope
