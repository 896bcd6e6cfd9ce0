#include "app/gui/session/workspace.h"

#include "app/gui/session/messages.h"
#include "engine/load/output_guard.h"
#include "widgets/text.h"

#include <ranges>

namespace arenascope {
namespace {

FileStamp stampOf(const std::filesystem::path& file) {
    std::error_code ignored; // A file that has gone still has a stamp, unlike any that it had.
    return {weakly_canonical(file, ignored), file_size(file, ignored),
            last_write_time(file, ignored)};
}

bool haveSamePaths(const std::vector<FileStamp>& a, const std::vector<FileStamp>& b) {
    return std::ranges::equal(a, b, {}, &FileStamp::path, &FileStamp::path);
}

/// Ever more exact. The last is for two checkpoints of one graph.
QStringList possibleNames(const WorkspaceModel& model) {
    const std::filesystem::path& graph = model.files.front().path;
    return {model.document->name(),
            qt((graph.parent_path().filename() / graph.filename()).native()),
            qt(model.files.back().path.filename().native())};
}

} // namespace

std::vector<FileStamp> stampsOf(const Model& model) {
    if (model.source.starts_with("sample:"))
        return {FileStamp{.path = model.source}};
    std::vector<FileStamp> stamps{stampOf(graphFileOf(model))};
    for (const auto& file : model.weightFiles)
        stamps.push_back(stampOf(file->path()));
    return stamps;
}

bool WorkspaceModel::hasResults() const {
    return std::ranges::any_of(states_, [](const auto& kept) { return kept.second->hasResults(); });
}

bool WorkspaceModel::hasUnsavedResults() const {
    return (isDraft && !isDraftSaved) || (edits != edits.cutAlone() && !areEditsSaved) ||
           std::ranges::any_of(states_,
                               [](const auto& kept) { return kept.second->hasUnsavedResults(); });
}

bool Workspace::contains(const SharedModel& model) const {
    return std::ranges::find(models_, model) != models_.end();
}

SharedModel Workspace::find(const std::vector<FileStamp>& files, const ModelEdits& edits) const {
    const auto found = std::ranges::find_if(models_, [&](const SharedModel& model) {
        return model->files == files && model->edits == edits;
    });
    return found == models_.end() ? nullptr : *found;
}

SharedModel Workspace::latestAt(const std::vector<FileStamp>& files) const {
    for (const SharedModel& model : models_ | std::views::reverse)
        if (!model->isEdited() && haveSamePaths(model->files, files))
            return model;
    return nullptr;
}

SharedModel Workspace::neighbour(const SharedModel& model, int places) const {
    const auto count = std::ssize(models_);
    const auto index = std::ranges::find(models_, model) - models_.begin();
    return models_[(index + count + places) % count];
}

QString Workspace::nameOf(const SharedModel& model) const {
    const QStringList names = possibleNames(*model);
    QString name = qt(model->files.back().path.native());
    for (qsizetype level = 0; level < names.size(); ++level) {
        const auto sharesName = [&](const SharedModel& other) {
            return !haveSamePaths(other->files, model->files) &&
                   possibleNames(*other)[level] == names[level];
        };
        if (std::ranges::none_of(models_, sharesName)) {
            name = names[level];
            break;
        }
    }
    if (model->isEdited())
        name = model->edits == ModelEdits{model->edits.outputs}
                   ? tr("%1 up to %2").arg(name, oneLine(qt(toText(model->edits.outputs))))
                   : tr("%1 (edit %2)").arg(name, Units::exact(model->editNumber));
    return model->outdated ? tr("%1 (old version %2)").arg(name).arg(model->version) : name;
}

void Workspace::restore(const SharedModel& model) {
    const SharedModel same = find(model->files, model->edits);
    if (same && !model->hasResults())
        return;
    if (same && !same->hasResults())
        remove(same);
    for (const SharedModel& other : models_)
        if (model->isEdited() && other->files == model->files) {
            model->editNumber = std::max(model->editNumber, other->editNumber + 1);
            model->before = model->before ? model->before : other;
        }
    models_.push_back(model);
}

void Workspace::add(const SharedModel& model) {
    const auto isOlder = [&](const SharedModel& other) {
        return !model->isEdited() && other->files != model->files &&
               haveSamePaths(other->files, model->files);
    };
    for (const SharedModel& older : models_ | std::views::filter(isOlder)) {
        model->version = std::max(model->version, older->version + 1);
        older->outdated = true;
    }
    std::erase_if(models_,
                  [&](const SharedModel& old) { return isOlder(old) && !old->hasResults(); });
    models_.push_back(model);
}

} // namespace arenascope
