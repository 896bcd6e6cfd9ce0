#pragma once

#include "engine/core/shape.h"
#include "widgets/plot.h"

#include <QCoreApplication>

#include <deque>

namespace arenascope {

/// The last half minute of the process's memory.
class MemoryHistory {
    Q_DECLARE_TR_FUNCTIONS(MemoryHistory)

public:
    struct Sample {
        double seconds = 0; ///< Since any fixed moment.
        std::size_t residentBytes = 0;
        std::size_t engineBytes = 0;
        Index batch = 0;
    };

    void add(const Sample& sample);
    /// In MiB, with the newest sample at the right end.
    PlotData chart() const;

private:
    std::deque<Sample> samples_;
};

} // namespace arenascope
