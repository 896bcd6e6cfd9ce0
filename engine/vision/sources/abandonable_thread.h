#pragma once

#include <future>
#include <thread>

namespace arenascope {

/// A thread for calls that cannot be interrupted, such as a read from a camera or a name's look-up.
/// If it does not end soon after it is asked to, it is left to end by itself, so `work` must own
/// all that it uses.
class AbandonableThread {
public:
    template <class Work>
    explicit AbandonableThread(Work work) {
        std::promise<void> ending;
        ended_ = ending.get_future();
        thread_ = std::jthread([work = std::move(work),
                                ending = std::move(ending)](const std::stop_token& stop) mutable {
            work(stop);
            ending.set_value();
        });
    }
    AbandonableThread(const AbandonableThread&) = delete;
    AbandonableThread& operator=(const AbandonableThread&) = delete;
    ~AbandonableThread() {
        // Long enough for a working camera's next frame, so that it is free to be opened again.
        constexpr std::chrono::seconds kGrace(1);
        thread_.request_stop();
        if (ended_.wait_for(kGrace) != std::future_status::ready)
            thread_.detach();
    }

private:
    std::future<void> ended_;
    std::jthread thread_;
};

} // namespace arenascope
