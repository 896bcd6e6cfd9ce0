#pragma once

#include "engine/hub/settings.h"

namespace arenascope::hub {

/// Fails, and at once, only on a stop.
Status pauseFor(std::chrono::milliseconds time, const std::stop_token& stop);

/// Counts the tries that have failed in a row.
class Retries {
public:
    explicit Retries(const Context& context) : context_(context) {}

    /// Pauses before the next try, or gives `error` back if there is to be none.
    Status allowAfter(const Error& error);
    /// For a try that got further than any before it.
    void forgive() { failures_ = 0; }

private:
    const Context& context_;
    int failures_ = 0;
};

template <class Attempt>
auto withRetries(const Context& context, const Attempt& attempt) -> decltype(attempt()) {
    for (Retries retries(context);;) {
        auto outcome = attempt();
        if (outcome)
            return outcome;
        TRY(retries.allowAfter(outcome.error()));
    }
}

} // namespace arenascope::hub
