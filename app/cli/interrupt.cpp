#include "app/cli/interrupt.h"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <ctime>

namespace arenascope::cli {
namespace {

// A signal handler may not request a stop itself, but it may wake a thread that does.
sem_t watcherWakeUp;
std::atomic<int> caughtSignal{0};
std::atomic<std::int64_t> caughtAtMs{0};

void dieOf(int number) {
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onInterrupt(int number) {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    const std::int64_t nowMs = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
    // timeout(1) and some shells send one interrupt twice.
    if (std::int64_t firstMs = 0; !caughtAtMs.compare_exchange_strong(firstMs, nowMs)) {
        if (nowMs - firstMs >= 1000)
            dieOf(number);
        return;
    }
    caughtSignal = number;
    sem_post(&watcherWakeUp);
}

} // namespace

InterruptWatch::InterruptWatch(std::stop_source stop) : stop_(std::move(stop)) {
    sem_init(&watcherWakeUp, 0, 0);
    watcher_ = std::jthread([this] {
        while (sem_wait(&watcherWakeUp) != 0) {
        }
        stop_.request_stop();
    });
    struct sigaction action{};
    action.sa_handler = onInterrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

InterruptWatch::~InterruptWatch() {
    // The handlers stay, so that a late repeat cannot cut the results short.
    sem_post(&watcherWakeUp);
}

void passOnInterrupt() {
    if (caughtSignal != 0)
        dieOf(caughtSignal);
}

} // namespace arenascope::cli
