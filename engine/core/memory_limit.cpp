#include "engine/core/memory_limit.h"

#include "engine/core/system.h"

namespace arenascope {
namespace {

thread_local std::optional<std::size_t> chosenLimit;

} // namespace

MemoryLimit::MemoryLimit(std::optional<std::size_t> bytes) : outer_(chosenLimit) {
    if (bytes)
        chosenLimit = bytes;
}

MemoryLimit::~MemoryLimit() {
    chosenLimit = outer_;
}

std::size_t MemoryLimit::bytes() {
    return chosenLimit ? *chosenLimit : availableMemory();
}

Status MemoryLimit::admit(std::size_t needed) {
    // Asking the system costs more than a small trial does, and Buffer keeps count of those.
    constexpr std::size_t kSmall = std::size_t{1} << 20;
    if ((!chosenLimit && needed < kSmall) || needed <= bytes())
        return {};
    return overLimit("a trial run needs {}, and the limit is {}", bytesToText(needed),
                     bytesToText(bytes()));
}

} // namespace arenascope
