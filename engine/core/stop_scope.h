#pragma once

#include <stop_token>

namespace arenascope {

/// While this lives, its token cancels what this thread compiles, and what it runs once. That
/// reaches the trial runs deep inside a compilation, where a model's Loop may never end.
class StopScope {
public:
    /// A token that cannot be stopped leaves the enclosing scope's in force.
    explicit StopScope(const std::stop_token& stop) : outer_(current_) {
        if (stop.stop_possible())
            current_ = stop;
    }
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope() { current_ = outer_; }

    static std::stop_token token() { return current_; }
    static bool stopRequested() { return current_.stop_requested(); }

private:
    static inline thread_local std::stop_token current_;
    std::stop_token outer_;
};

} // namespace arenascope
