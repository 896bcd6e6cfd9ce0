#include "engine/core/json_nesting.h"
#include "engine/core/system.h"
#include "engine/core/text_file.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace arenascope {
namespace {

using StoredValue = nlohmann::json;

constexpr std::size_t kMaxRecipeBytes = std::size_t{16} << 20;

/// Reads the value of one key, by the type that it goes into.
struct ValueReader {
    std::string_view key;

    Status read(const StoredValue& value, float& into) const {
        if (!value.is_number() || !std::isfinite(value.get<float>()))
            return invalid("the recipe's \"{}\" must be a number", key);
        into = value.get<float>();
        return {};
    }

    template <std::integral Whole>
    Status read(const StoredValue& value, Whole& into) const {
        const double number = value.is_number() ? value.get<double>() : NAN;
        if (number != std::floor(number) || std::abs(number) > INT32_MAX)
            return invalid("the recipe's \"{}\" must be a whole number", key);
        into = value.get<Whole>();
        return {};
    }

    template <class Text>
    Status readText(const StoredValue& value, Text& into) const {
        if (!value.is_string())
            return invalid("the recipe's \"{}\" must be text", key);
        into = value.get<std::string>();
        return {};
    }
    Status read(const StoredValue& value, std::filesystem::path& into) const {
        return readText(value, into);
    }
    Status read(const StoredValue& value, std::string& into) const {
        // A second model's recipe may be written in place.
        return key == "recipe" && value.is_object() ? readText(value.dump(), into)
                                                    : readText(value, into);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    Status read(const StoredValue& value, Enum& into) const {
        const auto& words = kRecipeWords<Enum>;
        const auto found =
            std::ranges::find_if(words, [&](const char* word) { return value == word; });
        if (found == words.end())
            return invalid("the recipe's \"{}\" must be one of {}", key,
                           std::vector<std::string>(words.begin(), words.end()));
        into = static_cast<Enum>(found - words.begin());
        return {};
    }

    Status read(const StoredValue& value, std::array<float, 3>& into) const {
        if (!value.is_array() || (value.size() != 1 && value.size() != 3))
            return invalid("the recipe's \"{}\" must list one number, or three", key);
        for (std::size_t channel = 0; channel < into.size(); ++channel)
            TRY(read(value[channel % value.size()], into[channel]));
        return {};
    }

    Status read(const StoredValue& value, std::array<Index, 2>& into) const {
        if (!value.is_array() || value.size() != 2)
            return key == "sides"
                       ? invalid("the recipe's \"{}\" must list a short side and a long one", key)
                       : invalid("the recipe's \"{}\" must list a height and a width", key);
        TRY(read(value[0], into[0]));
        return read(value[1], into[1]);
    }

    template <class T>
    Status read(const StoredValue& value, std::vector<T>& into) const {
        if (!value.is_array())
            return invalid("the recipe's \"{}\" must be a list", key);
        into.clear();
        for (const StoredValue& item : value)
            TRY(read(item, into.emplace_back()));
        return {};
    }

    template <class T>
    Status read(const StoredValue& value, std::optional<T>& into) const {
        into = value.is_null() ? std::nullopt : std::optional(into.value_or(T()));
        return into ? read(value, *into) : Status();
    }

    template <class Section>
        requires std::is_aggregate_v<Section>
    Status read(const StoredValue& value, Section& into) const {
        if (!value.is_object() && !value.is_null())
            return invalid("the recipe's \"{}\" must be an object", key);
        for (const auto& item : value.items()) {
            Status status = invalid("the recipe has an unknown key, \"{}\"", item.key());
            visitFields(into, [&](std::string_view name, auto& field, bool) {
                if (name == item.key())
                    status = ValueReader{name}.read(item.value(), field);
            });
            TRY(status);
        }
        return {};
    }
};

Result<StoredValue> parseDocument(std::string_view json) {
    TRY(checkJsonNesting(json));
    try {
        auto document = StoredValue::parse(json);
        if (document.is_object())
            return document;
    } catch (const StoredValue::parse_error& fault) {
        return invalid("the recipe is not a JSON object: see line {}",
                       std::ranges::count(json.substr(0, fault.byte - 1), '\n') + 1);
    } catch (const StoredValue::out_of_range&) {
        return invalid("the recipe has a number that is too large");
    }
    return invalid("the recipe is not a JSON object");
}

std::filesystem::path builtInFolder() {
    return resourceFolder() / "recipes";
}

} // namespace

std::vector<std::string> recipeNames() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(builtInFolder(), ignored))
        if (entry.path().extension() == ".json")
            names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

Result<Recipe> builtInRecipe(std::string_view name) {
    const std::vector<std::string> names = recipeNames();
    if (std::ranges::count(names, name) == 0)
        return invalid("there is no recipe named \"{}\"; the recipes are {}", name, names);
    Recipe recipe = TRY(readRecipe(builtInFolder() / (std::string(name) + ".json")));
    recipe.name = name;
    return recipe;
}

Result<Recipe> parseRecipe(std::string_view json, const std::filesystem::path& folder) {
    StoredValue document = TRY(parseDocument(json));
    if (document["version"] != kRecipeVersion)
        return unsupported("the recipe's \"version\" must be {}", kRecipeVersion);
    document.erase("version");

    Recipe recipe;
    if (document.contains("base")) {
        std::string base;
        TRY(ValueReader{"base"}.read(document["base"], base));
        recipe = TRY(builtInRecipe(base));
        document.erase("base");
    }
    if (document.contains("labels"))
        recipe.classNames.clear(); // The base's would come first.
    TRY(ValueReader().read(document, recipe));
    TRY(checkRecipe(recipe));
    changePaths(recipe, [&](const std::string& path) { return folder / path; });
    recipe.name = "custom";
    return recipe;
}

Result<Recipe> readRecipe(const std::filesystem::path& file) {
    const std::string text = TRY(inFile(file.native(), readTextFile(file, kMaxRecipeBytes)));
    Recipe recipe = TRY(inFile(file.native(), parseRecipe(text, file.parent_path())));
    recipe.name = file;
    return recipe;
}

} // namespace arenascope
