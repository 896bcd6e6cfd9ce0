#pragma once

#include <filesystem>
#include <string_view>

namespace arenascope::test {

/// A path in the repository, such as "tests/data".
std::filesystem::path sourcePath(const std::filesystem::path& relative);

/// A path in the corpus of real models and photos: ARENASCOPE_CORPUS, or `shared/corpus` beside
/// the repository. A test skips when the path does not exist.
std::filesystem::path corpusPath(const std::filesystem::path& relative);

std::string readFile(const std::filesystem::path& path);

/// A new, empty folder that is removed with all it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Creates the file and the folders above it, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace arenascope::test
