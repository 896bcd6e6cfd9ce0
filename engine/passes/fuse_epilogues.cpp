#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/codings.h"
#include "engine/passes/open_epilogue.h"
#include "engine/passes/operands.h"
#include "engine/passes/quantize.h"
#include "engine/passes/rounding.h"
#include "engine/passes/simplify.h"

namespace arenascope {
namespace {

using ops::Epilogue;

class EpilogueFuser {
public:
    EpilogueFuser(GraphEditor& editor, Node& node, bool isSensitive)
        : editor_(editor), graph_(editor.graph()), node_(node), isSensitive_(isSensitive) {}

    bool run() {
        const Operator op = node_.op; // The node's own is replaced.
        if (const auto* activate = op.as<ops::Activate>())
            return fuseActivate(activate->activation);
        if (const auto* binary = op.as<ops::Binary>())
            return fuseBinary(binary->kind);
        if (const auto coding = quantizationOf(graph_, node_))
            return fuseQuantization(*coding) || fuseAverage(*coding);
        if (const auto* lookup = op.as<ops::Lookup>())
            return fuseTable(lookup->tables.front());
        return op.as<ops::Cast>() && fuseCast();
    }

private:
    const TensorType& outputType() const { return graph_.type(node_.output()); }

    bool fuseCast() {
        auto open = OpenEpilogue::making(editor_, node_.input(0));
        if (!open || open->type().dtype != DataType::Int32 ||
            outputType().dtype != DataType::Float32)
            return false;
        open->epilogue.rounding = {};
        return open->replace(editor_, node_);
    }

    bool fuseActivate(const ops::Activation& activation) {
        using enum ops::Activation::Kind;
        const Constant* scale = graph_.constant(node_.input(ops::Activate::Scale));
        const Constant* shift = graph_.constant(node_.input(ops::Activate::Shift));
        auto open = OpenEpilogue::makingFloats(editor_, node_.input(0));
        if (!open || (activation.kind != None && activation.kind != Clamp) ||
            (scale != nullptr && !open->multiply(*scale, 1, isSensitive_)) ||
            (shift != nullptr && !open->add(*shift, 1, isSensitive_)))
            return false;
        if (activation.kind == Clamp) {
            if (!(activation.alpha <= activation.beta))
                return false;
            for (float* bound : {&open->epilogue.rounding.low, &open->epilogue.rounding.high})
                *bound = std::clamp(*bound, activation.alpha, activation.beta);
        }
        return open->replace(editor_, node_);
    }

    bool fuseBinary(ops::Binary::Kind kind) {
        using enum ops::Binary::Kind;
        if (kind != Add && kind != Mul)
            return false;
        // The fused node runs where this one did, so the later operand is the one that moves least.
        const auto [earlier, later] = std::minmax({node_.input(0), node_.input(1)});
        const auto inEitherOrder = [&, a = later, b = earlier](auto fuse) {
            return (graph_.type(a) == outputType() && (this->*fuse)(a, b)) ||
                   (graph_.type(b) == outputType() && (this->*fuse)(b, a));
        };
        if (kind == Mul)
            return inEitherOrder(&EpilogueFuser::fuseFactor);
        if (outputType().dtype == DataType::Int32)
            return inEitherOrder(&EpilogueFuser::fuseIntegerBias);
        return inEitherOrder(&EpilogueFuser::fuseSumAfterRounding) ||
               inEitherOrder(&EpilogueFuser::fuseTerm);
    }

    bool fuseIntegerBias(ValueId sums, ValueId bias) {
        auto open = OpenEpilogue::making(editor_, sums);
        const Constant* constant = graph_.constant(bias);
        if (!open || constant == nullptr || open->inputs[ops::QuantizedBias] != kAbsent ||
            constant->shape().rank() != 1 || outputType().shape.back() != constant->elements() ||
            !open->takeChannelAxis(outputType().rank() - 1))
            return false;
        open->inputs[ops::QuantizedBias] = bias;
        return open->replace(editor_, node_);
    }

    bool isAlongLastAxis(ValueId operand) const {
        return isPerChannel(graph_, operand, outputType(), outputType().rank() - 1);
    }

    bool fuseTerm(ValueId own, ValueId term) {
        auto open = OpenEpilogue::makingFloats(editor_, own);
        if (open && isAlongLastAxis(term))
            return open->add(*graph_.constant(term), outputType().rank() - 1, isSensitive_) &&
                   open->replace(editor_, node_);
        return open && open->isAffine() && !open->hasFactorsOfRun() && addCodes(*open, term, {});
    }

    /// The model quantises the result of a product, only to dequantise it for this sum.
    bool fuseSumAfterRounding(ValueId own, ValueId term) {
        Node* dequantize = editor_.exclusiveProducer(own);
        const auto data = dequantize != nullptr ? codesBehind(editor_, own) : std::nullopt;
        auto open = data ? OpenEpilogue::making(editor_, data->codes) : std::nullopt;
        if (!open || open->epilogue.residual || open->epilogue.table ||
            open->epilogue.rounding.zeroPoint != data->coding.zeroPoint)
            return false;
        open->alsoAbsorb(*dequantize);
        return addCodes(*open, term,
                        {.ownScale = data->coding.scale,
                         .ownRounding = std::exchange(open->epilogue.rounding, {})});
    }

    bool addCodes(OpenEpilogue& open, ValueId term, ops::ResidualSum sum) {
        const auto other = codesBehind(editor_, term);
        if (!other || graph_.type(term) != outputType())
            return false;
        sum.other = other->coding;
        open.epilogue.residual = sum;
        open.inputs[ops::QuantizedResidual] = other->codes;
        return open.replace(editor_, node_);
    }

    bool fuseFactor(ValueId own, ValueId factor) {
        auto open = OpenEpilogue::makingFloats(editor_, own);
        if (open && isAlongLastAxis(factor))
            return open->multiply(*graph_.constant(factor), outputType().rank() - 1,
                                  isSensitive_) &&
                   open->replace(editor_, node_);
        if (!open || !open->isAffine() || open->inputs[ops::QuantizedFactors] != kAbsent ||
            open->hasShifts() || (isSensitive_ && open->hasScales()) ||
            !(open->isProduct() ? isScaleOfRun(*open, factor) : isGate(*open, factor)))
            return false;
        open->inputs[ops::QuantizedFactors] = factor;
        return open->replace(editor_, node_);
    }

    /// As a model has that finds its input's range in each run.
    bool isScaleOfRun(OpenEpilogue& open, ValueId factor) const {
        const TensorType& type = graph_.type(factor);
        return type.elements() == 1 || (type.rank() > 0 && type.elements() == type.shape.back() &&
                                        type.shape.back() == outputType().shape.back() &&
                                        open.takeChannelAxis(outputType().rank() - 1));
    }

    bool isGate(OpenEpilogue& open, ValueId factor) const {
        const SymbolicShape& image = outputType().shape;
        return image.size() == 4 &&
               graph_.type(factor).shape == SymbolicShape{image[0], image[1], 1, 1} &&
               open.takeChannelAxis(1);
    }

    bool fuseQuantization(const ops::Coding& coding) {
        auto open = OpenEpilogue::making(editor_, node_.input(0));
        if (!open || open->hasFactorsOfRun())
            return false;
        Epilogue& epilogue = open->epilogue;
        const auto toUnits = [&](float& number) { number /= coding.scale; };
        if (epilogue.residual) {
            toUnits(epilogue.residual->ownScale);
            toUnits(epilogue.residual->other.scale);
        } else {
            std::ranges::for_each(epilogue.scales, toUnits);
            std::ranges::for_each(epilogue.shifts, toUnits);
        }
        epilogue.rounding = {coding.type, coding.zeroPoint, epilogue.rounding.low / coding.scale,
                             epilogue.rounding.high / coding.scale};
        return open->replace(editor_, node_);
    }

    bool fuseTable(const ops::CodeTable& table) {
        auto open = OpenEpilogue::making(editor_, node_.input(0));
        if (!open || open->epilogue.table)
            return false;
        open->epilogue.table = table;
        return open->replace(editor_, node_);
    }

    bool averagesEachImage(const Node& node) const {
        if (const auto* pool = node.op.as<ops::GlobalPool>())
            return pool->kind == ops::PoolKind::Average;
        const auto* reduce = node.op.as<ops::Reduce>();
        auto axes = reduce != nullptr ? integerConstant(graph_, node.input(1)) : std::nullopt;
        if (!axes || reduce->kind != ops::Reduce::Kind::Mean || !reduce->keepDims)
            return false;
        for (Index& axis : *axes)
            axis = wrapAxis(axis, 4);
        return std::ranges::is_permutation(*axes, std::array<Index, 2>{2, 3});
    }

    bool fuseAverage(const ops::Coding& coding) {
        constexpr Index kMostPixels = 1 << 23; // Their codes' sum fits in an int32.
        Node* producer = editor_.exclusiveProducer(node_.input(0));
        const auto data =
            producer != nullptr ? codesBehind(editor_, producer->input(0)) : std::nullopt;
        if (!data || graph_.type(data->codes).rank() != 4)
            return false;
        const Interval pixels = product(std::span(graph_.type(data->codes).shape).last(2)).bounds();
        ops::QuantizedAverage average{.from = data->coding, .to = coding};
        if (const auto* pool = producer->op.as<ops::Pool>();
            pool && pool->kind == ops::PoolKind::Average && !canMissTheInput(pool->window))
            average.pool = *pool;
        if ((!average.pool && !averagesEachImage(*producer)) || pixels.low < 1 ||
            pixels.high > kMostPixels)
            return false;
        editor_.replace(node_, std::move(average), {data->codes});
        editor_.absorb(node_, *producer);
        return true;
    }

    GraphEditor& editor_;
    Graph& graph_;
    Node& node_;
    bool isSensitive_;
};

} // namespace

void fuseEpilogues(Graph& graph) {
    const SensitiveValues sensitive(graph);
    bool fused = false;
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        fused = (node.output() != kAbsent &&
                 EpilogueFuser(editor, node, sensitive.contains(node.output())).run()) ||
                fused;
    });
    if (fused)
        dropBypassedNodes(graph, bypassedForCodes());
}

} // namespace arenascope
