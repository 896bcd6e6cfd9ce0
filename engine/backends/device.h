#pragma once

#include "engine/core/tensor.h"

#include <memory>
#include <optional>

namespace arenascope {

class ThreadPool;

/// Where a step works. Its outputs and its scratch are in the device's arena, except that a
/// download's output is the host's. A transfer's scratch is its own for the whole run.
enum class RunsOn { Host, Device, Upload, Download };

/// By the device's own clock. The three overlap when a batch runs in groups.
struct DeviceSeconds {
    double upload = 0;
    double compute = 0;
    double download = 0;

    double total() const { return upload + compute + download; }
};

struct DeviceMemory {
    std::size_t freeBytes = 0;
    std::size_t totalBytes = 0;
};

/// One tensor's way between the two memories.
struct Transfer {
    int number = 0; ///< Its place among those that the queue was opened for.
    TensorView host;
    std::byte* device = nullptr;
    /// On the device too. It decouples the bus from the arena, whose bytes other steps reuse.
    std::byte* staging = nullptr;
};

/// One Executor's share of a Device: an arena, streams and library handles. It queues work, and
/// allocates only in `keepRecording`.
class DeviceQueue {
public:
    virtual ~DeviceQueue() = default;

    virtual std::byte* arena() const noexcept = 0;

    /// Each run starts with this and ends with `finish`, on one thread.
    virtual RunStatus begin() noexcept = 0;
    /// The host's elements may change once it has returned.
    virtual RunStatus upload(const Transfer& transfer, ThreadPool& pool) noexcept = 0;
    /// The host's elements are written by `awaitDownloads` or `finish` at the latest.
    virtual RunStatus download(const Transfer& transfer) noexcept = 0;
    virtual RunStatus awaitDownloads() noexcept = 0;
    /// Waits for everything. It follows a failure too.
    virtual RunStatus finish() noexcept = 0;

    /// What kernels queue between these two counts as computing.
    virtual RunStatus beginCompute() noexcept = 0;
    virtual RunStatus endCompute() noexcept = 0;
    /// Of the work that has been waited for since `begin`.
    virtual DeviceSeconds seconds() const noexcept = 0;

    /// What kernels queue between these two is not run, but kept under the number that it gives.
    virtual RunStatus beginRecording() noexcept = 0;
    virtual Result<int> keepRecording() = 0;
    virtual RunStatus replay(int recording) noexcept = 0;
};

/// A processor with a memory of its own.
class Device {
public:
    virtual ~Device() = default;

    virtual std::string name() const = 0;
    /// What the arena and each buffer in it must be aligned to.
    virtual std::size_t alignment() const = 0;
    /// Whether replaying a recording is wanted.
    virtual bool records() const = 0;
    /// Now, with every process counted. Null if the device does not answer. Any thread may ask.
    virtual std::optional<DeviceMemory> memory() const = 0;
    /// `transferBytes` has the most that each transfer moves.
    virtual Result<std::unique_ptr<DeviceQueue>>
    openQueue(std::size_t arenaBytes, std::span<const std::size_t> transferBytes) const = 0;
};

} // namespace arenascope
