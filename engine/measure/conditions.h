#pragma once

#include "engine/core/message.h"
#include "engine/core/system.h"
#include "engine/measure/control.h"

namespace arenascope {

/// Looks for what makes timings doubtful, from when it is made.
class ConditionWatch {
public:
    std::vector<Message> warnings() const;

private:
    double startMs_ = steadyMilliseconds();
    double othersAtStart_ = othersProcessorSeconds();
};

} // namespace arenascope
