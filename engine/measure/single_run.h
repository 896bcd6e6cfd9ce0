#pragma once

#include "engine/runtime/bindings.h"

namespace arenascope {

struct RunTimes {
    Index batch = 0;
    double totalMs = 0;
    std::vector<double> stepMs;
    std::optional<HeapUse> heap; ///< Null where heap calls cannot be counted.
    std::optional<DeviceSeconds> onDevice;
};

/// Runs a Program once on seeded inputs, and keeps its arena for the next time.
class SingleRunner {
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
