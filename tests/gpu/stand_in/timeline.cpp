#include "tests/gpu/stand_in/timeline.h"

#include <algorithm>
#include <list>

namespace arenascope::stand_in {
namespace {

struct Pending {
    Work work;
    const void* stream = nullptr;
    std::int64_t number = 0;
    bool overlapped = false;
    /// Of the pinned memory that a copy will read, unless other work is to write it first.
    std::optional<std::size_t> sourceHash;

    bool precedes(const Clock& moment) const {
        const auto known = moment.find(stream);
        return known != moment.end() && number <= known->second;
    }
};

/// In the order of the calls, which no wait for an event can contradict.
std::list<Pending>& pendingWork() {
    static auto& only = *new std::list<Pending>;
    return only;
}

std::size_t hashOf(const Access& access) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(access.begin), access.bytes});
}

const Access* pinnedSourceOf(const Work& work) {
    const auto source = std::ranges::find_if(work.accesses, [](const Access& access) {
        return !access.writes && access.side() == Side::Pinned;
    });
    return source == work.accesses.end() ? nullptr : &*source;
}

bool willBeWritten(const Access& place) {
    return std::ranges::any_of(pendingWork(), [&](const Pending& pending) {
        return std::ranges::any_of(pending.work.accesses, [&](const Access& access) {
            return access.writes && access.overlaps(place);
        });
    });
}

void noteRaces(const Work& work, const Work& other) {
    for (const Access& ours : work.accesses)
        for (const Access& theirs : other.accesses)
            if ((ours.writes || theirs.writes) && ours.overlaps(theirs))
                noteViolation(std::string(ours.name) + " races with " + std::string(theirs.name) +
                              " of " + std::string(other.function) + " on another stream");
}

void noteOverlap(Pending& copy, const Pending& kernel) {
    if (copy.work.kind == Work::Kind::Crossing && kernel.work.kind == Work::Kind::Kernel &&
        !std::exchange(copy.overlapped, true))
        ++ledger().overlappingCopies;
}

void checkPlaces(const Work& work, int card) {
    for (const Access& access : work.accesses) {
        if (access.block && access.block->freed)
            require(false, std::string(access.name) + " was freed after its capture");
        if (access.side() == Side::Card && access.block->card != card)
            require(false, std::string(access.name) + " is on another card");
    }
}

void setReachable(const Work& work, bool reachable) {
    for (const Access& access : work.accesses)
        if (access.block)
            access.block->setReachable(reachable);
}

} // namespace

Stream& findStream(cudaStream_t stream) {
    require(stream != nullptr, "the legacy default stream is used");
    return find<Stream>(stream);
}

std::map<cudaStream_t, Capture>& captures() {
    static auto& only = *new std::map<cudaStream_t, Capture>;
    return only;
}

void spoilCaptures() {
    for (auto& [stream, capture] : captures())
        capture.spoiled |= capture.thread == ledger().thread;
}

void forbidInCapture(std::string_view deed) {
    for (auto& [stream, capture] : captures()) {
        if (capture.thread != ledger().thread && capture.mode != cudaStreamCaptureModeGlobal)
            continue;
        capture.spoiled = true;
        require(false, std::string(deed) + " is not allowed during a capture",
                cudaErrorStreamCaptureUnsupported);
    }
}

void submit(cudaStream_t stream, Work work) {
    Stream& own = findStream(stream);
    checkPlaces(work, own.card);
    if (const auto capture = captures().find(stream); capture != captures().end()) {
        if (capture->second.spoiled)
            throw Refusal{cudaErrorStreamCaptureInvalidated};
        capture->second.work.push_back(std::move(work));
        return;
    }

    Pending added{std::move(work), stream, ++own.clock[stream]};
    for (Pending& other : pendingWork()) {
        if (other.precedes(own.clock))
            continue;
        noteRaces(added.work, other.work);
        noteOverlap(added, other);
        noteOverlap(other, added);
    }
    if (const Access* source = pinnedSourceOf(added.work); source && !willBeWritten(*source))
        added.sourceHash = hashOf(*source);
    pendingWork().push_back(std::move(added));
}

void waitFor(const Clock& moment) {
    std::list<Pending> due;
    for (auto next = pendingWork().begin(); next != pendingWork().end();)
        if (const auto pending = next++; pending->precedes(moment))
            due.splice(due.end(), pendingWork(), pending);

    const std::string_view waiter = ledger().function;
    for (const Pending& pending : due) {
        ledger().function = pending.work.function;
        if (pending.sourceHash && *pending.sourceHash != hashOf(*pinnedSourceOf(pending.work)))
            noteViolation("pinned memory was rewritten before the work that reads it was awaited");
        setReachable(pending.work, true);
        pending.work.execute();
    }
    for (const Pending& pending : due)
        setReachable(pending.work, false);
    ledger().function = waiter;
}

std::string_view finishWorkOn(const Block& block) {
    std::string_view user;
    Clock end;
    for (const Pending& pending : pendingWork()) {
        end[pending.stream] = pending.number;
        for (const Access& access : pending.work.accesses)
            if (access.block.get() == &block)
                user = pending.work.function;
    }
    if (!user.empty())
        waitFor(end);
    return user;
}

void abandonWork() {
    pendingWork().clear();
}

void Binding::submit(const std::vector<std::int64_t>& sizes, Work work) {
    require(card == ledger().caller().card && card == findStream(stream).card,
            "the handle, its stream and the current card do not agree");
    if (!knownSizes.contains(sizes)) {
        forbidInCapture("a library's first sight of some sizes");
        knownSizes.insert(sizes);
        ++ledger().preparations;
    }
    stand_in::submit(stream, std::move(work));
}

} // namespace arenascope::stand_in
