#pragma once

#include "engine/backends/cpu/peak.h"
#include "engine/jobs/capacity/capacity.h"
#include "engine/jobs/profile.h"
#include "engine/jobs/scoring/quantize.h"
#include "engine/requests/field.h"

namespace arenascope {

/// One model of a workspace, with what was chosen for it and measured of it. Its reports have no
/// `model`.
struct ProjectModel {
    struct Sweep {
        std::string name; ///< Empty for the current one.
        SweepResult result;
    };

    ModelRequest request;
    std::string
        sha256; ///< As `contentHashOf` gave it; empty if its results are of a file that is gone.
    Index batch = 1;
    std::string recipe; ///< As for `chooseRecipe`.
    std::string source; ///< What Live last ran on.
    DataRequest data;

    std::vector<Sweep> sweeps;
    std::string sweptInput; ///< Of the current sweep; empty for seeded inputs.
    std::optional<ProfileReport> profile;
    cpu::Peak peak;
    std::optional<CapacityReport> capacity;
    std::optional<QuantizeReport> score;
    std::string scoreRecipe;
    std::vector<Words> scoreCommands; ///< As they were run, since the choices above can change.
    std::set<std::string> keptInFloat;
    Words madeBy; ///< The command that writes its file, if the window made that.

    bool hasResults() const { return !sweeps.empty() || profile || capacity || score; }
    /// Cuts the results' links to nodes from this count on.
    void keepLinksBelow(SourceId nodes);
};

/// A saved workspace. In memory its paths are whole; in its file they start from the file's folder.
struct Project {
    std::vector<ProjectModel> models;
    std::size_t shown = 0;
    std::string notes;
};

inline constexpr std::string_view kProjectExtension = ".arenascope";
/// Of the folder beside a project, which has a folder for each model that the window made.
inline constexpr std::string_view kProjectFilesExtension = ".files";
bool isProjectFile(const std::filesystem::path& file);

/// A damaged file, or one of a newer version, is refused by name. It opens no other file.
Result<Project> readProject(const std::filesystem::path& file);
/// In one step, and never over a file that `readProject` refuses.
Status saveProject(const std::filesystem::path& file, const Project& project);

/// Of its graph and its weights together.
std::string contentHashOf(const Model& model);

} // namespace arenascope
