#pragma once

#include <filesystem>

namespace arenascope {

/// Where the workspace is saved unasked, so that it outlasts a restart or a crash.
class Recovery {
public:
    /// Sets aside what the last window left in `folder`. With an empty one, nothing is kept.
    explicit Recovery(std::filesystem::path folder);

    /// Empty if nothing is kept.
    std::filesystem::path current() const;
    /// Empty if no window has left any.
    std::filesystem::path previous() const;
    bool holds(const std::filesystem::path& file) const;

private:
    void dropUnusedFiles() const;

    std::filesystem::path folder_;
};

} // namespace arenascope
