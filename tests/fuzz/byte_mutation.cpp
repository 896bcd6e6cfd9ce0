#include "tests/fuzz/mutation.h"

#include <algorithm>
#include <array>
#include <limits>

namespace arenascope::fuzz {

std::int64_t awkwardInteger(Random& random) {
    static constexpr std::array kPowers{7, 8, 15, 16, 20, 29, 30, 31, 32, 40, 61, 62, 63};
    switch (below(4, random)) {
    case 0: return random.integer(0, 2);
    case 1: return random.integer(-5, 9);
    case 2: return random.integer(-10, 70);
    default: {
        const std::uint64_t edge = (std::uint64_t{1} << anyOf(kPowers, random)) - below(2, random);
        return static_cast<std::int64_t>(below(3, random) == 0 ? 0 - edge : edge);
    }
    }
}

float awkwardFloat(Random& random) {
    using Limits = std::numeric_limits<float>;
    static constexpr std::array kEdges{0.0F,          0.5F,
                                       1e-9F,         Limits::denorm_min(),
                                       3e9F,          1e19F,
                                       1e30F,         Limits::infinity(),
                                       Limits::max(), Limits::quiet_NaN()};
    if (below(2, random) == 0)
        return static_cast<float>(awkwardInteger(random));
    const float edge = anyOf(kEdges, random);
    return below(3, random) == 0 ? -edge : edge;
}

bool replaceWrittenNumber(std::string& text, Random& random) {
    constexpr std::string_view kDigits = "0123456789";
    std::size_t first = text.find_first_of(kDigits, below(text.size() + 1, random));
    if (first == std::string::npos)
        first = text.find_first_of(kDigits);
    if (first == std::string::npos)
        return false;
    const std::size_t length = text.find_first_not_of(kDigits, first) - first;
    text.replace(first, length,
                 below(8, random) == 0 ? std::to_string(awkwardFloat(random))
                                       : std::to_string(awkwardInteger(random)));
    return true;
}

std::string mutateBytes(std::string_view input, std::string_view donor, Random& random) {
    if (input.empty())
        return std::string(donor);
    std::string bytes(input);
    const std::size_t at = below(bytes.size(), random);
    const std::size_t length = 1 + below(16, random);
    switch (below(7, random)) {
    case 0: bytes.resize(at); break;
    case 1: bytes.erase(at, length); break;
    case 2: bytes.insert(at, donor.substr(below(donor.size() + 1, random), length)); break;
    case 3: bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(8, random))); break;
    case 4: replaceWrittenNumber(bytes, random); break;
    default: {
        const std::int64_t number = awkwardInteger(random);
        const std::size_t width = std::min(std::size_t{1} << below(4, random), bytes.size() - at);
        bytes.replace(at, width, reinterpret_cast<const char*>(&number), width);
    }
    }
    return bytes;
}

} // namespace arenascope::fuzz
