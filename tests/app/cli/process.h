#pragma once

#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace arenascope::test {

struct Outcome {
    int status = 0; ///< As a shell reports it: 128 plus the signal, if one ended the program.
    std::string out;
    std::string err;
    std::size_t peakBytes = 0; ///< Resident.

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

using Arguments = std::vector<std::string>;

/// What the system lets a process use, where it is not 0.
struct Caps {
    std::size_t memoryBytes = 0; ///< A file that is mapped for reading does not count.
    std::size_t processorSeconds = 0;
    std::size_t fileBytes = 0; ///< A write past this fails, as on a full disk.
};

/// The real arenascope-cli, running with no standard input.
class CliProcess {
public:
    /// Standard output goes to `outFile` if one is given, and is then not kept.
    explicit CliProcess(Arguments arguments, const std::filesystem::path& outFile = {},
                        const Caps& caps = {});

    /// Sends Ctrl-C once standard error has `text`, unless the program ends first.
    void interruptAfter(std::string_view text) const;
    /// False if the program ends first.
    bool awaitMessage(std::string_view text) const;
    /// False if the program ends before `reached` is true.
    bool await(const std::function<bool()>& reached) const;
    int id() const { return id_; }
    /// Sends SIGKILL.
    void killNow() const;
    Outcome wait() const;

private:
    TemporaryFolder streams_;
    int id_ = 0;
};

Outcome runCli(Arguments arguments);

/// Adds --json. Ends the test unless the command succeeds.
nlohmann::json reportOf(Arguments arguments);

/// Checks the status, that standard error has `cause`, and that standard output is empty.
void expectRefusal(const Arguments& arguments, int status, const std::string& cause);

/// A file in tests/app/cli/data.
std::string cliData(const std::string& name);

} // namespace arenascope::test
