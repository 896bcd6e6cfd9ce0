#pragma once

#include "engine/compile/compile.h"
#include "engine/core/registry.h"

namespace arenascope {

/// Ours first, with the default at their head. Both fronts offer one that is added.
Registry<BackendDescriptor>& backendRegistry();

/// Of all of them, usable or not. It returns at once.
std::vector<std::string> backendNames();

/// A back end, as `--version` and the window's menu list it.
struct ListedBackend {
    std::string name;
    std::optional<Error> whyUnusable;
    std::optional<Message> caveat;
    /// Those that it offers besides fp32, each with the reason if it cannot be had here.
    std::map<Precision, std::optional<Error>> precisions;
};

/// All of them, the default first. It may load a GPU's libraries, which can take seconds.
std::vector<ListedBackend> listBackends();
/// The start of that list, up to the first that needs a probe. It returns at once.
std::vector<ListedBackend> listUnprobedBackends();

std::vector<std::string> usableAmong(std::span<const ListedBackend> backends);

/// "cpu", or "cuda fp16".
std::string backendText(const std::string& backend, std::optional<Precision> precision);
/// The options for a back end that is named in that way.
CompileOptions onBackend(CompileOptions options, const std::string& text);
/// The name of the chosen back end. It takes along a precision that is that back end's own to
/// offer, so that the options then suit any other.
std::string takeBackend(CompileOptions& options);

/// The least exact arithmetic that a compilation may use, which is not always what it asks for.
/// Null for a back end that takes no `precision`.
std::optional<Precision> precisionOf(const CompileOptions& options);

} // namespace arenascope
