#include "tests/support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace arenascope::test {

namespace fs = std::filesystem;

fs::path sourcePath(const fs::path& relative) {
    const char* moved = std::getenv("ARENASCOPE_SOURCES"); // NOLINT(concurrency-mt-unsafe)
    return (moved != nullptr ? moved : ARENASCOPE_SOURCE_DIR) / relative;
}

fs::path corpusPath(const fs::path& relative) {
    const char* chosen = std::getenv("ARENASCOPE_CORPUS"); // NOLINT(concurrency-mt-unsafe)
    return (chosen != nullptr ? fs::path(chosen) : sourcePath("../shared/corpus")) / relative;
}

std::string readFile(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

TemporaryFolder::TemporaryFolder() {
    std::string name = fs::temp_directory_path() / "arenascope-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace arenascope::test
