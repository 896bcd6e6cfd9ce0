#pragma once

#include "engine/core/work_tag.h"

#include <mutex>
#include <vector>

namespace arenascope {

/// Lends tags to threads that another library gives work to, where we cannot pass one with each
/// task. If several callers lend at once, the newest is charged.
class TagRelay {
public:
    /// Call it first thing on such a thread, which must end before the relay does.
    void adoptThisThread() noexcept;

    /// While it lives, the adopted threads' heap calls are charged as this thread's are.
    class Loan {
    public:
        explicit Loan(TagRelay& relay);
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan();

    private:
        TagRelay& relay_;
        WorkTag tag_;
    };

    /// For `noteHeapCall`, on an adopted thread.
    void charge(std::size_t bytes) noexcept;

private:
    std::mutex mutex_; ///< So that a loan cannot end while its counters are being added to.
    std::vector<const WorkTag*> lent_;
};

} // namespace arenascope
