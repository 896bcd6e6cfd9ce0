#pragma once

#include "engine/graph/model.h"

#include <set>

namespace arenascope {

/// The places where a model rounds what it computes to integers.
struct Roundings {
    explicit Roundings(const Model& model);

    /// The tensors that part one rounding from the next.
    std::set<std::string> cuts;
    /// Those that hold rounded values, each with the share of them that may lie on a tie.
    std::map<std::string, double> tieShares;
    bool anyHidden = false; ///< Some node rounds inside itself, where no tensor shows it.
};

} // namespace arenascope
