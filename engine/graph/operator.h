#pragma once

#include "engine/graph/attribute_binder.h"
#include "engine/graph/tensor_type.h"

#include <typeindex>

namespace arenascope {

class Inference;

using Types = std::vector<TensorType>;

struct Signature {
    static constexpr int kAny = 1 << 20;

    std::string_view name;
    int requiredInputs = 1;
    int mostInputs = 1;
};

/// An operator is a plain struct of typed attributes, with the semantics of ONNX's newest version
/// of it. It knows no file format and no device. Besides what this asks for, it may have
///
///     void describe(AttributeBinder&)                       if it has attributes, and
///     Dim macs(const Types& in, const Types& out) const     if it multiplies and accumulates.
template <class Op>
concept OperatorDefinition = requires(const Op& op, Inference& in) {
    { op.signature() } -> std::same_as<Signature>;
    { op.infer(in) } -> std::same_as<Result<Types>>;
};

/// Any operator. Immutable and cheap to copy.
class Operator {
public:
    template <OperatorDefinition Op>
    Operator(Op op) : self_(std::make_shared<const Holder<Op>>(std::move(op))) {}

    Signature signature() const { return self_->signature(); }
    std::string_view name() const { return signature().name; }
    std::type_index definition() const { return self_->definition(); }

    /// Null if this is another operator.
    template <class Op>
    const Op* as() const {
        return definition() == typeid(Op) ? &static_cast<const Holder<Op>&>(*self_).op : nullptr;
    }

    /// The outputs' types. It may give more of them than a node asks for.
    Result<Types> infer(Inference& in) const { return self_->infer(in); }
    Dim macs(const Types& in, const Types& out) const { return self_->macs(in, out); }

    Attributes attributes() const {
        AttributeBinder binder = AttributeBinder::writing();
        self_->describedCopy(binder);
        return binder.attributes();
    }
    /// This operator with some attributes changed. One that it does not have is refused.
    Result<Operator> with(Attributes attributes) const {
        AttributeBinder binder = AttributeBinder::reading(std::move(attributes));
        Operator changed = self_->describedCopy(binder);
        TRY(binder.finish());
        return changed;
    }

private:
    struct Erased {
        virtual ~Erased() = default;
        virtual Signature signature() const = 0;
        virtual std::type_index definition() const = 0;
        virtual Result<Types> infer(Inference& in) const = 0;
        virtual Dim macs(const Types& in, const Types& out) const = 0;
        virtual Operator describedCopy(AttributeBinder& binder) const = 0;
    };

    template <class Op>
    struct Holder final : Erased {
        explicit Holder(Op held) : op(std::move(held)) {}

        Signature signature() const override { return op.signature(); }
        std::type_index definition() const override { return typeid(Op); }
        Result<Types> infer(Inference& in) const override { return op.infer(in); }
        Dim macs(const Types& in, const Types& out) const override {
            if constexpr (requires { op.macs(in, out); })
                return op.macs(in, out);
            else
                return 0;
        }
        Operator describedCopy(AttributeBinder& binder) const override {
            Op copy = op;
            if constexpr (requires { copy.describe(binder); })
                copy.describe(binder);
            return copy;
        }

        Op op;
    };

    std::shared_ptr<const Erased> self_;
};

} // namespace arenascope
