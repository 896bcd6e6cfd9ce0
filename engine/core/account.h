#pragma once

#include "engine/core/heap_tracker.h"
#include "engine/core/message.h"

#include <list>
#include <memory>

namespace arenascope {

/// The books of one ResourceScope. They stay for as long as any memory is charged to them.
struct Account : std::enable_shared_from_this<Account> {
    Account(Message accountName, std::shared_ptr<Account> enclosing);
    Account(const Account&) = delete;
    Account& operator=(const Account&) = delete;
    ~Account();

    const Message name;
    const std::shared_ptr<Account> parent; ///< Null for the process's own.
    std::atomic<std::size_t> bytes{0};
    HeapCounter loading;
    HeapCounter running;
    /// Its scope has ended, so what is left counts as the parent's.
    std::atomic<bool> dissolved{false};

    std::vector<std::shared_ptr<const void>> owned; ///< For its scope's thread alone.
    std::list<Account*> children;                   ///< Under the lock of the whole tree.
    std::list<Account*>::iterator placeInParent;
};

} // namespace arenascope
