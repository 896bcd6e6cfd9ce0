#pragma once

#include <QFileInfo>

#include <filesystem>

namespace arenascope {

/// Where the workspace is saved unasked, so that it outlasts a restart or a crash. Each window has
/// a file of its own, and holds a lock beside it while it lives.
class Recovery {
public:
    /// With an empty folder, nothing is kept.
    explicit Recovery(std::filesystem::path folder);

    /// Empty if nothing is kept.
    const std::filesystem::path& current() const { return current_; }
    /// The files of windows that have ended, the newest first.
    QFileInfoList left() const;
    bool holds(const std::filesystem::path& file) const;

private:
    QFileInfoList filesNamed(const QString& pattern) const;
    void dropOldFiles() const;

    std::filesystem::path folder_;
    std::filesystem::path current_;
    QFile lock_;
};

} // namespace arenascope
