#include "engine/measure/control.h"

#include <chrono>

namespace arenascope {

double steadyMilliseconds() {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    return Milliseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace arenascope
