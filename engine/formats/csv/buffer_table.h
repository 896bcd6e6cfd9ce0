#pragma once

#include "engine/memory/planner.h"

#include <filesystem>

namespace arenascope {

/// A planning problem that comes from a file and not from a model.
struct BufferTable {
    std::vector<std::string> ids;
    std::vector<BufferRequest> requests; ///< One for each id.
};

/// Reads `id,lower,upper,size` rows, each alive from `lower` to `upper` − 1, as any spreadsheet
/// saves them. A header may reorder the columns or add others, and may have titles above it.
Result<BufferTable> parseBufferTable(std::string_view bytes);
Result<BufferTable> readBufferTable(const std::filesystem::path& path);

} // namespace arenascope
