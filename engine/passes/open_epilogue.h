#pragma once

#include "engine/passes/codings.h"

namespace arenascope {

/// An operator on codes, with its inputs, whose epilogue may take on the work of a later node.
/// Nothing in the graph changes until `replace`.
class OpenEpilogue {
public:
    /// A QuantizedProduct or a Rescale whose result only one node reads.
    static std::optional<OpenEpilogue> making(GraphEditor& editor, ValueId value);
    /// The same for float32, or else a new Rescale in the place of a DequantizeLinear.
    static std::optional<OpenEpilogue> makingFloats(GraphEditor& editor, ValueId value);

    const TensorType& type() const { return type_; }
    bool isProduct() const { return product_.has_value(); }
    /// Whether it still gives x·scale + shift.
    bool isAffine() const { return !epilogue.residual && !epilogue.rounding.clamps(); }
    /// Then its numbers are not known to be finite.
    bool hasFactorsOfRun() const { return isProduct() && inputs[ops::QuantizedFactors] != kAbsent; }

    /// False if its channels are another axis, or if they cannot be made the last one.
    bool takeChannelAxis(int axis);
    /// These take one number for all channels, or one for each along `axis`. False if it cannot, or
    /// if that would round another way than the nodes do, and the result `isSensitive` or could
    /// cancel.
    bool multiply(const Constant& factors, int axis, bool isSensitive);
    bool add(const Constant& terms, int axis, bool isSensitive);
    bool hasScales() const;
    bool hasShifts() const;

    /// For a node between this operator and the one that it replaces.
    void alsoAbsorb(Node& node) { absorbed_.insert(absorbed_.begin(), &node); }
    /// Makes `node` this operator, unless its numbers have grown too large.
    bool replace(GraphEditor& editor, Node& node);

    ops::Epilogue epilogue;
    std::vector<ValueId> inputs;

private:
    using ChannelChange = void (*)(float& scale, float& shift, float number);

    OpenEpilogue(TensorType type, std::vector<ValueId> given);
    bool hasModerateShifts() const;
    bool applyToChannels(const Constant& operand, int axis, ChannelChange change);

    TensorType type_;
    std::optional<ops::QuantizedProduct> product_;
    int zeroPoint_ = 0; ///< A Rescale's.
    std::optional<int> channelAxis_;
    std::vector<Node*> absorbed_;
};

} // namespace arenascope
