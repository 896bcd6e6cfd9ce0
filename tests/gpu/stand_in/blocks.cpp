#include "tests/gpu/stand_in/blocks.h"

#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

#include <sys/mman.h>

#include <cstring>

namespace arenascope::stand_in {
namespace {

using SharedBlock = std::shared_ptr<Block>;

/// The margins keep neighbours apart, and the data aligned no better than CUDA promises.
std::size_t mappedBytes(std::size_t bytes) {
    return bytes + 2 * kBlockAlignment;
}

void allocateBlock(void** address, Side side, std::size_t bytes) {
    forbidInCapture("allocating");
    const int card = ledger().caller().card;
    if (side == Side::Card && bytes > ledger().machine.cardBytes - takenBytes(card))
        throw Refusal{cudaErrorMemoryAllocation};
    if (bytes == 0) {
        *address = nullptr;
        return;
    }
    countAllocation();
    const auto block = std::make_shared<Block>(side, card, bytes);
    keep(block->data(), block);
    *address = block->data();
}

void freeBlock(void* address, Side side) {
    if (address == nullptr)
        return;
    forbidInCapture("freeing");
    Block& block = *find<SharedBlock>(address);
    require(block.side == side, "the memory is of the other side");
    if (const std::string_view user = finishWorkOn(block); !user.empty())
        noteViolation(std::string("freeing races with ").append(user));
    block.freed = true;
    destroy<SharedBlock>(address);
}

} // namespace

Block::Block(Side where, int owner, std::size_t size)
    : side(where), card(owner), bytes(size),
      mapping_(static_cast<std::byte*>(mmap(nullptr, mappedBytes(size), PROT_READ | PROT_WRITE,
                                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    if (mapping_ == MAP_FAILED)
        throw Refusal{cudaErrorMemoryAllocation};
    std::memset(mapping_, kDirt, mappedBytes(bytes));
    setReachable(false);
}

Block::~Block() {
    munmap(mapping_, mappedBytes(bytes));
}

void Block::setReachable(bool reachable) {
    if (side == Side::Card && std::exchange(reachable_, reachable) != reachable)
        mprotect(mapping_, mappedBytes(bytes), reachable ? PROT_READ | PROT_WRITE : PROT_NONE);
}

bool Access::overlaps(const Access& other) const {
    const std::less<> before;
    return before(begin, other.begin + other.bytes) && before(other.begin, begin + bytes);
}

Access locate(std::string_view name, const void* begin, std::size_t bytes, bool writes) {
    require(begin != nullptr, std::string(name) + " is null");
    Access access{name, static_cast<const std::byte*>(begin), bytes, writes};
    const auto next = objects().upper_bound(access.begin + kBlockAlignment);
    const SharedBlock* block =
        next == objects().begin() ? nullptr : std::any_cast<SharedBlock>(&std::prev(next)->second);
    if (block == nullptr)
        return access;
    const auto offset =
        static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(begin) -
                                    reinterpret_cast<std::uintptr_t>((*block)->data()));
    const std::size_t size = (*block)->bytes;
    if (std::cmp_greater_equal(offset, size + kBlockAlignment))
        return access;
    require(offset >= 0 && bytes <= size && std::cmp_less_equal(offset, size - bytes),
            std::string(name) + " is out of bounds: " + std::to_string(bytes) + " bytes at " +
                std::to_string(offset) + " in an allocation of " + std::to_string(size));
    access.block = *block;
    return access;
}

std::size_t takenBytes(std::optional<int> card) {
    std::size_t bytes = 0;
    for (const void* handle : ledger().live)
        if (const auto* block = std::any_cast<SharedBlock>(&objects()[handle]))
            if ((*block)->side == Side::Card && (*block)->card == card.value_or((*block)->card))
                bytes += (*block)->bytes;
    return bytes;
}

extern "C" {

cudaError_t cudaMalloc(void** devPtr, size_t size) {
    return serve(__func__, [&] { allocateBlock(devPtr, Side::Card, size); });
}

cudaError_t cudaHostAlloc(void** pHost, size_t size, unsigned /*flags*/) {
    return serve(__func__, [&] { allocateBlock(pHost, Side::Pinned, size); });
}

cudaError_t cudaFree(void* devPtr) {
    return serveAnyway(__func__, [&] { freeBlock(devPtr, Side::Card); });
}

cudaError_t cudaFreeHost(void* ptr) {
    return serveAnyway(__func__, [&] { freeBlock(ptr, Side::Pinned); });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
    return serve(__func__, [&] {
        *total = ledger().machine.cardBytes;
        *free = *total - takenBytes(ledger().caller().card);
    });
}

} // extern "C"
} // namespace arenascope::stand_in
