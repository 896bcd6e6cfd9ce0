#pragma once

namespace arenascope {

struct Account;
class HeapCounter;

/// What a thread is working for, and so who is charged for its memory and its heap calls.
/// A thread that the engine is not using has an empty one, and is never counted.
struct WorkTag {
    Account* scope = nullptr;
    HeapCounter* meter = nullptr;
    HeapCounter* step = nullptr;
    bool running = false; ///< Inside a run; all else is loading.
};

WorkTag currentTag() noexcept;

/// Gives this thread a tag, and puts the earlier one back at the end.
class Tagged {
public:
    explicit Tagged(const WorkTag& tag) noexcept;
    Tagged(const Tagged&) = delete;
    Tagged& operator=(const Tagged&) = delete;
    ~Tagged();

    const WorkTag& earlier() const noexcept { return earlier_; }

private:
    WorkTag earlier_;
};

} // namespace arenascope
