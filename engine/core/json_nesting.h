#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// For before parsing, which would build all the levels first.
inline Status checkJsonNesting(std::string_view text) {
    constexpr int kDeepest = 64;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"')
            quoted = !quoted;
        else if (quoted)
            at += letter == '\\';
        else if (letter == ']' || letter == '}')
            depth -= depth > 0;
        else if ((letter == '[' || letter == '{') && ++depth > kDeepest)
            return overLimit("the JSON is nested more than {} deep", kDeepest);
    }
    return {};
}

} // namespace arenascope
