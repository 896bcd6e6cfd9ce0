#pragma once

#include "engine/core/child_process.h"
#include "tests/support/files.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {

/// A real sshd on loopback, with keys, accounts and a home of its own. While it lives, the
/// product's ssh knows only these hosts:
///
///     box        works
///     nowhere    has a port that nothing listens on
///     stranger   has a key that is not in known_hosts
///     impostor   has another key there
///     locked     refuses our key
///     bare       has no arenascope-cli
///     fresh      has none either, but a home of its own, `home()`/fresh-home
///     foreign    is like that, on another kind of processor
///     cramped    cannot write a file of over 1 KiB
///     ancient    has an arenascope-cli from before `serve`
class SshServer {
public:
    /// `./dev test` provides the sshd.
    static bool isAvailable();

    SshServer();

    /// That of both ends, so it has the ssh config and the far end's cache.
    const std::filesystem::path& home() const { return folder_.path(); }
    /// A prefix with the real command line, laid out as the portable tarball is.
    std::filesystem::path makeInstallation() const;
    /// For the far end.
    void setVariable(const std::string& name, const std::string& value) const;
    std::vector<std::filesystem::path> cachedFiles() const;
    /// The ids of the processes that it has started and that run our command line.
    std::vector<int> servingProcesses() const;
    /// Kills the ssh that the product started last.
    void cutConnection() const;

private:
    void makeKey(const std::string& name) const;
    void writeConfigs(int port) const;

    TemporaryFolder folder_;
    ScopedVariable ssh_{"ARENASCOPE_SSH", folder_.path() / "ssh"};
    ScopedVariable home_{"HOME", folder_.path()};
    std::unique_ptr<ChildProcess> daemon_;
};

} // namespace arenascope::test
