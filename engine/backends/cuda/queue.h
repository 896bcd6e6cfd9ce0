#pragma once

#include "engine/backends/cuda/driver.h"
#include "engine/backends/cuda/stopwatch.h"
#include "engine/backends/device.h"

namespace arenascope::cuda {

/// Three streams, so that one group of a batch goes up and another comes down while a third is
/// computed. Each transfer has pinned memory on the host and a staging buffer on the card to
/// itself.
class Queue final : public DeviceQueue {
public:
    static Result<std::unique_ptr<DeviceQueue>> open(Driver& driver, int card,
                                                     std::size_t arenaBytes,
                                                     std::span<const std::size_t> transferBytes);
    Queue(Driver& driver, int card) : driver_(driver), card_(card) {}
    ~Queue() override;

    Stream& stream() const noexcept { return *compute_.stream; }
    Libraries& libraries() const noexcept { return *libraries_; }
    IndexFault* fault() const noexcept { return reinterpret_cast<IndexFault*>(pinned_->data()); }

    std::byte* arena() const noexcept override { return arena_->data(); }
    RunStatus begin() noexcept override;
    RunStatus upload(const Transfer& transfer, ThreadPool& pool) noexcept override;
    RunStatus download(const Transfer& transfer) noexcept override;
    RunStatus awaitDownloads() noexcept override;
    RunStatus finish() noexcept override;
    RunStatus beginCompute() noexcept override { return compute_.watch.start(stream()); }
    RunStatus endCompute() noexcept override { return compute_.watch.stop(stream()); }
    DeviceSeconds seconds() const noexcept override;
    RunStatus beginRecording() noexcept override { return stream().beginCapture(); }
    Result<int> keepRecording() override;
    RunStatus replay(int recording) noexcept override {
        return stream().replay(*recordings_[recording]);
    }

private:
    struct Lane {
        std::unique_ptr<Stream> stream;
        Stopwatch watch;
    };
    struct Port {
        std::size_t pinnedOffset = 0;
        std::unique_ptr<Event> crossed; ///< The bus is done with the pinned bytes.
        std::unique_ptr<Event> moved;   ///< The compute stream is done with the staging buffer.
        std::span<std::byte> awaited;   ///< Where a download that is under way must end up.
    };

    Status allocate(std::size_t arenaBytes, std::span<const std::size_t> transferBytes);
    std::byte* pinnedOf(const Port& port) const noexcept {
        return pinned_->data() + port.pinnedOffset;
    }
    RunStatus deliver(Port& port) noexcept;
    RunStatus takeFault() const noexcept;

    Driver& driver_;
    int card_;
    std::unique_ptr<Memory> arena_;
    std::unique_ptr<Memory> pinned_; ///< The fault, then each port's bytes.
    Lane upload_;
    Lane compute_;
    Lane download_;
    std::vector<Port> ports_;
    std::unique_ptr<Libraries> libraries_;
    std::vector<std::unique_ptr<Recording>> recordings_;
};

} // namespace arenascope::cuda
