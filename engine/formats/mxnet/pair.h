#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <optional>

namespace arenascope::mxnet {

/// The NAME-symbol.json that belongs to NAME-0007.params.
Result<std::filesystem::path> findSymbol(const std::filesystem::path& params);

struct FoundParams {
    std::filesystem::path path;
    Message notice; ///< Empty where the user made the choice.
};

/// The .params file beside `symbol`: that of `epoch`, or else the newest.
Result<FoundParams> findParams(const std::filesystem::path& symbol,
                               std::optional<std::int64_t> epoch);

} // namespace arenascope::mxnet
