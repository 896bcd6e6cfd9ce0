#include "engine/measure/conditions.h"

#include <cmath>

namespace arenascope {

std::vector<Message> ConditionWatch::warnings() const {
    constexpr double kBusy = 0.1;
    constexpr double kLeastSeen = 0.05; // Seconds a core. The system counts in hundredths.
    std::vector<Message> found;
    const double seconds = (steadyMilliseconds() - startMs_) / 1000;
    const double taken = (othersProcessorSeconds() - othersAtStart_) / allowedCores();
    if (const double share = std::min(taken / seconds, 1.0); taken > kLeastSeen && share > kBusy)
        found.push_back(Message("the machine was busy: other work took {}% of its cores",
                                std::lround(100 * share)));
    if (const std::optional<double> quota = quotaCores(); quota && *quota < allowedCores())
        found.push_back(Message("a CPU quota of {} cores can pause a run", *quota));
    if (savesPower())
        found.push_back(Message("the processor is set to save power"));
    if (const std::string_view build = ARENASCOPE_BUILD;
        build != "Release" && build != "RelWithDebInfo")
        found.push_back(Message("this build is {}, which is slower than a release", build));
    return found;
}

} // namespace arenascope
