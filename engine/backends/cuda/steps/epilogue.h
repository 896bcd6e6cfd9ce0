#pragma once

#include "engine/backends/cuda/steps/launching.h"

namespace arenascope::cuda {

/// Gives a tail its channels, and launches it alone.
RunStatus finish(const RunContext& context, const TensorView& input, int channelAxis,
                 Tail tail) noexcept;

/// What a FusedConv or a FusedMatMul does after its product.
class Epilogue {
public:
    static Result<Epilogue> of(Site& site, const ops::Activation& activation, int channelAxis);

    /// For a kernel of ours.
    Tail tail(const RunContext& context) const noexcept;

    /// `product(tail)` calls a library. It is offered the tail, and if it declines that, or
    /// there is an activation, it is called with none and a kernel of ours follows.
    template <class Multiply>
    RunStatus runAfter(const RunContext& context, const Multiply& product) const noexcept {
        const FusedTail fused{bias_.in(context).data, residual_.in(context).data};
        if (fuses_ && !fused.empty())
            if (const RunStatus status = product(fused); !declined(status))
                return status;
        TRY(product(FusedTail()));
        if (fused.empty() && activation_.kind == ops::Activation::Kind::None)
            return {};
        return finish(context, context.output(), channelAxis_, tail(context));
    }

private:
    ops::Activation activation_;
    int channelAxis_ = 1;
    Operand bias_;
    Operand residual_;
    Operand slopes_;
    bool fuses_ = false;
};

} // namespace arenascope::cuda
