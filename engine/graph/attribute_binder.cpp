#include "engine/graph/attribute_binder.h"

namespace arenascope {

AttributeBinder AttributeBinder::reading(Attributes attributes) {
    AttributeBinder binder;
    binder.reading_ = true;
    binder.attributes_ = std::move(attributes);
    return binder;
}

template <class T>
void AttributeBinder::bind(std::string_view name, std::optional<T>& field) {
    if (!reading_) {
        if (field)
            attributes_.emplace(name, *field);
        return;
    }
    const auto found = attributes_.find(name);
    if (found == attributes_.end())
        return;
    if (const T* value = std::get_if<T>(&found->second))
        field = *value;
    else
        fail(invalid("attribute {} has the wrong type: {}", name, attributeText(found->second)));
    attributes_.erase(found);
}

template <class T>
void AttributeBinder::bindWithDefault(std::string_view name, T& field) {
    std::optional<T> value = field;
    if constexpr (requires { field.empty(); })
        if (field.empty())
            value.reset();
    bind(name, value);
    if (value)
        field = std::move(*value);
}

// clang-format off
void AttributeBinder::operator()(std::string_view name, Index& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, float& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, std::string& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, std::vector<Index>& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, std::vector<float>& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, std::vector<std::string>& field) { bindWithDefault(name, field); }
void AttributeBinder::operator()(std::string_view name, std::optional<Index>& field) { bind(name, field); }
void AttributeBinder::operator()(std::string_view name, std::optional<float>& field) { bind(name, field); }
void AttributeBinder::operator()(std::string_view name, std::optional<Constant>& field) { bind(name, field); }
// clang-format on

void AttributeBinder::operator()(std::string_view name, bool& field) {
    Index number = field;
    bindWithDefault(name, number);
    field = number != 0;
}

void AttributeBinder::operator()(std::string_view name, DataType& field) {
    std::optional<Index> number;
    if (field != DataType::Undefined)
        number = static_cast<Index>(field);
    bind(name, number);
    if (const auto type = dataTypeFromOnnx(number.value_or(0)))
        field = *type;
    else
        fail(unsupported("attribute {} names the unknown type {}", name, *number));
}

std::size_t AttributeBinder::choose(std::string_view name, std::size_t current,
                                    std::initializer_list<std::string_view> spellings) {
    std::string spelling(std::data(spellings)[current]);
    bindWithDefault(name, spelling);
    const auto* found = std::ranges::find(spellings, spelling);
    if (found != spellings.end())
        return found - spellings.begin();
    if (!spelling.empty()) // Some exporters write an empty string for the default.
        fail(unsupported("{} = \"{}\" is not supported", name, spelling));
    return current;
}

void AttributeBinder::require(std::string_view name) {
    if (reading_ && !attributes_.contains(name))
        fail(invalid("attribute {} is missing", name));
}

void AttributeBinder::ignore(std::string_view name) {
    attributes_.erase(std::string(name));
}

void AttributeBinder::fail(Failure failure) {
    if (status_)
        status_ = std::move(failure);
}

Status AttributeBinder::finish() const {
    if (status_ && !attributes_.empty())
        return unsupported("attribute {} is not supported", attributes_.begin()->first);
    return status_;
}

} // namespace arenascope
