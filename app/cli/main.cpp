#include "app/cli/command_line.h"
#include "app/cli/interrupt.h"

int main(int argc, char** argv) {
    const auto status = arenascope::cli::runCommandLine(argc, argv);
    arenascope::cli::passOnInterrupt();
    return static_cast<int>(status);
}
