#pragma once

#include "engine/tables/json_text.h"

#include <filesystem>
#include <map>

namespace arenascope::remote {

/// The files that go with a request. They lie there as they do here, below a folder of their own.
class Parcel {
public:
    /// Gives the path to use there.
    std::string add(const std::string& file);
    /// The same for a folder, whose files must be added one by one.
    std::string nameOf(const std::string& path);

    /// By their names there.
    const std::map<std::string, std::filesystem::path>& files() const { return files_; }
    /// Puts the paths back as they were given, in every text of an answer.
    void restoreNames(Json& answer) const;

private:
    std::map<std::string, std::filesystem::path> files_;
    std::map<std::string, std::string, std::greater<>> given_; ///< A name precedes its prefixes.
};

} // namespace arenascope::remote
