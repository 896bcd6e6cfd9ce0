#pragma once

#include "engine/execute/bindings.h"
#include "engine/measure/point.h"
#include "engine/measure/step_times.h"

namespace arenascope {

struct RunTimes {
    Index batch = 0;
    double totalMs = 0; ///< The median.
    StepTimes steps;
    std::optional<HeapUse> heap; ///< Of the first run. Null where heap calls cannot be counted.
    std::optional<CardTimes> cardTimes;
    std::vector<Message> warnings; ///< Reasons to doubt the figures.
};

/// Times the steps of a Program on seeded inputs, and keeps its arena for the next time.
class StepTimer {
public:
    Result<RunTimes> run(const std::shared_ptr<const Program>& program, Index batch,
                         RunControl control);
    void release();

private:
    Status prepare(const std::shared_ptr<const Program>& program);

    std::unique_ptr<Executor> executor_;
    std::optional<Bindings> bindings_;
};

} // namespace arenascope
