#pragma once

#include "engine/core/charge.h"
#include "engine/core/error.h"

#include <cstddef>
#include <memory>

namespace arenascope {

/// A cache line, and the widest vector.
inline constexpr std::size_t kAlignment = 64;

/// Owned, aligned, zeroed bytes. Every page is touched when it is allocated, so none faults later.
/// It belongs to the ResourceScope in which it was allocated.
class Buffer {
public:
    Buffer() = default;
    static Result<Buffer> allocate(std::size_t bytes);

    std::byte* data() const noexcept { return memory_.get(); }
    std::size_t size() const noexcept { return memory_.get_deleter().bytes; }

    template <class T>
    T* as() const noexcept {
        return reinterpret_cast<T*>(data());
    }

private:
    struct Release {
        std::size_t bytes;
        void operator()(std::byte* memory) const noexcept;
    };
    std::unique_ptr<std::byte, Release> memory_;
    Charge charge_;
};

} // namespace arenascope
