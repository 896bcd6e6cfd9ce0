#include "app/cli/predict/shard.h"

#include "app/user_text/values.h"

namespace arenascope::cli {

Result<Shard> Shard::parse(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const Result<Index> index = parseEpoch(text.substr(0, slash));
    const Result<Index> count = parseCount(text.substr(std::min(slash + 1, text.size())));
    if (!index || !count || *index > *count)
        return invalid("'{}' is not K/N, with K from 0 to N", text);
    return Shard{*index % *count, *count};
}

bool Shard::holds(const std::filesystem::path& image, const std::filesystem::path& folder) const {
    std::uint64_t hash = 0xCBF29CE484222325; // FNV-1a.
    for (const unsigned char byte : image.lexically_relative(folder).generic_string())
        hash = (hash ^ byte) * 0x100000001B3;
    // The hash's low bits depend on only the low bits of each byte.
    return std::cmp_equal((hash ^ hash >> 32) % static_cast<std::uint64_t>(count), index);
}

} // namespace arenascope::cli
