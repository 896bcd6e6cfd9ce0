#include "app/gui/projects/recovery.h"

#include "app/gui/projects/workspace_snapshot.h"

namespace arenascope {
namespace {

namespace fs = std::filesystem;

constexpr const char* kPreviousName = "previous.arenascope";

} // namespace

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    if (folder_.empty())
        return;
    std::error_code fault;
    create_directories(folder_, fault);
    folder_ = weakly_canonical(folder_, fault);
    permissions(folder_, fs::perms::owner_all, fault);
    rename(current(), folder_ / kPreviousName, fault);
    if (!fault)
        dropUnusedFiles();
}

void Recovery::dropUnusedFiles() const {
    constexpr std::chrono::hours kSparedFor{24 * 7}; // Another window may still use one.
    const Result<Project> project = readProject(previous());
    std::error_code fault;
    for (fs::directory_iterator entry(WorkspaceSnapshot::filesFolderOf(current()), fault);
         project && !fault && entry != fs::directory_iterator(); entry.increment(fault)) {
        const auto usesIt = [&](const ProjectModel& model) {
            return fs::path(model.request.source).parent_path() == entry->path() ||
                   (model.score && fs::path(model.score->file).parent_path() == entry->path());
        };
        if (std::ranges::none_of(project->models, usesIt) &&
            entry->last_write_time(fault) < fs::file_time_type::clock::now() - kSparedFor)
            remove_all(entry->path(), fault);
    }
}

fs::path Recovery::current() const {
    return folder_.empty() ? folder_ : folder_ / "current.arenascope";
}

fs::path Recovery::previous() const {
    std::error_code ignored;
    return !folder_.empty() && exists(folder_ / kPreviousName, ignored) ? folder_ / kPreviousName
                                                                        : fs::path();
}

bool Recovery::holds(const fs::path& file) const {
    return !folder_.empty() && file.native().starts_with((folder_ / "").native());
}

} // namespace arenascope
