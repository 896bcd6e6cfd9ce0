#pragma once

#include "app/cli/json.h"
#include "app/cli/table.h"

namespace arenascope::cli {

/// `card`, `precision` and `build_ms`, each null where it does not apply.
Json cardJson(const Program& program);
/// `card_free_bytes` and `card_total_bytes`.
Json cardMemoryJson(const std::optional<DeviceMemory>& memory);

/// The same as rows of facts. They add none for what does not apply.
void addCardFacts(Table& facts, const Program& program);
void addCardMemory(Table& facts, const std::optional<DeviceMemory>& memory);

} // namespace arenascope::cli
