#include "app/cli/command_line.h"
#include "app/cli/interrupt.h"

#include <csignal>

int main(int argc, char** argv) {
    // A write then fails as on a full disk, and what is still to be saved is not lost.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    const auto status = arenascope::cli::runCommandLine(argc, argv);
    arenascope::cli::passOnInterrupt();
    return static_cast<int>(status);
}
