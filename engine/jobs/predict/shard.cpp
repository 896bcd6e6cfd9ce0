#include "engine/jobs/predict/shard.h"

namespace arenascope {

bool isInShard(const Shard& shard, const std::filesystem::path& image,
               const std::filesystem::path& folder) {
    std::uint64_t hash = 0xCBF29CE484222325; // FNV-1a.
    for (const unsigned char byte : image.lexically_relative(folder).generic_string())
        hash = (hash ^ byte) * 0x100000001B3;
    // The hash's low bits depend on only the low bits of each byte.
    return std::cmp_equal((hash ^ hash >> 32) % static_cast<std::uint64_t>(shard.count),
                          shard.index);
}

} // namespace arenascope
