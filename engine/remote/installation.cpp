#include "engine/remote/installation.h"

#include "engine/remote/ssh.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/utsname.h>

namespace arenascope::remote {
namespace {

namespace fs = std::filesystem;

constexpr int kOtherArchitecture = 65;

/// As `uname -sm` prints it.
std::string ownArchitecture() {
    utsname system{};
    uname(&system);
    return std::string(system.sysname) + ' ' + system.machine;
}

/// tar accepts an archive that ends between two files. The program comes last, so that if it
/// starts, nothing is missing. Only a kill or a power cut leaves a draft for `find`.
std::string unpackingScript() {
    return R"sh(set -e; is=$(uname -sm); test "$is" = ")sh" + ownArchitecture() +
           R"sh(" || { echo "$is" >&2; exit )sh" + toText(kOtherArchitecture) +
           R"sh(; }; to="$HOME/)sh" + copyFolder() +
           R"sh("; mkdir -p "${to%/*}"; )sh"
           R"sh(find "${to%/*}" -maxdepth 1 -name ".copy-*" -mtime +0 -exec rm -rf {} + || :; )sh"
           R"sh(draft=$(mktemp -d "${to%/*}/.copy-XXXXXX"); clean() { rm -rf "$draft"; }; )sh"
           R"sh(trap clean EXIT; trap "exit 1" HUP INT TERM PIPE; tar -xmof - -C "$draft"; )sh"
           R"sh("$draft/bin/arenascope-cli" --help >/dev/null; rm -rf "$to"; mv -T "$draft" "$to")sh";
}

struct Cargo {
    std::vector<std::string> files;
    std::uintmax_t bytes = 0;
};

/// All but the window's Qt.
Result<Cargo> cargoOf(const fs::path& prefix) {
    Cargo cargo;
    std::error_code fault;
    const auto add = [&](const fs::path& file) {
        cargo.files.push_back(file.lexically_relative(prefix));
        cargo.bytes += file_size(file, fault);
    };
    for (const char* folder : {"lib", "share"}) {
        for (fs::recursive_directory_iterator entry(prefix / folder, fault);
             !fault && entry != fs::recursive_directory_iterator();) {
            const std::string name = entry->path().filename();
            if (name == "qt" || name.starts_with("libQt6"))
                entry.disable_recursion_pending();
            else if (!entry->is_directory(fault))
                add(entry->path());
            if (!fault)
                entry.increment(fault);
        }
        if (fault)
            break;
    }
    if (!fault)
        add(prefix / "bin/arenascope-cli");
    if (fault)
        return systemFailure("cannot read {}", prefix.native());
    return cargo;
}

/// Appends what has come, without waiting. False if that is nothing.
bool readWaiting(int descriptor, std::string& text) {
    pollfd stream{descriptor, POLLIN, 0};
    return poll(&stream, 1, 0) > 0 && readSome(descriptor, text);
}

/// Passes the archive on until ssh's output ends, and keeps the end of its `errors`.
Status pump(const ChildProcess& tar, const ChildProcess& ssh, const std::string& host,
            std::uintmax_t bytes, const Listener& listener, std::string& errors) {
    using Clock = std::chrono::steady_clock;
    constexpr int kWatchMs = 100;
    constexpr std::size_t kMostKept = 8192;
    std::string piece;
    std::uintmax_t sentBytes = 0;
    bool isSending = true;
    for (Clock::time_point moved = Clock::now(), told;;) {
        if (listener.stop.stop_requested())
            return cancelled();
        if (Clock::now() > moved + listener.longestSilence)
            return systemFailure("{} has stopped answering", host);
        if (isSending && piece.empty() && !readSome(tar.output(), piece)) {
            isSending = false;
            shutdown(ssh.input(), SHUT_WR);
        }
        // tar goes on after a file that it cannot read.
        if (std::string complaint; readWaiting(tar.errors(), complaint))
            return systemFailure("{}", lastLineOf(complaint));

        std::array<pollfd, 2> streams{
            {{isSending ? ssh.input() : -1, POLLOUT, 0}, {ssh.output(), POLLIN, 0}}};
        poll(streams.data(), streams.size(), kWatchMs);
        readWaiting(ssh.errors(), errors);
        errors.erase(0, errors.size() - std::min(errors.size(), kMostKept));
        if (std::string greeting; streams[1].revents != 0 && !readSome(ssh.output(), greeting))
            return {};
        if (streams[0].revents == 0)
            continue;
        const ssize_t sent =
            send(ssh.input(), piece.data(), piece.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0) { // Its errors will say why.
            isSending = errno == EAGAIN || errno == EINTR;
            continue;
        }
        piece.erase(0, sent);
        sentBytes += sent;
        moved = Clock::now();
        if (listener.onProgress && moved > told + std::chrono::milliseconds(kWatchMs)) {
            told = moved;
            listener.onProgress(
                {Message("Sending {} to {}", "arenascope-cli", host),
                 std::min(static_cast<double>(sentBytes) / static_cast<double>(bytes + 1), 1.0)});
        }
    }
}

} // namespace

bool isSelfContained(const fs::path& prefix) {
    std::error_code ignored;
    return is_directory(prefix / "lib/arenascope/bundled", ignored);
}

Status copyInstallation(const fs::path& prefix, const std::string& host, const Listener& listener) {
    constexpr int kSshFailed = 255;
    const Cargo cargo = TRY(cargoOf(prefix));
    std::vector<std::string> packing{"tar", "-cf", "-", "-C", prefix};
    packing.insert(packing.end(), cargo.files.begin(), cargo.files.end());
    const auto tar = TRY(ChildProcess::start(std::move(packing), ChildProcess::Kind::Detached));
    const auto ssh = TRY(startScript(host, unpackingScript(), {"-C"}));
    if (listener.onNotice)
        listener.onNotice(
            Message("copying {} into ~/{} on {}", bytesToText(cargo.bytes), copyFolder(), host));

    std::string errors;
    const Status pumped = pump(*tar, *ssh, host, cargo.bytes, listener, errors);
    const ChildProcess::Ending ending = ssh->wait(pumped ? 2000 : 0);
    TRY(pumped);
    while (errors.size() < kLongestLine && readWaiting(ssh->errors(), errors)) {
    }
    if (ending.signal != 0 || ending.status == kSshFailed)
        return explainEnding(host, false, ending, errors);
    if (ending.status == kOtherArchitecture)
        return unsupported("{} is {}, and this program is for {}; build Arenascope there", host,
                           lastLineOf(errors), ownArchitecture());
    errors = errors.substr(0, errors.rfind("tar: Exiting with failure")); // The cause is before it.
    if (ending.status != 0)
        return systemFailure("cannot copy arenascope-cli to {}: {}", host, lastLineOf(errors));
    return {};
}

} // namespace arenascope::remote
