#include "engine/capacity/crew.h"

#include "engine/measure/control.h"

#include <future>

namespace arenascope {

void StageMs::add(const StageMs& more, double times) {
    decode += times * more.decode;
    prepare += times * more.prepare;
    model += times * more.model;
    interpret += times * more.interpret;
}

Status Crew::together(const std::function<Status(const Server&)>& work,
                      const std::function<void()>& tick) const {
    std::vector<std::future<Status>> running;
    running.reserve(workers.size());
    for (const Server& server : workers)
        running.push_back(std::async(std::launch::async, work, std::cref(server)));
    for (std::future<Status>& worker : running) {
        while (worker.wait_for(std::chrono::seconds(1)) == std::future_status::timeout)
            if (tick)
                tick();
        TRY(worker.get());
    }
    return {};
}

Status Crew::warmUp() const {
    return together([this](const Server& serve) -> Status {
        for (Index batch = largestBatch; batch > 0; --batch)
            TRY(serve(batch));
        TRY(serve(1));
        return {};
    });
}

Result<std::vector<double>> Crew::timesAt(Index batch) const {
    constexpr double kLeastMs = 300;
    constexpr std::size_t kLeastRuns = 3;
    constexpr std::size_t kMostRuns = 1000;
    std::mutex mutex;
    std::vector<double> timesMs;
    const double end = steadyMilliseconds() + kLeastMs;
    TRY(together([&](const Server& serve) -> Status {
        TRY(serve(batch));
        while (true) {
            const double start = steadyMilliseconds();
            TRY(serve(batch));
            const double now = steadyMilliseconds();
            const std::lock_guard lock(mutex);
            timesMs.push_back(now - start);
            if (timesMs.size() >= workers.size() * (now > end ? kLeastRuns : kMostRuns))
                return {};
        }
    }));
    return timesMs;
}

} // namespace arenascope
