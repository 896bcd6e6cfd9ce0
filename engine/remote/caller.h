#pragma once

#include "engine/remote/job_folder.h"

#include <mutex>
#include <thread>

namespace arenascope::remote {

/// The machine that has started this process, at the other end of its standard streams. Whatever
/// else is printed from now on goes to standard error.
class Caller {
public:
    /// Greets it.
    Caller();
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    ~Caller();

    /// Receives the files too, and makes their folder the current one.
    Result<std::vector<std::string>> takeArguments();
    /// Requests a stop once the caller has gone. If the work does not end then, the process does.
    std::stop_token watch();
    void send(Event event, const Json& value) const;
    /// For the last event, after which the caller hangs up.
    void finish(Event event, const Json& value);

private:
    Status awaitInput();
    void write(std::string_view line) const;

    int output_;
    std::string input_;
    std::unique_ptr<JobFolder> folder_;
    std::stop_source gone_;
    mutable std::mutex writing_;
    std::jthread watcher_;
    std::jthread heart_;
};

} // namespace arenascope::remote
