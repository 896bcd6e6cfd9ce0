#pragma once

#include "engine/remote/parcel.h"
#include "engine/remote/protocol.h"

#include <chrono>
#include <stop_token>

namespace arenascope::remote {

/// The last two may throw as nlohmann's accessors do.
struct Listener {
    std::stop_token stop;
    std::function<void(const Message&)> onNotice;
    std::function<void(const WorkProgress&)> onProgress;
    std::function<Status(const Json&)> onUpdate;
    std::function<Status(const Json&)> onReport;
    std::chrono::milliseconds longestSilence{kLongestSilenceMs};
};

/// Has `host` perform a request, and sends it the files that it lacks. However this returns, ssh
/// has ended, and the program there has been told to.
Status ask(const std::string& host, const std::vector<std::string>& arguments, const Parcel& parcel,
           const Listener& listener);

} // namespace arenascope::remote
