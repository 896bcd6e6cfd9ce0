#pragma once

#include "engine/measure/sweep.h"
#include "engine/tables/json_text.h"

namespace arenascope {

inline constexpr const char* kResultsFormat = "arenascope-results";

/// What a results file holds. The second throws as nlohmann's accessors do.
Json resultsJson(const SweepResult& result);
Result<SweepResult> resultsFrom(const Json& json);

/// A damaged file, or one of a newer version, is refused by name.
Result<SweepResult> readResults(const std::filesystem::path& file);

/// Fails if saving would destroy anything but results that this version can read.
Status checkResultsTarget(const std::filesystem::path& file);

/// Makes that check first. A failure leaves what was there.
Status saveResults(const std::filesystem::path& file, const SweepResult& result);

/// What `trialJson` wrote, or the error that `trialFailureText` did.
Result<Trial> parseTrial(std::string_view text);
/// One line, from which another process can still translate it.
std::string trialFailureText(const Error& error);

} // namespace arenascope
