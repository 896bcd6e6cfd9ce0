#pragma once

#include "engine/graph/operator.h"

namespace arenascope {

/// The operators that files can name, each with its default attributes.
class OperatorRegistry {
public:
    static const OperatorRegistry& instance();

    /// Null for an unknown name.
    const Operator* find(std::string_view name) const;
    const std::map<std::string_view, Operator>& all() const { return operators_; }

    void add(const Operator& op) { operators_.emplace(op.name(), op); }

private:
    std::map<std::string_view, Operator> operators_;
};

} // namespace arenascope
