#pragma once

#include "engine/core/child_process.h"

namespace arenascope::remote {

/// Refuses what ssh could take for an option, or hand to a shell in a ProxyCommand.
Result<std::string> parseHost(std::string_view text);

/// Those that the user's ssh config names, without patterns. Nothing is contacted.
std::vector<std::string> configuredHosts();

/// Starts `arenascope-cli serve` there, with the user's own ssh or with ARENASCOPE_SSH.
Result<std::unique_ptr<ChildProcess>> startServer(const std::string& host);

/// Why it ended before its report, and what to do about that. `errors` is what it printed.
Failure explainEnding(const std::string& host, bool hasGreeted, ChildProcess::Ending ending,
                      std::string_view errors);

Failure otherVersion(const std::string& host, const Message& version);

} // namespace arenascope::remote
