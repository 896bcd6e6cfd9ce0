#include "app/gui/projects/recovery.h"

#include "app/gui/projects/workspace_snapshot.h"

#include <QDir>
#include <QUuid>
#include <sys/file.h>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

fs::path lockFileOf(fs::path project) {
    return project.replace_extension(".lock");
}

/// Unlike a QLockFile, such a lock ends with its process however that ends.
bool isOfLivingWindow(const QFileInfo& file) {
    QFile lock(lockFileOf(file.filesystemFilePath()));
    return lock.open(QIODevice::ReadOnly) && flock(lock.handle(), LOCK_SH | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK;
}

} // namespace

Recovery::Recovery(fs::path folder) : folder_(std::move(folder)) {
    if (folder_.empty())
        return;
    std::error_code fault;
    create_directories(folder_, fault);
    folder_ = weakly_canonical(folder_, fault);
    permissions(folder_, fs::perms::owner_all, fault);
    // A window that went on from an old workspace still reads that one's int8 models.
    if (std::ranges::none_of(filesNamed("*.lock"), isOfLivingWindow))
        dropOldFiles();

    current_ = folder_ / (QUuid::createUuid().toString(QUuid::Id128) + ".arenascope").toStdString();
    lock_.setFileName(lockFileOf(current_));
    if (lock_.open(QIODevice::WriteOnly))
        flock(lock_.handle(), LOCK_EX);
}

void Recovery::dropOldFiles() const {
    constexpr int kMostKept = 10;
    std::error_code ignored;
    for (const QFileInfo& old : left().mid(kMostKept)) {
        remove_all(WorkspaceSnapshot::filesFolderOf(old.filesystemFilePath()), ignored);
        remove(old.filesystemFilePath(), ignored);
    }
    for (const QFileInfo& lock : filesNamed("*.lock"))
        if (!isOfLivingWindow(lock))
            remove(lock.filesystemFilePath(), ignored);
}

QFileInfoList Recovery::filesNamed(const QString& pattern) const {
    return folder_.empty() ? QFileInfoList()
                           : QDir(folder_).entryInfoList({pattern}, QDir::Files, QDir::Time);
}

QFileInfoList Recovery::left() const {
    QFileInfoList files = filesNamed("*.arenascope");
    files.removeIf(isOfLivingWindow);
    return files;
}

bool Recovery::holds(const fs::path& file) const {
    return !folder_.empty() && file.native().starts_with((folder_ / "").native());
}

} // namespace arenascope
