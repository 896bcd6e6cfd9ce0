#include "app/gui/files.h"

#include "engine/core/source_file.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace arenascope {

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileKind>& kinds, const std::function<void(const QString&)>& save) {
    constexpr int kLongestName = 60;
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << kind.name + " (*." + kind.extension + ')';
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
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
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& open, const QString& folder) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!filter.isEmpty())
        dialog->setNameFilters(filter.split(";;")
                               << QCoreApplication::translate("Files", "All files (*)"));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& open) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

Status saveBytes(const QString& file, std::string_view bytes) {
    return writeFileAtomically(file.toStdString(), {&bytes, 1});
}

} // namespace arenascope
