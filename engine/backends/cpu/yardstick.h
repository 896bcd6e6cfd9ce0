#pragma once

#include "engine/core/thread_pool.h"

namespace arenascope::cpu {

/// A fixed amount of work, whose time tells how fast the machine is at this moment. It is OpenBLAS
/// products, so no change to the tuned kernels moves it. Results files hold its times: keep it as
/// it is.
class Yardstick {
public:
    explicit Yardstick(int threads);

    /// Takes a few milliseconds.
    void run() noexcept;

private:
    ThreadPool pool_;
    std::vector<float> matrices_; ///< Three for each thread.
};

} // namespace arenascope::cpu
