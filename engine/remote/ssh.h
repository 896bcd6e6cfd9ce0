#pragma once

#include "engine/core/child_process.h"

namespace arenascope::remote {

/// Refuses what ssh could take for an option, or hand to a shell in a ProxyCommand.
Result<std::string> parseHost(std::string_view text);

/// Those that the user's ssh config names, without patterns. Nothing is contacted.
std::vector<std::string> configuredHosts();

/// Below the home folder there: where a copy of this version goes, and is looked for first.
std::string copyFolder();

/// Has `sh` run it there, through the user's own ssh or ARENASCOPE_SSH. The user's login shell
/// reads it first, so it may have no single quote, and nothing that the user has typed.
Result<std::unique_ptr<ChildProcess>> startScript(const std::string& host,
                                                  const std::string& script,
                                                  std::vector<std::string> options = {});
/// Starts `arenascope-cli serve` there.
Result<std::unique_ptr<ChildProcess>> startServer(const std::string& host);

std::string lastLineOf(std::string_view text);

/// Why it ended before its report, and what to do about that. `errors` is what it printed. It is
/// Unsupported if the program is missing there, or of another version.
Failure explainEnding(const std::string& host, bool hasGreeted, ChildProcess::Ending ending,
                      std::string_view errors);

Failure otherVersion(const std::string& host, const Message& version);

} // namespace arenascope::remote
