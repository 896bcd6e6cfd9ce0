#include "engine/graph/ops/normalization.h"

namespace arenascope::ops {

Result<Types> BatchNormalization::infer(Inference& in) const {
    TRY(in.requireRank(0, 1));
    const Dim channels = in[0].rank() > 1 ? in[0].shape[1] : 1;
    for (int statistic = 1; statistic < 5; ++statistic)
        TRY(in.require(channels, Relation::Equal, in[statistic].elements(),
                       "the input has {} channels, but the weights expect {}"));
    return Types{in[0]};
}

Signature Softmax::signature() const {
    constexpr std::array names{"Softmax", "LogSoftmax", "Hardmax"};
    return {names[static_cast<std::size_t>(kind)]};
}

Result<Types> Softmax::infer(Inference& in) const {
    TRY(checkedAxis(axis, in[0].rank()));
    return Types{in[0]};
}

void registerNormalization(OperatorRegistry& registry) {
    registry.add(BatchNormalization{});
    using enum Softmax::Kind;
    for (const auto kind : {Softmax, LogSoftmax, Hardmax})
        registry.add(ops::Softmax{kind});
}

} // namespace arenascope::ops
