#pragma once

#include "engine/insight/findings.h"

namespace arenascope {

/// Like findings as one, with what they cost and what to do.
struct ModelAdvice {
    /// What Arenascope can do about it.
    enum class Remedy { None, Simplify, OpenBatch, Quantize };

    std::string kind; ///< As the JSON has it.
    Message text;
    std::vector<int> at; ///< Ids of Connections.
    Remedy remedy = Remedy::None;
};

/// Faults come first. With a `program`, it covers what only compiling shows.
std::vector<ModelAdvice> adviseOn(const Inspection& inspection, const Connections& connections,
                                  std::span<const Finding> findings,
                                  const Program* program = nullptr);

/// On duplicates and denormal numbers. It reads each weight once or twice, one at a time, and so
/// gives nothing for a model with very large ones.
std::vector<ModelAdvice> adviseOnWeights(const Inspection& inspection);

} // namespace arenascope
