#pragma once

namespace arenascope::stand_in {

void runOnWorker(void (*task)(const void*), const void* argument) noexcept;

/// Runs `task` on the stand-in's own thread, and waits. Calls thus come one at a time, and their
/// use of the heap is not charged to the engine's thread.
template <class Task>
void onWorker(const Task& task) noexcept {
    runOnWorker([](const void* erased) { (*static_cast<const Task*>(erased))(); }, &task);
}

} // namespace arenascope::stand_in
