#pragma once

#include "engine/graph/first_error.h"
#include "engine/graph/written_graph.h"

#include <set>

namespace arenascope::mxnet {

/// Reads attributes, which MXNet stores as Python prints them; `None` counts as absent. It keeps
/// the first fault and gives harmless values after it, so that a caller checks once, at the end.
class AttributeReader : public virtual FirstError {
public:
    explicit AttributeReader(const Attributes& attributes) : attributes_(attributes) {}

    bool has(std::string_view name) { return text(name).has_value(); }
    std::optional<std::string> text(std::string_view name);
    /// One of `spellings`, of which the first is the default.
    std::string_view choice(std::string_view name,
                            std::initializer_list<std::string_view> spellings);
    bool flag(std::string_view name, bool byDefault = false);
    /// With no default, the attribute must be there.
    double number(std::string_view name, std::optional<double> byDefault = {});
    /// It fits 32 bits, so that a product of two cannot overflow.
    Index integer(std::string_view name, std::optional<Index> byDefault = {});
    /// An integer that is at least 1.
    Index count(std::string_view name, std::optional<Index> byDefault = {});
    DataType dataType(std::string_view name, DataType byDefault);

    /// `(3, 3)`, `(3L, 3L)`, `[3,3]`, `(3,)` or `3`. An empty tuple gives the default too.
    std::vector<Index> integers(std::string_view name, std::vector<Index> byDefault = {});
    std::vector<double> numbers(std::string_view name, std::vector<double> byDefault = {});
    /// One integer for each of `axes`.
    std::vector<Index> perAxis(std::string_view name, std::size_t axes, Index byDefault);
    /// A slice's bounds, which may be `None` or huge.
    std::vector<std::optional<Index>> bounds(std::string_view name);

    /// For attributes that cannot change a result.
    void ignore(std::initializer_list<std::string_view> names);
    /// For a flag that we handle only while it is off.
    void refuseFlag(std::string_view name);

    /// The first fault. An attribute that was never read is one, unless it is a note for training.
    Status finish() const;

private:
    std::vector<std::optional<double>> tuple(std::string_view name);
    void refuseValue(std::string_view name);

    const Attributes& attributes_;
    std::set<std::string, std::less<>> read_;
};

} // namespace arenascope::mxnet
