#pragma once

#include "engine/runtime/compile.h"

namespace arenascope {

/// A back end, as `--version` and the window's menu list it.
struct ListedBackend {
    std::string name;
    std::optional<Error> whyUnusable;
    std::optional<Message> caveat; ///< What a user should know before trusting it.
};

/// All of them, the default first. It may load a GPU's libraries, which can take seconds.
std::vector<ListedBackend> listBackends();
/// Those that need nothing of the machine. It returns at once.
std::vector<ListedBackend> builtInBackends();

/// The least exact arithmetic that a compilation may use, which is not always what it asks for.
/// Null for a back end that takes no `precision`.
std::optional<Precision> precisionOf(const CompileOptions& options);

} // namespace arenascope
