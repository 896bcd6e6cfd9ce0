#pragma once

#include "engine/score/score.h"

namespace arenascope {

/// How alike two predictions of one photo are, from 0 to 1. Null for a task that has only raw
/// outputs. The manual says what that means for each task.
std::optional<double> agreementOf(ResultKind task, const Prediction& first,
                                  const Prediction& second, const Image& photo);

/// The least over the outputs: the cosine for floats, and else the share of equal elements.
double agreementOf(std::span<const TensorView> first, std::span<const TensorView> second);

struct ChangedAnswer {
    std::string path;
    double agreement = 0;
    double doubt = 0;   ///< Sorts equal agreements: less where both models were sure.
    std::string before; ///< A few words for each, or none.
    std::string after;
};

/// One model's agreement with another, sample after sample.
class AgreementTally {
public:
    /// Only the least alike are kept.
    static constexpr std::size_t kMostChanged = 48;

    void add(ChangedAnswer answer);

    Index count() const { return std::ssize(losses_); }
    double mean() const {
        return 1 + (losses_.empty() ? 0 : sum_ / static_cast<double>(losses_.size()));
    }
    /// From full agreement.
    Difference difference(ResultKind task) const;
    /// The least alike first.
    const std::vector<ChangedAnswer>& changed() const { return changed_; }
    Index changedCount() const { return changedCount_; }

private:
    std::vector<double> losses_;
    double sum_ = 0;
    std::vector<ChangedAnswer> changed_;
    Index changedCount_ = 0;
};

} // namespace arenascope
