#include "tests/support/ssh_server.h"

#include "engine/core/environment.h"
#include "tests/support/results.h"

#include <netinet/in.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;

fs::path daemonFile() {
    return sourcePath("build/sshd/usr/sbin/sshd");
}

/// Since OpenSSH 9.8, sshd starts helpers, which are not installed either, and shuts out an address
/// after a failed login.
std::string newerSettings() {
    const fs::path helpers = sourcePath("build/sshd/usr/lib/openssh");
    std::string settings;
    if (const fs::path session = helpers / "sshd-session"; exists(session))
        settings += "SshdSessionPath \"" + session.native() + "\"\nPerSourcePenalties no\n";
    if (const fs::path auth = helpers / "sshd-auth"; exists(auth))
        settings += "SshdAuthPath \"" + auth.native() + "\"\n";
    return settings;
}

int freePort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(probe, reinterpret_cast<sockaddr*>(&address), size) != 0)
        throw std::runtime_error("there is no free port");
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    close(probe);
    return ntohs(address.sin_port);
}

} // namespace

bool SshServer::isAvailable() {
    return exists(daemonFile());
}

SshServer::SshServer() {
    if (getuid() == 0) // Only root's sshd confines its children, and it does so here.
        fs::create_directories("/run/sshd");
    makeKey("host");
    // A made-up account, so that no login script of the user's runs, and none need be added.
    const std::string account = toText(getuid()) + ':' + toText(getgid()) + "::" + home().native();
    folder_.write("passwd", "tester:*:" + account + ":/bin/sh\nsshd:*:65534:65534::/:/bin/false\n");
    folder_.write("group", "tester:*:" + toText(getgid()) + ":\n");
    for (const char* key : {"box", "bare", "fresh", "foreign", "cramped", "ancient", "locked"})
        makeKey(key);
    writeConfigs(freePort());

    daemon_ = must(ChildProcess::start({"env", "LD_PRELOAD=libnss_wrapper.so",
                                        "NSS_WRAPPER_PASSWD=" + (home() / "passwd").native(),
                                        "NSS_WRAPPER_GROUP=" + (home() / "group").native(),
                                        daemonFile(), "-D", "-e", "-f", home() / "sshd_config"},
                                       ChildProcess::Kind::Helper));
    for (std::string log; log.find("listening") == std::string::npos;)
        if (!readSome(daemon_->output(), log))
            throw std::runtime_error("sshd did not start: " + log);
}

void SshServer::makeKey(const std::string& name) const {
    must(ChildProcess::start({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home() / name},
                             ChildProcess::Kind::Helper))
        ->wait(60'000);
}

void SshServer::writeConfigs(int port) const {
    const std::string here = home();
    const auto keyOf = [&](const std::string& name) { return readFile(home() / (name + ".pub")); };
    const auto writeScript = [&](const std::string& name, const std::string& body) {
        permissions(folder_.write(name, "#!/bin/sh\n" + body + '\n'), fs::perms::owner_all);
    };
    const auto behind = [&](const std::string& before, const std::string& key) {
        return "command=\"PATH=" + here + "/tools; " + before + "; eval $SSH_ORIGINAL_COMMAND\" " +
               keyOf(key);
    };
    folder_.write("sshd_config",
                  "ListenAddress 127.0.0.1:" + toText(port) + "\nHostKey " + here +
                      "/host\nAuthorizedKeysFile " + here +
                      "/authorized\nPidFile none\nStrictModes no\n"
                      "PasswordAuthentication no\nKbdInteractiveAuthentication no\n" +
                      newerSettings());
    folder_.write("authorized",
                  behind("printf Welcome", "box") + behind("HOME=/nowhere", "bare") +
                      behind("HOME=$HOME/fresh-home", "fresh") +
                      behind("HOME=$HOME/fresh-home; PATH=" + here + "/other:$PATH", "foreign") +
                      behind("ulimit -f 2", "cramped") +
                      behind("PATH=" + here + "/old:$PATH", "ancient"));
    setVariable("ASAN_OPTIONS", environmentVariable({"ASAN_OPTIONS"}));
    for (const std::string tool : {"sh", "uname", "mkdir", "find", "mktemp", "tar", "rm", "mv"})
        writeScript("tools/" + tool, "exec $(PATH=/usr/bin:/bin; command -v " + tool + ") \"$@\"");
    writeScript("other/uname", "echo Linux m68k");
    writeScript("old/arenascope-cli", "echo \"error: 'serve' is not a command\" >&2; exit 2");
    writeScript(".local/bin/arenascope-cli",
                "cd; . ./variables; echo $$ >> served; exec '" ARENASCOPE_BINARY_DIR
                "/bin/arenascope-cli' \"$@\"");

    folder_.write("known_hosts", "box " + keyOf("host") + "impostor " + keyOf("box"));
    folder_.write(
        "ssh_config",
        "Host nowhere\nPort " + toText(freePort()) +
            "\nHost stranger\nHostKeyAlias stranger\nHost impostor\nHostKeyAlias impostor\n"
            "Host *\nHostName 127.0.0.1\nUser tester\nHostKeyAlias box\nIdentitiesOnly yes\n"
            "IdentityAgent none\nGlobalKnownHostsFile none\nPort " +
            toText(port) + "\nUserKnownHostsFile " + here + "/known_hosts\nIdentityFile " + here +
            "/%n\n");
    folder_.write(".ssh/config", "Host box locked\n");
    writeScript("ssh", "echo $$ > " + here + "/client; exec ssh -F " + here + "/ssh_config \"$@\"");
}

fs::path SshServer::makeInstallation() const {
    fs::path prefix = home() / "it's installed";
    folder_.write(prefix / "lib/arenascope/bundled/libz-arenascope.so.1", "needed");
    folder_.write(prefix / "lib/arenascope/bundled/libQt6Core-arenascope.so.6", "");
    folder_.write(prefix / "share/arenascope/qt/qtbase_de.qm", "");
    create_directory(prefix / "bin");
    fs::copy_file(ARENASCOPE_BINARY_DIR "/bin/arenascope-cli", prefix / "bin/arenascope-cli");
    return prefix;
}

void SshServer::setVariable(const std::string& name, const std::string& value) const {
    std::ofstream(home() / "variables", std::ios::app)
        << "export " << name << "='" << value << "'\n";
}

std::vector<fs::path> SshServer::cachedFiles() const {
    return filesMatching(home(), ".cache/arenascope/received/files/*");
}

std::vector<int> SshServer::servingProcesses() const {
    std::vector<int> alive;
    std::ifstream served(home() / "served");
    for (int id = 0; served >> id;) // One that has ended but was not reaped has no program.
        if (std::error_code ignored; exists(fs::path("/proc") / toText(id) / "exe", ignored))
            alive.push_back(id);
    return alive;
}

void SshServer::cutConnection() const {
    kill(std::stoi(readFile(home() / "client")), SIGKILL);
}

} // namespace arenascope::test
