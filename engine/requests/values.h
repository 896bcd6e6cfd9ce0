#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"

#include <map>

namespace arenascope {

/// A whole number from 1 to `most`.
Result<Index> parseCountUpTo(std::string_view text, Index most);
/// A whole number from 1 up.
Result<Index> parseCount(std::string_view text);
/// A dimension's size: that, or 0 for an empty cache.
Result<Index> parseExtent(std::string_view text);

/// A whole number from 0 up.
Result<Index> parseEpoch(std::string_view text);

/// "0.5", "2s" or "200ms".
Result<double> parseSeconds(std::string_view text);

/// "20ms" or "0.5s". A number alone is refused, since other times are in seconds.
Result<double> parseMilliseconds(std::string_view text);

/// "5%" is 5. A number alone could be meant either way, and is refused.
Result<double> parsePercent(std::string_view text);

/// A number from 0 to 1.
Result<double> parseFraction(std::string_view text);

/// "1048576", "512MiB", "1.5 GB". "K", "M", "G" and "T" alone are powers of 1024.
Result<std::size_t> parseBytes(std::string_view text);

/// "1x3x224x224", also with "×" or commas, as other tools print it.
Result<Shape> parseShape(std::string_view text);
std::string writeShape(const Shape& shape);

/// "cpu,cpu-plain". A comma inside a name is written "\,".
Result<std::vector<std::string>> parseNames(std::string_view text);

struct Assignment {
    std::string name; ///< Empty if there is no "=".
    std::string value;
};
/// Splits at the last "=", since a tensor's name may have one.
Assignment splitAssignment(std::string_view text);

Result<int> parseThreads(std::string_view text);
/// As a list of batches is written.
Result<std::vector<int>> parseThreadList(std::string_view text);
/// Adds "[NAME=]1x3x224x224".
Status addShape(std::map<std::string, Shape>& shapes, std::string_view text);
/// Adds "NAME=128".
Status addDim(std::map<std::string, Index>& dims, std::string_view text);
/// Adds "KEY=VALUE".
Status addOption(std::map<std::string, std::string, std::less<>>& options, std::string_view text);

/// What those three take, for each entry.
template <class Map>
std::vector<std::string> writeAssignments(const Map& entries) {
    std::vector<std::string> texts;
    for (const auto& [name, value] : entries) {
        std::string& text = texts.emplace_back(name.empty() ? "" : name + '=');
        if constexpr (std::same_as<typename Map::mapped_type, Shape>)
            text += writeShape(value);
        else
            text += toText(value);
    }
    return texts;
}

} // namespace arenascope
