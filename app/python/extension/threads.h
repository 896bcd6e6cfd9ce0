#pragma once

#include "app/python/library/calls.h"

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <clocale>
#include <future>

namespace arenascope::extension {

namespace nb = nanobind;

/// Like nanobind's `gil_scoped_release`, which aborts if a daemon thread is still in it at exit.
class WithoutGil {
public:
    WithoutGil() = default;
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() {
        try {
            PyEval_RestoreThread(thread_);
        } catch (...) { // Python is exiting, and ends the thread by unwinding it.
            while (true)
                pause();
        }
    }

private:
    PyThreadState* thread_ = PyEval_SaveThread();
};

/// Calls `job(stop)` on a new thread, while this one runs Python's signal handlers. One that
/// raises, as Ctrl-C's does, stops the job, and its exception is passed on once the job has ended.
template <class Job>
auto interruptibly(const Job& job) {
    std::stop_source stop; // NOLINT(misc-const-correctness)
    auto result = std::async(std::launch::async, [&] {
        // A script may have chosen a locale, and the engine is written for C's.
        static const locale_t kPlain = newlocale(LC_ALL_MASK, "C", nullptr);
        uselocale(kPlain);
        return job(stop.get_token());
    });
    for (bool ended = false; !ended;) {
        {
            const WithoutGil released;
            ended = result.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
        }
        if (PyErr_CheckSignals() != 0) {
            stop.request_stop();
            {
                const WithoutGil released;
                result.wait();
            }
            throw nb::python_error();
        }
    }
    return result.get();
}

} // namespace arenascope::extension
