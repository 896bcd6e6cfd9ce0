#pragma once

#include "engine/core/error.h"

#include <optional>

namespace arenascope::cli {

/// To standard output, as it is.
void printResult(std::string_view text);
/// Fails if any result could not be written.
Status flushResults();

/// One line to standard error. This and the functions below make their text `printable`.
void printMessage(std::string_view line);
void printNotices(std::span<const Message> notices);
void printWarning(const Error& error);
void printWarnings(std::span<const Message> warnings);
void printError(const Error& error);

/// Redraws a bar on standard error, if that is a terminal. Any other output wipes it.
void showProgress(std::int64_t done, std::optional<std::int64_t> total, std::string_view unit);

} // namespace arenascope::cli
