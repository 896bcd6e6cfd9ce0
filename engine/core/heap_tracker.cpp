#include "engine/core/heap_tracker.h"

#include "engine/core/account.h"
#include "engine/core/tag_relay.h"

#include <cstdlib>

namespace arenascope {
namespace {

/// Through volatile pointers, since the compiler may drop a request whose memory is not used.
bool probeHooks() {
    void* (*const volatile allocate)(std::size_t) = std::malloc;
    void* (*const volatile construct)(std::size_t) = ::operator new;
    HeapCounter counter;
    const Tagged probing({.meter = &counter});
    std::free(allocate(1));
    ::operator delete(construct(1));
    return counter.seen().calls == 2;
}

constinit thread_local TagRelay* threadRelay = nullptr;

void chargeCall(const WorkTag& tag, std::size_t bytes) {
    for (HeapCounter* counter : {tag.meter, tag.step})
        if (counter != nullptr)
            counter->add({1, bytes});
    if (tag.scope != nullptr)
        (tag.running ? tag.scope->running : tag.scope->loading).add({1, bytes});
}

WorkTag meteredBy(HeapCounter& counter) {
    WorkTag tag = currentTag();
    tag.meter = &counter;
    return tag;
}

} // namespace

bool heapIsTracked() noexcept {
    static const bool tracked = probeHooks();
    return tracked;
}

void noteHeapCall(std::size_t bytes) noexcept {
    if (threadRelay != nullptr)
        threadRelay->charge(bytes);
    else
        chargeCall(currentTag(), bytes);
}

void TagRelay::adoptThisThread() noexcept {
    threadRelay = this;
}

void TagRelay::charge(std::size_t bytes) noexcept {
    const std::scoped_lock lock(mutex_);
    if (!lent_.empty())
        chargeCall(*lent_.back(), bytes);
}

TagRelay::Loan::Loan(TagRelay& relay) : relay_(relay), tag_(currentTag()) {
    const Tagged uncounted({});
    const std::scoped_lock lock(relay_.mutex_);
    relay_.lent_.push_back(&tag_);
}

TagRelay::Loan::~Loan() {
    const std::scoped_lock lock(relay_.mutex_);
    std::erase(relay_.lent_, &tag_);
}

void HeapCounter::add(HeapUse more) noexcept {
    calls_.fetch_add(more.calls, std::memory_order_relaxed);
    bytes_.fetch_add(more.bytes, std::memory_order_relaxed);
}

std::optional<HeapUse> HeapCounter::use() const noexcept {
    return heapIsTracked() ? std::optional(seen()) : std::nullopt;
}

HeapMeter::HeapMeter() noexcept : tagged_(meteredBy(counter_)) {}

HeapMeter::~HeapMeter() {
    if (HeapCounter* outer = tagged_.earlier().meter)
        outer->add(counter_.seen());
}

} // namespace arenascope
