#pragma once

#include <string>

namespace arenascope::test {

/// An ONNX file for y = x + w + v, of one float each, with w in "w.data" and v in "v.data".
inline std::string modelWithExternalData() {
    const auto number = [](int field, int value) {
        return std::string{static_cast<char>(field << 3), static_cast<char>(value)};
    };
    const auto text = [](int field, const std::string& bytes) {
        std::string head(1, static_cast<char>(field << 3 | 2));
        if (bytes.size() >= 128)
            head += static_cast<char>(bytes.size() | 128);
        head += static_cast<char>(bytes.size() >= 128 ? bytes.size() >> 7 : bytes.size());
        return head + bytes;
    };
    const auto weight = [&](const std::string& name) {
        return text(5, number(1, 1) + number(2, 1) + text(8, name) +
                           text(13, text(1, "location") + text(2, name + ".data")) + number(14, 1));
    };
    const std::string oneFloat = text(2, text(1, number(1, 1) + text(2, text(1, number(1, 1)))));
    const std::string sum =
        text(1, text(1, "x") + text(1, "w") + text(1, "v") + text(2, "y") + text(4, "Sum"));
    return number(1, 8) +
           text(7, sum + weight("w") + weight("v") + text(11, text(1, "x") + oneFloat) +
                       text(12, text(1, "y") + oneFloat)) +
           text(8, number(2, 17));
}

} // namespace arenascope::test
