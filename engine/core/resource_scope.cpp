#include "engine/core/resource_scope.h"

#include "engine/core/account.h"
#include "engine/core/charge.h"

#include <algorithm>
#include <mutex>

namespace arenascope {
namespace {

constinit std::mutex treeMutex;

std::shared_ptr<Account> processAccount() {
    static const auto account = [] {
        const Tagged uncounted({});
        return std::make_shared<Account>(Message("engine"), nullptr);
    }();
    return account;
}

std::shared_ptr<Account> currentAccount() {
    Account* const account = currentTag().scope;
    return account != nullptr ? account->shared_from_this() : processAccount();
}

/// With a `part`, that is opened within `name`.
std::shared_ptr<Account> openAccount(std::string_view name, const Message* part = nullptr) {
    std::shared_ptr<Account> parent = currentAccount();
    const Tagged uncounted({});
    auto account = std::make_shared<Account>(Message("{}", name), std::move(parent));
    return part != nullptr ? std::make_shared<Account>(*part, std::move(account)) : account;
}

WorkTag tagWithin(Account& account) {
    WorkTag tag = currentTag();
    tag.scope = &account;
    return tag;
}

void addUse(std::optional<HeapUse>& total, const std::optional<HeapUse>& more) {
    if (const HeapUse before = total.value_or(HeapUse()); more)
        total = {before.calls + more->calls, before.bytes + more->bytes};
}

MemoryHolder& partNamed(MemoryHolder& holder, const Message& name) {
    const auto found = std::ranges::find(holder.parts, name.text(),
                                         [](const MemoryHolder& part) { return part.name.text(); });
    return found != holder.parts.end() ? *found : holder.parts.emplace_back(MemoryHolder{name});
}

void enterOwnFigures(const Account& account, MemoryHolder& holder) {
    holder.bytes += account.bytes;
    addUse(holder.loading, account.loading.use());
    addUse(holder.running, account.running.use());
    for (const Account* child : account.children)
        enterOwnFigures(*child, child->dissolved ? holder : partNamed(holder, child->name));
}

void addUpParts(MemoryHolder& holder) {
    for (MemoryHolder& part : holder.parts) {
        addUpParts(part);
        holder.bytes += part.bytes;
        addUse(holder.loading, part.loading);
        addUse(holder.running, part.running);
    }
    std::ranges::sort(holder.parts, std::greater(), &MemoryHolder::bytes);
}

} // namespace

Account::Account(Message accountName, std::shared_ptr<Account> enclosing)
    : name(std::move(accountName)), parent(std::move(enclosing)) {
    if (!parent)
        return;
    const std::scoped_lock lock(treeMutex);
    placeInParent = parent->children.insert(parent->children.end(), this);
}

Account::~Account() {
    if (!parent)
        return;
    const std::scoped_lock lock(treeMutex);
    parent->children.erase(placeInParent);
    parent->loading.add(loading.seen());
    parent->running.add(running.seen());
}

Charge::Charge(std::size_t bytes) {
    const std::shared_ptr<Account> account = currentAccount();
    account->bytes += bytes;
    account_ = {account.get(), Refund{account, bytes}};
}

void Charge::Refund::operator()(Account* account) const noexcept {
    account->bytes -= bytes;
}

ResourceScope::ResourceScope(std::string_view name) : ResourceScope(openAccount(name), true) {}

ResourceScope::ResourceScope(std::string_view holder, const Message& part)
    : ResourceScope(openAccount(holder, &part), false) {}

ResourceScope::ResourceScope(std::shared_ptr<Account> account, bool dissolves)
    : account_(std::move(account)), dissolves_(dissolves), tagged_(tagWithin(*account_)) {}

ResourceScope::~ResourceScope() {
    while (!account_->owned.empty()) // The newest first, as with local variables.
        account_->owned.pop_back();
    account_->dissolved = dissolves_;
}

void ResourceScope::keep(Account* account, std::shared_ptr<const void> handle) {
    if (account != nullptr)
        account->owned.push_back(std::move(handle));
}

const MemoryHolder* MemoryHolder::part(std::string_view partName) const {
    const auto found = std::ranges::find_if(
        parts, [&](const MemoryHolder& candidate) { return candidate.name.text() == partName; });
    return found != parts.end() ? &*found : nullptr;
}

MemoryHolder whoHoldsMemory() {
    const Tagged uncounted({});
    const std::shared_ptr<Account> process = processAccount();
    MemoryHolder all{process->name};
    {
        const std::scoped_lock lock(treeMutex);
        enterOwnFigures(*process, all);
    }
    addUpParts(all);
    return all;
}

} // namespace arenascope
