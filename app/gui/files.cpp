#include "app/gui/files.h"

#include "app/gui/session/messages.h"
#include "engine/core/output_checks.h"
#include "engine/core/source_file.h"
#include "engine/core/system.h"
#include "engine/hub/settings.h"
#include "engine/jobs/project/project.h"
#include "engine/load/format_table.h"
#include "engine/results/results_file.h"
#include "engine/vision/recipes/recipe_json.h"
#include "engine/vision/sources/image_file.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace arenascope {
namespace {

constexpr const char* kInputsProperty = "inputFiles";
constexpr const char* kFolderProperty = "workingFolder";

/// Through the folders that its name passes, or those that its links lead to.
bool isBelowFolder(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    for (auto above : {absolute(file, ignored).lexically_normal(), canonical(file, ignored)})
        while (above.has_relative_path()) {
            above = above.parent_path();
            if (equivalent(above, folder, ignored))
                return true;
        }
    return false;
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title, workingFolder(*parent->window()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent](const QString& file) { noteWorkWith(file, *parent->window()); });
    return dialog;
}

} // namespace

QString workingFolder(const QWidget& window) {
    const QString folder = window.property(kFolderProperty).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

void noteWorkWith(const QString& path, QWidget& window) {
    const std::filesystem::path file = path.toStdString();
    const Result<hub::Settings> downloads = hub::settingsFromEnvironment();
    if (!path.isEmpty() && !isBelowFolder(file, resourceFolder()) &&
        !(downloads && isBelowFolder(file, downloads->cache)))
        window.setProperty(kFolderProperty, QFileInfo(path).absolutePath());
}

FileRole roleOf(const QString& path) {
    constexpr int kBytesLookedAt = 4096;
    const QString type =
        QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name();
    if (QFileInfo(path).isDir() || type.startsWith("image/") || type.startsWith("video/") ||
        hasImageExtension(path.toStdString()))
        return FileRole::Frames;
    if (isProjectFile(path.toStdString()))
        return FileRole::Project;
    QFile file(path);
    if (type != "application/json" || !QFileInfo(path).isFile() || !file.open(QFile::ReadOnly))
        return FileRole::Model;
    if (file.read(kBytesLookedAt).contains('"' + QByteArray(kResultsFormat) + '"'))
        return FileRole::Results;
    return path.endsWith(".recipe.json") || readRecipe(path.toStdString()) ? FileRole::Recipe
                                                                           : FileRole::Model;
}

void declareInputs(QObject& reader, const std::vector<std::filesystem::path>& inputs) {
    reader.setProperty(kInputsProperty, QVariant::fromValue(inputs));
}

Status checkSparesInputs(const std::filesystem::path& file,
                         const std::vector<std::filesystem::path>& inputs) {
    InputSet all(inputs);
    if (std::ranges::any_of(inputs, std::bind_front(isBelowFolder, file)) && looksLikeImage(file))
        all.add(file);
    return all.checkSpares(file);
}

Status checkSparesInputs(const std::filesystem::path& file, const QWidget& window) {
    using Paths = std::vector<std::filesystem::path>;
    auto inputs = window.property(kInputsProperty).value<Paths>();
    for (const QObject* reader : window.findChildren<QObject*>())
        std::ranges::copy(reader->property(kInputsProperty).value<Paths>(),
                          std::back_inserter(inputs));
    return checkSparesInputs(file, inputs);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileKind>& kinds, const std::function<void(const QString&)>& save) {
    constexpr int kLongestName = 60;
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << kind.name + " (*." + kind.extension + ')';
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.front().extension);
    // With no dot or slash left, it can neither lead to another folder nor pass for an extension.
    static const QRegularExpression kUnfit(R"([^\w-]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    dialog->selectFile(suggestion.right(kLongestName).replace(kUnfit, "_"));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).extension);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& file) {
        const Status spared = checkSparesInputs(file.toStdString(), *parent->window());
        if (spared) {
            save(file);
            return;
        }
        auto* refusal = new QMessageBox(QMessageBox::Warning, title, translated(spared.error()),
                                        QMessageBox::Ok, parent);
        refusal->setTextFormat(Qt::PlainText);
        refusal->setAttribute(Qt::WA_DeleteOnClose);
        refusal->open();
    });
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& open) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!filter.isEmpty())
        dialog->setNameFilters(filter.split(";;")
                               << QCoreApplication::translate("Files", "All files (*)"));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

QString modelFilter() {
    QStringList allPatterns;
    QStringList filters;
    for (const auto& format : formatTable().all()) {
        allPatterns << qt(format->patterns);
        const QStringList patterns = qt(format->broadPatterns) + qt(format->patterns);
        filters << QCoreApplication::translate("Files", "%1 models (%2)")
                       .arg(qt(format->title), patterns.join(' '));
    }
    filters.prepend(QCoreApplication::translate("Files", "Models (%1)").arg(allPatterns.join(' ')));
    return filters.join(";;");
}

QString openFilter() {
    const QString models = modelFilter();
    const QString patterns = models.section('(', 1, 1).section(')', 0, 0);
    return QCoreApplication::translate("Files", "Models, projects, results and recipes (%1)")
               .arg(patterns + " *.arenascope *.json") +
           ";;" + models;
}

void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& open) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

void askAboutUnsaved(QWidget* window, const QString& text, const std::function<void()>& discard,
                     const std::function<void()>& save) {
    if (std::ranges::any_of(window->findChildren<QMessageBox*>(), &QWidget::isVisible))
        return; // A held key can ask twice before the first question takes the keyboard.
    auto* question = new QMessageBox(QMessageBox::Warning,
                                     QCoreApplication::translate("Files", "Unsaved results"), text,
                                     QMessageBox::Discard | QMessageBox::Cancel, window);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    if (save)
        question->addButton(QMessageBox::Save);
    question->setDefaultButton(save ? QMessageBox::Save : QMessageBox::Cancel);
    QObject::connect(question, &QDialog::finished, window, [discard, save](int answer) {
        if (answer == QMessageBox::Discard)
            discard();
        else if (answer == QMessageBox::Save)
            save();
    });
    question->open();
}

Status saveBytes(const QString& file, std::string_view bytes) {
    return writeFileAtomically(file.toStdString(), {&bytes, 1});
}

} // namespace arenascope
