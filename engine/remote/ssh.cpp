#include "engine/remote/ssh.h"

#include "engine/core/environment.h"
#include "engine/core/lower_case.h"
#include "engine/core/text_file.h"
#include "engine/remote/protocol.h"

#include <iomanip>
#include <set>
#include <sstream>

namespace arenascope::remote {
namespace {

/// Lists the hosts of a config file, and of those that it includes.
class HostLister {
public:
    explicit HostLister(std::filesystem::path home) : home_(std::move(home)) {
        read(home_ / ".ssh/config");
    }

    std::vector<std::string> hosts;

private:
    void read(const std::filesystem::path& file) {
        constexpr std::size_t kLargestConfig = 1 << 20;
        std::error_code ignored;
        if (!seen_.insert(canonical(file, ignored)).second)
            return;
        std::istringstream text(readTextFile(file, kLargestConfig).value_or(""));
        for (std::string line; std::getline(text, line);) {
            std::ranges::replace(line, '=', ' ');
            std::istringstream words(line);
            std::string keyword;
            words >> keyword;
            for (std::string word; words >> std::quoted(word) && !word.starts_with('#');)
                take(lowerCase(keyword), word);
        }
    }

    void take(const std::string& keyword, const std::string& word) {
        if (keyword == "host" && parseHost(word) && std::ranges::count(hosts, word) == 0)
            hosts.push_back(word);
        if (keyword != "include")
            return;
        for (const auto& file : word.starts_with("~/")  ? filesMatching(home_, word.substr(2))
                                : word.starts_with('/') ? filesMatching("", word.substr(1))
                                                        : filesMatching(home_ / ".ssh", word))
            read(file);
    }

    std::filesystem::path home_;
    std::set<std::filesystem::path> seen_;
};

} // namespace

std::string lastLineOf(std::string_view text) {
    constexpr std::size_t kLongest = 300;
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    return std::string(text.substr(text.rfind('\n') + 1, kLongest));
}

Result<std::string> parseHost(std::string_view text) {
    constexpr std::string_view kHarmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-@:/+";
    constexpr std::size_t kLongest = 255;
    if (text.empty() || text.size() > kLongest || text.starts_with('-') ||
        text.find("@-") != std::string_view::npos || text.find("/-") != std::string_view::npos ||
        text.find_first_not_of(kHarmless) != std::string_view::npos)
        return invalid("'{}' is not a host, such as edge-box or me@server", text);
    return std::string(text);
}

std::vector<std::string> configuredHosts() {
    return HostLister(environmentVariable({"HOME"})).hosts;
}

std::string copyFolder() {
    return ".local/share/arenascope/cli-" ARENASCOPE_VERSION;
}

Result<std::unique_ptr<ChildProcess>>
startScript(const std::string& host, const std::string& script, std::vector<std::string> options) {
    TRY(parseHost(host));
    const std::string chosen = environmentVariable({"ARENASCOPE_SSH"});
    std::vector<std::string> words = std::move(options);
    words.insert(words.begin(), chosen.empty() ? "ssh" : chosen);
    words.insert(words.end(), {"-T", "-o", "BatchMode=yes", "-o", "RemoteCommand=none", "-o",
                               "ClearAllForwardings=yes", "-o", "ConnectTimeout=20", "-o",
                               "ServerAliveInterval=10", "-o", "ServerAliveCountMax=3", host,
                               "sh -c '" + script + "'"});
    return ChildProcess::start(std::move(words), ChildProcess::Kind::Detached);
}

Result<std::unique_ptr<ChildProcess>> startServer(const std::string& host) {
    // A shell that is not interactive often lacks the folder into which pip installs.
    return startScript(host, "PATH=\"$HOME/" + copyFolder() +
                                 "/bin:$PATH:$HOME/.local/bin\"; exec arenascope-cli serve");
}

Failure explainEnding(const std::string& host, bool hasGreeted, ChildProcess::Ending ending,
                      std::string_view errors) {
    constexpr int kWrongUsage = 2;
    constexpr int kNotFound = 127;
    const auto says = [&](std::string_view words) {
        return errors.find(words) != std::string::npos;
    };
    const std::string last = lastLineOf(errors);
    const Message said = !last.empty()        ? Message("{}", last)
                         : ending.signal != 0 ? Message("ssh was ended by signal {}", ending.signal)
                                              : Message("ssh ended with status {}", ending.status);
    if (hasGreeted)
        return systemFailure("the connection to {} was lost, or the program there was ended: {}",
                             host, said);
    if (ending.status == kNotFound)
        return unsupported(
            "{} has no arenascope-cli that starts ({}); install Arenascope {} there, "
            "as with `pipx install` of its wheel, so that it is on the PATH or in "
            "~/.local/bin",
            host, said, ARENASCOPE_VERSION);
    if (ending.status == kWrongUsage && says("serve"))
        return otherVersion(host, Message("an older one"));
    if (says("IDENTIFICATION HAS CHANGED"))
        return systemFailure(
            "the host key of {} has changed, so ssh refuses it; find out why before "
            "you replace the key in known_hosts",
            host);
    if (says("Host key verification failed"))
        return systemFailure(
            "ssh does not know the host key of {}; log in once with {} to check it", host,
            Message("`ssh {}`", host));
    if (says("Permission denied ("))
        return systemFailure("{} refused your key, and no password is asked for; add the key there "
                             "with ssh-copy-id, or unlock it with ssh-add",
                             host);
    return systemFailure("cannot reach {}: {}", host, said);
}

Failure otherVersion(const std::string& host, const Message& version) {
    return unsupported("{} has another version of Arenascope ({}); install {} there", host, version,
                       ownVersion());
}

} // namespace arenascope::remote
