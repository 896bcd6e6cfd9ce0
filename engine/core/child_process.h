#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// Another program, with a socket for each of its streams. It ends with this object.
class ChildProcess {
public:
    enum class Kind {
        /// In our process group, so that what ends us ends it. Its errors come in its output.
        Helper,
        /// In a session of its own: it can prompt on no terminal, and Ctrl-C reaches it only
        /// through us. The programs that it starts are killed with it.
        Detached,
    };

    /// No shell reads `words`. The first is looked for on the PATH, unless it has a slash.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> words, Kind kind);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    int input() const { return streams_[0]; }
    int output() const { return streams_[1]; }
    int errors() const { return streams_[2]; }

    /// Any thread may call it, until `wait` is called.
    void kill() const;

    struct Ending {
        int status = 0;
        int signal = 0; ///< 0 if it exited.
    };
    /// Closes its input first. If it has not ended within `patienceMs`, it is killed.
    Ending wait(int patienceMs);

private:
    ChildProcess() = default;

    int id_ = 0;
    Kind kind_ = Kind::Helper;
    std::array<int, 3> streams_{-1, -1, -1};
};

/// Appends what there is to read, waiting for it. False at the end, and on an error.
bool readSome(int descriptor, std::string& text, std::size_t most = std::size_t{1} << 16);

} // namespace arenascope
