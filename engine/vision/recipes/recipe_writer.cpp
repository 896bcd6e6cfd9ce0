#include "engine/core/source_file.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace arenascope {
namespace {

using WrittenValue = nlohmann::ordered_json;

/// 0.485, where the float itself would print as 0.48500001430511475.
double shortestOf(float number) {
    std::array<char, 32> digits{};
    double shortest = 0;
    std::from_chars(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr,
                    shortest);
    return shortest;
}

template <class T>
WrittenValue storedForm(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return kRecipeWords<T>[static_cast<std::size_t>(value)];
    } else if constexpr (std::is_floating_point_v<T>) {
        return shortestOf(value);
    } else if constexpr (std::is_integral_v<T>) {
        return value;
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        return std::string(value);
    } else if constexpr (requires { value.has_value(); }) {
        return storedForm(*value);
    } else if constexpr (std::ranges::range<T>) {
        WrittenValue list = WrittenValue::array();
        for (const auto& item : value)
            list.push_back(storedForm(item));
        return list;
    } else {
        WrittenValue section;
        T fields = value; // The visitor is written for reading too.
        visitFields(fields, [&](const char* key, const auto& field, bool bears) {
            if (bears)
                section[key] = storedForm(field);
        });
        return section;
    }
}

} // namespace

std::string recipeJson(const Recipe& recipe, int indent) {
    WrittenValue document{{"version", kRecipeVersion}};
    document.update(storedForm(recipe));
    if (recipe.then && isRecipeJson(recipe.then->recipe))
        if (const Result<Recipe> second = parseRecipe(recipe.then->recipe))
            document["then"]["recipe"] = WrittenValue::parse(recipeJson(*second));
    return document.dump(indent, ' ', false, WrittenValue::error_handler_t::replace);
}

Status writeRecipe(const std::filesystem::path& file, const Recipe& recipe) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path folder = fs::absolute(file, ignored).lexically_normal().parent_path();
    Recipe portable = recipe;
    changePaths(portable, [&](const std::string& path) {
        const fs::path whole = fs::absolute(path, ignored).lexically_normal();
        const fs::path relative = whole.lexically_relative(folder);
        return relative.empty() || *relative.begin() == ".." ? whole : "." / relative;
    });
    const std::string text = recipeJson(portable) + '\n';
    return writeFileAtomically(file, std::array{std::string_view(text)});
}

} // namespace arenascope
