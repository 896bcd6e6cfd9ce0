#pragma once

#include "engine/core/random.h"

#include <string>
#include <string_view>

namespace arenascope::fuzz {

/// Gives a changed copy of `input`, which may borrow parts of `donor`, a file of the same format.
using Mutation = std::string (*)(std::string_view input, std::string_view donor, Random& random);

std::string mutateBytes(std::string_view input, std::string_view donor, Random& random);

// These keep the framing whole, so that a change reaches the code behind the parser. What they
// cannot take apart goes to `mutateBytes`.
std::string mutateJson(std::string_view input, std::string_view donor, Random& random);
std::string mutateSafetensors(std::string_view input, std::string_view donor, Random& random);
std::string mutateOnnx(std::string_view input, std::string_view donor, Random& random);

/// Small, or at the edge of some integer type.
std::int64_t awkwardInteger(Random& random);
/// Small, tiny, huge, infinite or not a number.
float awkwardFloat(Random& random);
/// Replaces one number that is written in the text. False if there is none.
bool replaceWrittenNumber(std::string& text, Random& random);

/// `count` must not be 0.
inline std::size_t below(std::size_t count, Random& random) {
    return random.next() % count;
}

template <class List>
auto& anyOf(List& list, Random& random) {
    return list[below(list.size(), random)];
}

} // namespace arenascope::fuzz
