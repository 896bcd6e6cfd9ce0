#pragma once

#include "engine/load/open_model.h"
#include "engine/measure/control.h"
#include "tests/support/results.h"

namespace arenascope::test {

inline std::shared_ptr<const Model> digits() {
    return must(openModel("sample:digits"));
}

/// Moves on by `stepMs` each time that it is read, so that every run seems to take that long.
inline Clock steppingClock(double stepMs) {
    return [stepMs, now = 0.0]() mutable { return now += stepMs; };
}

} // namespace arenascope::test
