#pragma once

#include "app/cli/commands.h"
#include "engine/requests/field.h"

namespace arenascope::cli {

/// What the arguments ask for. With neither a request nor the help, that is the version.
struct Invocation {
    std::optional<Request> request;
    std::string help;
    Output output = Output::Text;
    std::string host;     ///< The request's, or whose version.
    bool mayCopy = false; ///< This program, to a host that lacks it.
};

struct WrongUsage {
    std::string fault;
    std::string command; ///< Empty if none was named.
};

/// The other way from `argumentsOf`.
tl::expected<Invocation, WrongUsage> parseArguments(const Words& arguments);

/// Sets what a request needs in the environment, so it must come before there are threads.
void prepareProcessFor(const Request& request);

} // namespace arenascope::cli
