#include "engine/backends/cuda/pip_libraries.h"
#include "tests/support/files.h"
#include "tests/support/results.h"
#include "tests/support/scoped_variable.h"

#include <gmock/gmock.h>

namespace arenascope::test {
namespace {

std::string errorWith(const char* variable, const std::string& value) {
    const ScopedVariable chosen(variable, value);
    return errorOf(cuda::openWithPipLibraries(ARENASCOPE_PIP_MODULE));
}

// One test, since the library stays open once it is found.
TEST(PipLibraries, AreFoundBesideAPythonOnThePathButNotByARelativeOne) {
    const TemporaryFolder folder;
    const auto environment = folder.path() / "my [env]*";
    std::filesystem::create_directories(environment / "bin");
    std::filesystem::create_directory_symlink(ARENASCOPE_PIP_ENVIRONMENT "/lib",
                                              environment / "lib");

    const auto missing = testing::HasSubstr("libpip_library.so.9: cannot open");
    EXPECT_THAT(errorWith("VIRTUAL_ENV", folder.path()), missing);
    EXPECT_THAT(errorWith("VIRTUAL_ENV", relative(environment)), missing);
    EXPECT_EQ(errorWith("PATH", "/usr/bin:" + (environment / "bin").native()), "(no error)");
}

} // namespace
} // namespace arenascope::test
