#include "engine/graph/metadata_keys.h"

#include <charconv>
#include <cmath>
#include <ranges>

namespace arenascope {

std::string numbersText(std::span<const float> numbers) {
    std::string text;
    for (const float number : numbers) {
        std::array<char, 32> digits{};
        text.append(text.empty() ? "" : " ")
            .append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    }
    return text;
}

std::vector<float> numbersIn(const Model& model, std::string_view key) {
    const auto entry = model.metadata.find(key);
    std::vector<float> numbers;
    if (entry == model.metadata.end())
        return numbers;
    for (const auto word : std::views::split(std::string_view(entry->second), ' ')) {
        float& number = numbers.emplace_back();
        if (std::from_chars(word.begin(), word.end(), number).ec != std::errc() ||
            !std::isfinite(number))
            return {};
    }
    return numbers;
}

} // namespace arenascope
