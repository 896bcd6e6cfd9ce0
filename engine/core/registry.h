#pragma once

#include "engine/core/error.h"

#include <algorithm>
#include <memory>
#include <mutex>

namespace arenascope {

/// Descriptors, each with a `name` of its own, in the order in which they came. Any thread may use
/// it.
template <class Descriptor>
class Registry {
public:
    using Entry = std::shared_ptr<const Descriptor>;

    explicit Registry(std::vector<Descriptor> builtIn) {
        for (Descriptor& descriptor : builtIn)
            builtIn_.push_back(std::make_shared<const Descriptor>(std::move(descriptor)));
    }

    std::vector<Entry> all() const {
        const std::lock_guard lock(mutex_);
        std::vector<Entry> entries = builtIn_;
        for (const std::weak_ptr<const Descriptor>& added : added_)
            if (Entry entry = added.lock())
                entries.push_back(std::move(entry));
        return entries;
    }

    /// Null if there is none.
    Entry find(std::string_view name) const {
        const std::vector<Entry> entries = all();
        const auto found = std::ranges::find(entries, name, &Descriptor::name);
        return found != entries.end() ? *found : nullptr;
    }

    /// It is listed for as long as the result is held.
    Result<Entry> add(Descriptor descriptor) {
        const std::lock_guard lock(mutex_);
        if (find(descriptor.name))
            return invalid("{} is already registered", descriptor.name);
        Entry entry = std::make_shared<const Descriptor>(std::move(descriptor));
        added_.emplace_back(entry);
        return entry;
    }

private:
    mutable std::recursive_mutex mutex_;
    std::vector<Entry> builtIn_;
    std::vector<std::weak_ptr<const Descriptor>> added_;
};

} // namespace arenascope
