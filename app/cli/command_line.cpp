#include "app/cli/command_line.h"

#include "app/cli/copy_offer.h"
#include "app/cli/printing.h"
#include "app/cli/terminal.h"
#include "app/cli/version.h"

namespace arenascope::cli {
namespace {

Result<ExitStatus> carryOut(const Invocation& invocation) {
    if (invocation.request) {
        prepareProcessFor(*invocation.request);
        return std::visit([&](const auto& request) { return execute(request, invocation.output); },
                          *invocation.request);
    }
    if (invocation.help.empty())
        printVersion(TRY(describeMachine(invocation.host, printingNotices())),
                     invocation.output == Output::Json);
    else
        printResult(invocation.help);
    return ExitStatus::Done;
}

Result<ExitStatus> dispatch(int argc, const char* const* argv) {
    const auto invocation = parseArguments(Words(argv + std::min(argc, 1), argv + argc));
    if (!invocation) {
        const auto& [fault, command] = invocation.error();
        printError({.message = Message("{}", fault)});
        printMessage("See 'arenascope-cli " + (command.empty() ? "" : command + ' ') + "--help'.");
        return ExitStatus::WrongUsage;
    }
    Result<ExitStatus> status = carryOut(*invocation);
    if (!status && TRY(offerCopy(*invocation, status.error())))
        status = carryOut(*invocation);
    return status;
}

Result<ExitStatus> dispatchAndFlush(int argc, const char* const* argv) {
    try {
        const ExitStatus status = TRY(dispatch(argc, argv));
        TRY(flushResults());
        return status;
    } catch (const std::bad_alloc&) {
        return overLimit("out of memory");
    } catch (const std::exception& error) {
        return systemFailure("{}", error.what());
    }
}

} // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) noexcept {
    const Result<ExitStatus> status = dispatchAndFlush(argc, argv);
    if (!status)
        printError(status.error());
    return status.value_or(ExitStatus::Failed);
}

} // namespace arenascope::cli
