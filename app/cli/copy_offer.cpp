#include "app/cli/copy_offer.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"
#include "app/cli/terminal.h"
#include "engine/core/system.h"
#include "engine/jobs/machine.h"
#include "engine/remote/installation.h"
#include "engine/remote/ssh.h"

#include <unistd.h>

namespace arenascope::cli {
namespace {

bool agreesToCopy(const std::string& host) {
    const std::string place = "~/" + remote::copyFolder() + " on " + host;
    if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) {
        printMessage("note: --copy-cli copies this program into " + place);
        return false;
    }
    printMessage(host + " lacks this version of arenascope-cli. Copy it into " + place + "? [y/N]");
    std::string answer;
    readSome(STDIN_FILENO, answer);
    return answer == "y\n" || answer == "Y\n" || answer == "yes\n";
}

} // namespace

Result<bool> offerCopy(const Invocation& invocation, const Error& fault) {
    const std::string& host = invocation.host;
    if (host.empty() || fault.kind != ErrorKind::Unsupported)
        return false;
    const bool canCopy = remote::isSelfContained(installPrefix());
    if (!canCopy && !invocation.mayCopy)
        return false;
    // The fault may have been the model's.
    if (const auto machine = describeMachine(host, {});
        machine || machine.error().kind != ErrorKind::Unsupported)
        return false;
    if (!canCopy) {
        printMessage("note: only the wheel's or the portable tarball's program can be copied");
        return false;
    }
    if (!invocation.mayCopy && !agreesToCopy(host))
        return false;
    const InterruptWatch interrupts;
    const JobControl control = printingNotices();
    TRY(remote::copyInstallation(installPrefix(), host,
                                 {interrupts.token(), control.onNotice, control.onProgress}));
    return true;
}

} // namespace arenascope::cli
