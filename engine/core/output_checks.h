#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <set>

namespace arenascope {

/// The files that a command reads, each of which is known again under any name.
class InputSet {
public:
    InputSet() = default;
    explicit InputSet(const std::vector<std::filesystem::path>& files);

    /// Does nothing for a name that is no file's.
    void add(const std::filesystem::path& file);
    bool contains(const std::filesystem::path& file) const;
    /// Fails if writing `output` would replace one of them.
    Status checkSpares(const std::filesystem::path& output) const;

private:
    std::set<std::pair<std::uint64_t, std::uint64_t>> inodes_; ///< With their devices.
};

/// Fails if the file could not be saved. It changes nothing.
Status checkWritable(const std::filesystem::path& file);
/// The same for files in a folder that is made if it is missing.
Status checkWritableFolder(const std::filesystem::path& folder);

} // namespace arenascope
