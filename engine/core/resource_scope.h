#pragma once

#include "engine/core/heap_tracker.h"
#include "engine/core/message.h"

#include <memory>

namespace arenascope {

/// A named stretch of work on one thread. Every tensor, arena and packed weight that is made
/// meanwhile belongs to the innermost one, as do the heap calls.
///
/// Nothing is freed by hand, and nothing dangles. A Tensor, a Program's pointer and an Executor's
/// are handles: memory goes when its last handle does, and what still has one when its scope ends
/// moves to the parent's account.
class ResourceScope {
public:
    explicit ResourceScope(std::string_view name);
    /// For building something that is meant to outlive the scope: its memory stays listed as
    /// `part` of `holder` for as long as it lives.
    ResourceScope(std::string_view holder, const Message& part);
    ~ResourceScope();

    /// The scope holds a handle of its own until it ends, so views of the object are safe till
    /// then.
    template <std::copyable Handle>
    Handle own(Handle handle) {
        keep(account_.get(), std::make_shared<const Handle>(handle));
        return handle;
    }
    template <class T>
    std::shared_ptr<T> own(std::unique_ptr<T> object) {
        return own(std::shared_ptr<T>(std::move(object)));
    }
    /// As `own`, until the enclosing scope ends. With none, the handle that is returned holds it.
    template <std::copyable Handle>
    Handle handToParent(Handle handle) {
        keep(tagged_.earlier().scope, std::make_shared<const Handle>(handle));
        return handle;
    }

private:
    ResourceScope(std::shared_ptr<Account> account, bool dissolves);
    static void keep(Account* account, std::shared_ptr<const void> handle);

    std::shared_ptr<Account> account_;
    bool dissolves_;
    Tagged tagged_;
};

/// One node of the tree of who holds memory. Its figures include those of its parts.
struct MemoryHolder {
    Message name;
    std::size_t bytes = 0;
    std::optional<HeapUse> loading; ///< Null unless `heapIsTracked()`.
    std::optional<HeapUse> running;
    std::vector<MemoryHolder> parts; ///< The largest first. Scopes of one name are one part.

    /// Null if there is none.
    const MemoryHolder* part(std::string_view partName) const;
};

/// A snapshot of all the engine's memory in this process. Any thread may take one.
MemoryHolder whoHoldsMemory();

} // namespace arenascope
