#pragma once

#include "engine/formats/tflite/call.h"

namespace arenascope::tflite {

using ops::Binary;
using ops::Reduce;
using ops::Unary;

/// What a rule gives. One value stands for a list of it.
struct Results : std::vector<Expression> {
    using vector::vector;
    Results(const Expression& only) : vector{only} {}
};

/// By `qualifiedName`.
using Rules = std::map<std::string, std::function<Results(Call&)>, std::less<>>;

void addControlFlowRules(Rules& rules);
void addDetectionRules(Rules& rules);
void addElementwiseRules(Rules& rules);
void addIndexingRules(Rules& rules);
void addLayerRules(Rules& rules);
void addRecurrentRules(Rules& rules);
void addShapeRules(Rules& rules);
void addSlicingRules(Rules& rules);

/// An input of sizes or indices, in the type that our operators take.
inline Expression indicesAt(Call& call, std::size_t input) {
    return call.stored(input).cast(DataType::Int64);
}

} // namespace arenascope::tflite
