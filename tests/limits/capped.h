#pragma once

#include "tests/app/cli/process.h"
#include "tests/support/model_writer.h"

namespace arenascope::test {

inline constexpr std::size_t kMiB = 1 << 20;
inline constexpr Caps kUsualCaps{.memoryBytes = 256 * kMiB, .processorSeconds = 20};

/// Runs the command line under caps, on files in a folder of the test's own.
class Capped : public testing::Test {
protected:
    static Outcome run(Arguments arguments, const Caps& caps = kUsualCaps);
    static Outcome expectDone(const Arguments& arguments, const Caps& caps = kUsualCaps);
    static Outcome expectRefused(const Arguments& arguments, const std::string& cause,
                                 const Caps& caps = kUsualCaps);
    /// Sends Ctrl-C once the program has used this much processor time.
    static Outcome interruptWhenBusy(Arguments arguments, double seconds);

    std::string path(const std::string& name) const { return folder.path() / name; }
    std::string save(const std::string& name, const Model& model) const;
    /// A float32 .npy file.
    std::string saveArray(const std::string& name, const Shape& shape) const;
    /// Those of the folder's own entries, sorted.
    std::vector<std::string> names() const;

    TemporaryFolder folder;
};

} // namespace arenascope::test
