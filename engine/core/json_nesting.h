#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// Calls `check` on each character of JSON text that is not part of a string, until it fails.
template <class Check>
Status checkJsonOutsideStrings(std::string_view text, const Check& check) {
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"')
            quoted = !quoted;
        else if (quoted)
            at += text[at] == '\\';
        else
            TRY(check(text[at]));
    }
    return {};
}

/// For before parsing, which would build all the levels first.
inline Status checkJsonNesting(std::string_view text) {
    static constexpr int kDeepest = 64;
    int depth = 0;
    return checkJsonOutsideStrings(text, [&](char letter) -> Status {
        if (letter == ']' || letter == '}')
            depth -= depth > 0;
        else if ((letter == '[' || letter == '{') && ++depth > kDeepest)
            return overLimit("the JSON is nested more than {} deep", kDeepest);
        return {};
    });
}

} // namespace arenascope
