#include "app/cli/terminal.h"

#include "engine/tables/figure_text.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <system_error>

namespace arenascope::cli {
namespace {

bool progressShown = false;
int outputFault = 0; ///< The errno of the first write to standard output that failed.

void noteOutputFault() {
    if (outputFault == 0 && std::ferror(stdout) != 0)
        outputFault = errno;
}

void flushOutput() {
    std::fflush(stdout);
    noteOutputFault();
}

void put(std::FILE* stream, std::string_view text) {
    if (std::exchange(progressShown, false))
        std::fputs("\r\x1b[K", stderr);
    std::fwrite(text.data(), 1, text.size(), stream);
}

void printFault(std::string_view prefix, Error error) {
    const std::vector<Error> causes = std::exchange(error.causes, {});
    printMessage(std::string(prefix) + error.text());
    for (const Error& cause : causes)
        printFault("  ", cause);
}

} // namespace

void printResult(std::string_view text) {
    put(stdout, text);
    noteOutputFault();
}

Status flushResults() {
    flushOutput();
    if (std::ferror(stdout) != 0)
        return systemFailure("cannot write to standard output: {}", systemReason(outputFault));
    return {};
}

void printMessage(std::string_view line) {
    flushOutput(); // Keeps the order where both streams go to one place.
    put(stderr, printable(line) + '\n');
}

void printNotices(std::span<const Message> notices) {
    for (const Message& notice : notices)
        printMessage("note: " + notice.text());
}

void printWarning(const Error& error) {
    printFault("warning: ", error);
}

void printWarnings(std::span<const Message> warnings) {
    for (const Message& warning : warnings)
        printWarning({.message = warning});
}

void printError(const Error& error) {
    // As in "| head", where the reader has left on purpose.
    if (outputFault == EPIPE && error.text() == flushResults().error().text())
        return;
    printFault("error: ", error);
}

void showProgress(std::int64_t done, std::optional<std::int64_t> total, std::string_view unit) {
    if (isatty(STDERR_FILENO) == 0)
        return;
    constexpr std::int64_t kBarWidth = 24;
    std::string line = countText(done);
    if (total && *total > 0) {
        const std::int64_t filled = std::min(done, *total) * kBarWidth / *total;
        line = '[' + std::string(filled, '#') + std::string(kBarWidth - filled, '.') + "] " + line +
               " of " + countText(total);
    }
    put(stderr, line + ' ' + printable(unit));
    progressShown = true;
}

} // namespace arenascope::cli
