#pragma once

#include "engine/core/error.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>

namespace arenascope::hub {

struct Settings {
    std::filesystem::path cache;
    std::filesystem::path modelList;
    std::string endpoint = "https://huggingface.co"; ///< With no slash at its end.
    std::string token;                               ///< Goes to `endpoint` alone.
    bool offline = false;
    std::chrono::milliseconds firstPause{
        500}; ///< Before a retry. Each further one is twice as long.
    /// For a server that says when to come back. Hugging Face counts requests over five minutes.
    std::chrono::seconds longestWait{600};
};

/// docs/getting-models.md lists the variables.
Result<Settings> settingsFromEnvironment();

/// Fails if only the cache may be used.
Status checkOnline(const Settings& settings);

struct Progress {
    std::string file;
    std::uint64_t bytes = 0;
    std::uint64_t total = 0;
};

/// What every step of a fetch needs.
struct Context {
    Settings settings;
    std::stop_token stop;
    /// Called on the fetching thread as a file starts, then at most ten times a second, and at its
    /// end.
    std::function<void(const Progress&)> report;
    /// Called on that thread before a wait that the server has asked for.
    std::function<void(std::chrono::seconds)> reportWait;
};

} // namespace arenascope::hub
