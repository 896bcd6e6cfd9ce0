#include "engine/backends/cuda/queue.h"

#include "engine/core/thread_pool.h"

#include <cstring>

namespace arenascope::cuda {
namespace {

/// The host stages one piece while the bus carries the one before.
constexpr std::size_t kPieceBytes = std::size_t{1} << 20;
/// One thread copies more slowly than the bus, so threads share a piece in parts of this size.
constexpr Index kStagingGrain = 64 << 10;

bool overlap(std::span<const std::byte> a, std::span<const std::byte> b) {
    const std::less<> before;
    return !a.empty() && before(a.data(), b.data() + b.size()) &&
           before(b.data(), a.data() + a.size());
}

} // namespace

Result<std::unique_ptr<DeviceQueue>> Queue::open(Driver& driver, int card, std::size_t arenaBytes,
                                                 std::span<const std::size_t> transferBytes) {
    auto queue = std::make_unique<Queue>(driver, card);
    TRY(queue->allocate(arenaBytes, transferBytes));
    return queue;
}

Status Queue::allocate(std::size_t arenaBytes, std::span<const std::size_t> transferBytes) {
    TRY(driver_.select(card_));
    for (Lane* lane : {&upload_, &compute_, &download_}) {
        lane->stream = TRY(driver_.makeStream());
        lane->watch = TRY(Stopwatch::create(driver_));
    }
    libraries_ = TRY(driver_.makeLibraries(stream()));

    std::size_t pinnedBytes = kDeviceAlignment;
    for (const std::size_t bytes : transferBytes) {
        Port& port = ports_.emplace_back(Port{pinnedBytes});
        port.crossed = TRY(driver_.makeEvent());
        port.moved = TRY(driver_.makeEvent());
        pinnedBytes += roundUp(static_cast<Index>(bytes), kDeviceAlignment);
    }
    pinned_ = TRY(driver_.allocatePinned(pinnedBytes));
    std::construct_at(fault());

    arenaBytes = std::max(arenaBytes, kDeviceAlignment);
    arena_ = TRY(driver_.allocate(arenaBytes));
    TRY(stream().zero(arena(), arenaBytes));
    TRY(stream().finish());
    return {};
}

Queue::~Queue() {
    // The handles go on the card that they came from, and after the work that uses them.
    std::ignore = driver_.select(card_);
    for (const Lane* lane : {&upload_, &compute_, &download_})
        if (lane->stream)
            std::ignore = lane->stream->finish();
}

RunStatus Queue::begin() noexcept {
    for (Lane* lane : {&upload_, &compute_, &download_})
        lane->watch.reset();
    if (const std::optional<RunError> poison = driver_.poison())
        return tl::unexpected(*poison);
    return driver_.select(card_);
}

RunStatus Queue::upload(const Transfer& transfer, ThreadPool& pool) noexcept {
    const std::span<const std::byte> from(transfer.host.raw(), transfer.host.bytes());
    // It may be a view of what is still coming down.
    if (std::ranges::any_of(ports_,
                            [&](const Port& other) { return overlap(other.awaited, from); }))
        TRY(awaitDownloads());

    const Port& port = ports_[transfer.number];
    Stream& bus = *upload_.stream;
    TRY(port.crossed->wait());
    TRY(bus.await(*port.moved));
    // A single piece is there before sleeping threads would be awake.
    const Index grain = from.size() > kPieceBytes ? kStagingGrain : Index{kPieceBytes};
    for (std::size_t done = 0; done < from.size(); done += kPieceBytes) {
        const std::size_t bytes = std::min(kPieceBytes, from.size() - done);
        pool.forRanges(static_cast<Index>(bytes), grain, [&](Index begin, Index end) {
            std::memcpy(pinnedOf(port) + done + begin, from.data() + done + begin, end - begin);
        });
        if (done == 0)
            TRY(upload_.watch.start(bus));
        TRY(bus.copy(transfer.staging + done, pinnedOf(port) + done, bytes,
                     Stream::Direction::ToCard));
    }
    TRY(upload_.watch.stop(bus));
    TRY(bus.mark(*port.crossed));

    TRY(stream().await(*port.crossed));
    TRY(stream().copy(transfer.device, transfer.staging, from.size(), Stream::Direction::OnCard));
    return stream().mark(*port.moved);
}

RunStatus Queue::download(const Transfer& transfer) noexcept {
    Port& port = ports_[transfer.number];
    const std::size_t bytes = transfer.host.bytes();
    TRY(deliver(port));
    TRY(stream().copy(transfer.staging, transfer.device, bytes, Stream::Direction::OnCard));
    TRY(stream().mark(*port.moved));

    Stream& bus = *download_.stream;
    TRY(bus.await(*port.moved));
    TRY(download_.watch.start(bus));
    TRY(bus.copy(pinnedOf(port), transfer.staging, bytes, Stream::Direction::ToHost));
    TRY(download_.watch.stop(bus));
    TRY(bus.mark(*port.crossed));
    port.awaited = {transfer.host.raw(), bytes};
    return {};
}

RunStatus Queue::deliver(Port& port) noexcept {
    const std::span<std::byte> to = std::exchange(port.awaited, {});
    if (to.empty())
        return {};
    TRY(port.crossed->wait());
    std::memcpy(to.data(), pinnedOf(port), to.size());
    return {};
}

RunStatus Queue::awaitDownloads() noexcept {
    if (std::ranges::all_of(ports_, [](const Port& port) { return port.awaited.empty(); }))
        return {};
    // The host must not work on what a kernel with a bad index left unwritten.
    TRY(stream().finish());
    TRY(takeFault());
    for (Port& port : ports_)
        TRY(deliver(port));
    return {};
}

RunStatus Queue::finish() noexcept {
    RunStatus status;
    const auto keepFirstFailure = [&](const RunStatus& next) {
        if (status)
            status = next;
    };
    for (Lane* lane : {&upload_, &compute_, &download_}) {
        keepFirstFailure(lane->stream->finish());
        keepFirstFailure(lane->watch.collect());
    }
    for (Port& port : ports_)
        keepFirstFailure(deliver(port));
    keepFirstFailure(takeFault());
    return status;
}

RunStatus Queue::takeFault() const noexcept {
    const IndexFault found = std::exchange(*fault(), {});
    if (found.extent >= 0)
        return runFailure("index {} is outside an axis of {}", found.index, found.extent);
    return {};
}

DeviceSeconds Queue::seconds() const noexcept {
    return {upload_.watch.seconds(), compute_.watch.seconds(), download_.watch.seconds()};
}

Result<int> Queue::keepRecording() {
    recordings_.push_back(TRY(stream().endCapture()));
    return static_cast<int>(recordings_.size() - 1);
}

} // namespace arenascope::cuda
