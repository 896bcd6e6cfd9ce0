#pragma once

#include "engine/core/error.h"

#include <QString>

#include <filesystem>
#include <functional>

class QObject;
class QWidget;

namespace arenascope {

struct FileKind {
    QString name;
    QString extension; ///< Without its dot.
};

/// Says which files and folders of images `reader` now reads, so that no save in its window
/// replaces one.
void declareInputs(QObject& reader, const std::vector<std::filesystem::path>& inputs);

/// Fails if `file` is one of the inputs, or an image in a folder that is one.
Status checkSparesInputs(const std::filesystem::path& file,
                         const std::vector<std::filesystem::path>& inputs);
/// The same for those that are declared in the window.
Status checkSparesInputs(const std::filesystem::path& file, const QWidget& window);

/// Where the window's next dialog opens: the folder that the user last worked in.
QString workingFolder(const QWidget& window);
/// Makes the folder of `path` that one, unless it is the cache or one of the program's own.
void noteWorkWith(const QString& path, QWidget& window);

enum class FileRole { Model, Project, Frames, Results, Recipe };
/// What a path that was opened or dropped is for. A file of no known kind is tried as a model.
FileRole roleOf(const QString& path);

/// Calls `save` unless the user cancels, or names an input and is told so. A name with no extension
/// gets that of the chosen kind. `suggestion` may be any text, such as a name from a model.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileKind>& kinds, const std::function<void(const QString&)>& save);

/// Calls `open` unless the user cancels. `filter` is as "Recipes (*.json)", several
/// joined by ";;", or empty.
void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& open);

/// For `askForFile`: all formats of models together, and then each.
QString modelFilter();
/// The same, with all else that the window opens.
QString openFilter();

void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& open);

/// Offers to discard results, and to save them too unless `save` is null. Neither is called if the
/// user cancels, or if a question is open already.
void askAboutUnsaved(QWidget* window, const QString& text, const std::function<void()>& discard,
                     const std::function<void()>& save);

/// A failure leaves what was there.
Status saveBytes(const QString& file, std::string_view bytes);

} // namespace arenascope
