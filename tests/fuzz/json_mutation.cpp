#include "engine/core/json_nesting.h"
#include "tests/fuzz/mutation.h"

#include <nlohmann/json.hpp>

#include <cstring>

namespace arenascope::fuzz {
namespace {

using Document = nlohmann::json;

struct Place {
    Document* value;
    Document* parent;
    std::string key; ///< Empty in a list.
};

/// Not structured if it is no JSON, or is nested so deeply that copying it would be a danger.
Document parseShallow(std::string_view text) {
    return !checkJsonNesting(text) ? Document() : Document::parse(text, nullptr, false);
}

void listPlaces(Document& parent, std::vector<Place>& places) {
    if (!parent.is_structured())
        return;
    for (auto child = parent.begin(); child != parent.end(); ++child) {
        places.push_back({&*child, &parent, parent.is_object() ? child.key() : ""});
        listPlaces(*child, places);
    }
}

void changeValue(Document& value, Random& random) {
    static const Document others = Document::parse(
        R"json([null, true, [], {}, 1e300, -0.5, "", "()", "None", "True", "False", "0", "(1,)",
                "(2, 0, -1)"])json");
    if (below(5, random) != 0) {
        if (value.is_string() && replaceWrittenNumber(value.get_ref<std::string&>(), random))
            return;
        if (value.is_number()) {
            value = awkwardInteger(random);
            return;
        }
    }
    value = anyOf(others, random);
}

void change(const Place& place, std::vector<Place> given, Random& random) {
    Document& parent = *place.parent;
    switch (below(8, random)) {
    case 0:
        if (parent.is_object())
            parent.erase(place.key);
        else
            parent.erase(below(parent.size(), random));
        break;
    case 1:
        if (parent.is_array()) {
            parent.push_back(Document(*place.value));
        } else {
            const Place& added = anyOf(given, random);
            parent[added.key] = *added.value;
        }
        break;
    case 2:
    case 3:
        std::erase_if(given, [&](const Place& other) { return other.key != place.key; });
        if (!given.empty())
            *place.value = *anyOf(given, random).value;
        break;
    default: changeValue(*place.value, random);
    }
}

constexpr std::size_t kLengthBytes = sizeof(std::uint64_t);

std::string_view safetensorsHeader(std::string_view file) {
    if (file.size() < kLengthBytes)
        return {};
    std::uint64_t length = 0;
    std::memcpy(&length, file.data(), kLengthBytes);
    return file.substr(kLengthBytes, length);
}

} // namespace

std::string mutateJson(std::string_view input, std::string_view donor, Random& random) {
    Document document = parseShallow(input);
    Document donated = parseShallow(donor);
    std::vector<Place> places;
    std::vector<Place> given;
    listPlaces(document, places);
    listPlaces(donated, given);
    if (places.empty() || given.empty())
        return mutateBytes(input, donor, random);
    change(anyOf(places, random), std::move(given), random);
    return document.dump(-1, ' ', false, Document::error_handler_t::replace);
}

std::string mutateSafetensors(std::string_view input, std::string_view donor, Random& random) {
    const std::string_view header = safetensorsHeader(input);
    if (header.empty())
        return mutateBytes(input, donor, random);
    const std::string changed = mutateJson(header, safetensorsHeader(donor), random);
    const std::uint64_t length = changed.size();
    return std::string(reinterpret_cast<const char*>(&length), kLengthBytes) + changed +
           std::string(input.substr(kLengthBytes + header.size()));
}

} // namespace arenascope::fuzz
