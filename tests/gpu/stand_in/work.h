#pragma once

#include "tests/gpu/stand_in/blocks.h"
#include "tests/gpu/stand_in/ledger.h"

#include <functional>
#include <span>

namespace arenascope::stand_in {

/// What one call puts on a stream. `run` holds its arguments by value, as a graph's node does.
struct Work {
    enum class Kind { Kernel, Crossing, Other };

    Kind kind = Kind::Kernel;
    std::string_view function = ledger().function;
    std::vector<Access> accesses;
    std::function<void()> run;
    std::span<std::byte> workspace;

    /// These require an aligned place that the card can reach, unless there are no bytes.
    void reads(std::string_view name, const void* begin, std::size_t bytes, std::size_t alignment);
    void writes(std::string_view name, const void* begin, std::size_t bytes, std::size_t alignment);
    /// Requires at least the `needed` bytes. All that is given will be left dirty.
    void usesWorkspace(void* begin, std::size_t given, std::size_t needed);
    /// Requires that nothing written overlaps another operand.
    void requireApart() const;

    void execute() const;
};

} // namespace arenascope::stand_in
