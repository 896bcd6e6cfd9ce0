#pragma once

#include "app/gui/session/document.h"
#include "engine/compile/compile.h"
#include "engine/edit/model_edits.h"
#include "engine/load/open_model.h"
#include "engine/measure/step_timer.h"
#include "engine/requests/field.h"

#include <typeindex>

namespace arenascope {

/// Tells one content of a file from another.
struct FileStamp {
    std::filesystem::path path; ///< Canonical, or a sample's name.
    std::uintmax_t size = 0;
    std::filesystem::file_time_type modified;

    bool operator==(const FileStamp&) const = default;
};

/// That of its graph, and then those of its weights.
std::vector<FileStamp> stampsOf(const Model& model);

/// What one feature keeps for one model. It outlasts a switch to another model, so it must hold no
/// Program, arena or frame source.
struct ModelState {
    virtual ~ModelState() = default;
    virtual bool hasResults() const { return false; }
    virtual bool hasUnsavedResults() const { return hasResults(); }
};

/// An open model, with all that was chosen for it and measured of it.
class WorkspaceModel {
public:
    std::shared_ptr<const Document> document; ///< Null while the workspace is empty.
    std::vector<FileStamp> files;
    int version = 1;       ///< Counts the contents that its file has been opened with.
    bool outdated = false; ///< A later content has been opened.
    /// It only holds results of a content that is gone. Its `document` is of a later one.
    bool standsIn = false;
    std::string sha256;   ///< Of its files, once a project has needed it.
    bool isDraft = false; ///< Its file is a temporary one, which goes with the window.
    bool isDraftSaved = false;
    Words madeBy; ///< The command that writes its file, if the window made that.
    OpenOptions weights;
    ModelEdits edits;
    std::shared_ptr<const Model> unedited;  ///< As its files have it; null if there are no edits.
    std::shared_ptr<WorkspaceModel> before; ///< What undoing the last edit goes back to.
    int editNumber = 0;                     ///< Tells it from other edits of the same files.
    bool areEditsSaved = false;
    CompileOptions options;
    Index batch = 1;
    /// With these `options`. They wait here, after a switch, until it has been compiled again.
    std::optional<RunTimes> times;

    bool isEdited() const { return !edits.empty(); }
    bool isPart() const { return !edits.cutAlone().empty(); }
    const std::shared_ptr<const Model>& original() const {
        return unedited ? unedited : document->inspection.model;
    }

    /// Made when it is first asked for.
    template <std::derived_from<ModelState> State>
    std::shared_ptr<State> state() {
        std::shared_ptr<ModelState>& kept = states_[typeid(State)];
        if (!kept)
            kept = std::make_shared<State>();
        return std::static_pointer_cast<State>(kept);
    }
    bool hasResults() const;
    bool hasUnsavedResults() const;

private:
    std::map<std::type_index, std::shared_ptr<ModelState>> states_;
};

using SharedModel = std::shared_ptr<WorkspaceModel>;

/// The window's models, in the order in which they were opened.
class Workspace {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    const std::vector<SharedModel>& models() const { return models_; }
    bool contains(const SharedModel& model) const;
    /// Null unless these very contents are open, with these edits.
    SharedModel find(const std::vector<FileStamp>& files, const ModelEdits& edits = {}) const;
    /// The newest unedited model that was read from the same paths, or null.
    SharedModel latestAt(const std::vector<FileStamp>& files) const;
    /// The one that many places after `model`, going round.
    SharedModel neighbour(const SharedModel& model, int places) const;
    /// Its file's name, with what it takes to tell it from the others.
    QString nameOf(const SharedModel& model) const;

    /// An older content of its files stays only if it has results.
    void add(const SharedModel& model);
    /// For a project's model. Of two with the same contents and edits, one with no results goes.
    void restore(const SharedModel& model);
    void remove(const SharedModel& model) { std::erase(models_, SharedModel(model)); }

private:
    std::vector<SharedModel> models_;
};

} // namespace arenascope
