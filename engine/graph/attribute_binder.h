#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

/// Ties an operator's typed fields to ONNX's attribute names. An operator lists its fields once,
/// in `describe`, and that list serves both for reading a file and for writing one.
class AttributeBinder {
public:
    /// Each field that is bound is written to `attributes`, unless it is null or empty.
    static AttributeBinder writing() { return {}; }
    /// Each field that is bound takes its attribute's value, or keeps its default.
    static AttributeBinder reading(Attributes attributes);

    void operator()(std::string_view name, Index& field);
    void operator()(std::string_view name, bool& field);
    void operator()(std::string_view name, float& field);
    void operator()(std::string_view name, std::string& field);
    void operator()(std::string_view name, DataType& field);
    void operator()(std::string_view name, std::optional<Index>& field);
    void operator()(std::string_view name, std::optional<float>& field);
    void operator()(std::string_view name, std::optional<Constant>& field);
    void operator()(std::string_view name, std::vector<Index>& field);
    void operator()(std::string_view name, std::vector<float>& field);
    void operator()(std::string_view name, std::vector<std::string>& field);

    /// `spellings` follow the order of the enumerators.
    template <class Enum>
    void operator()(std::string_view name, Enum& field,
                    std::initializer_list<std::string_view> spellings) {
        field = static_cast<Enum>(choose(name, static_cast<std::size_t>(field), spellings));
    }

    /// Call it before binding an attribute that has no default.
    void require(std::string_view name);
    /// For an attribute that cannot change a result, such as a momentum for training.
    void ignore(std::string_view name);

    /// After reading: the first fault. An attribute that nothing was bound to is one.
    Status finish() const;
    /// After writing: every field's value.
    const Attributes& attributes() const { return attributes_; }

private:
    template <class T>
    void bind(std::string_view name, std::optional<T>& field);
    template <class T>
    void bindWithDefault(std::string_view name, T& field);
    std::size_t choose(std::string_view name, std::size_t current,
                       std::initializer_list<std::string_view> spellings);
    void fail(Failure failure);

    bool reading_ = false;
    Attributes attributes_;
    Status status_;
};

} // namespace arenascope
