#pragma once

#include "engine/graph/model.h"

namespace arenascope::tensorrt {

/// Changes with the graph and with any weight, wherever that is stored.
Result<std::string> contentHashOf(const Model& model);

/// The folder for the engines of one key. The provider's own names for them leave out the weights,
/// the card's model and most options. One process has a folder at a time.
class EngineFolder {
public:
    /// By name, with when each was written.
    using Engines = std::map<std::filesystem::path, std::filesystem::file_time_type>;

    /// Waits while another process builds there.
    static Result<std::unique_ptr<EngineFolder>> open(std::string_view key);
    EngineFolder(const EngineFolder&) = delete;
    EngineFolder& operator=(const EngineFolder&) = delete;
    ~EngineFolder();

    const std::filesystem::path& path() const { return path_; }
    Engines engines() const;
    void removeEngines() const;

private:
    EngineFolder(std::filesystem::path path, int lock) : path_(std::move(path)), lock_(lock) {}

    std::filesystem::path path_;
    int lock_;
};

} // namespace arenascope::tensorrt
