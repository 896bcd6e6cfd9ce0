#pragma once

#include <string>
#include <string_view>

namespace arenascope {

/// Only ASCII's letters change, whatever the locale is.
inline std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lowered;
}

} // namespace arenascope
