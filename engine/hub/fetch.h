#pragma once

#include "engine/hub/model_list.h"

#include <optional>
#include <variant>

namespace arenascope::hub {

struct Fetched {
    std::filesystem::path model;
    std::vector<std::filesystem::path> data;     ///< An ONNX model's external weights.
    std::vector<std::filesystem::path> configs;  ///< From its folder, and the one above.
    std::optional<std::filesystem::path> recipe; ///< Null unless the file is a listed model.
    std::uint64_t receivedBytes = 0;             ///< Of the model and its data.
    std::vector<Message> notices;
};

/// The repository has several models, and one of these files must be named.
struct FileChoices {
    std::vector<std::string> paths;
};

using FetchOutcome = std::variant<Fetched, FileChoices>;

/// Brings a model into the cache. `name` is a listed model's, `owner/repository`, or the address
/// of a page of that repository. `file` is a path in the repository, or empty to have one chosen.
Result<FetchOutcome> fetch(const std::string& name, const std::string& file,
                           const Context& context);

} // namespace arenascope::hub
