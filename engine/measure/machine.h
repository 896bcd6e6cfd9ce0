#pragma once

#include "engine/compile/compile.h"

namespace arenascope {

/// What a measurement was taken on.
struct Machine {
    std::string processor; ///< As `processorName` gives it, or else its architecture.
    int cores = 0;         ///< Those that this process may use.
    std::uint64_t memoryBytes = 0;
    std::string system;  ///< "Linux 6.1.0 x86_64".
    std::string version; ///< Arenascope's.
    std::string build;   ///< "Release", or "Debug with -fsanitize=thread".
    EngineInfo engine;
};

Machine describeMachine();

} // namespace arenascope
