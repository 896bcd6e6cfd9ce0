#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/overlap.h"

namespace arenascope::cuda {
namespace {

/// Workspaces share the arena with activations, so an algorithm that wants far more than they do is
/// passed over.
constexpr std::size_t kLeastWorkspaceLimit = std::size_t{32} << 20;
constexpr std::size_t kWorkspacePerOperandByte = 4;

struct Convolution {
    Operand data;
    Operand weights;
    Epilogue epilogue;
    Index groups = 1;

    static Result<Convolution> of(Site& site, const ops::Window& window, Index groups,
                                  const ops::Activation& activation) {
        TRY(site.requireReal());
        TRY(checkSweep(window, site.input(0)));
        Convolution convolution{.groups = groups};
        convolution.data = TRY(site.operand(ops::FusedData, site.output().dtype));
        convolution.weights = TRY(site.operand(ops::FusedWeights, site.output().dtype));
        convolution.epilogue = TRY(Epilogue::of(site, activation));
        return convolution;
    }
};

/// `sweepAt(data, output, kernel)` takes their spatial extents.
template <class SweepAt>
Kernel directStep(const Convolution& convolution, const Message& reason, const SweepAt& sweepAt) {
    const auto run = [=](const RunContext& context) -> RunStatus {
        const TensorView& x = convolution.data.in(context);
        const TensorView& w = convolution.weights.in(context);
        const TensorView& y = context.output();
        TRY(launch(context,
                   Convolve{narrow(y.elements()), narrow(convolution.groups),
                            narrow(x.shape[1] / convolution.groups),
                            narrow(y.shape[1] / convolution.groups),
                            sweepAt(spatialOf(x.shape), spatialOf(y.shape), spatialOf(w.shape)),
                            elementsOf(x), elementsOf(w), elementsOf(y)}));
        return convolution.epilogue.run(context, 1);
    };
    return {.run = run, .name = "CUDA direct convolution", .reason = reason};
}

/// cuDNN with a plan for each planned batch. A batch in between runs as the next: its further rows
/// lie in the operands' own room, and no row affects another.
class PlannedConvolution {
public:
    static Result<Kernel> make(Convolution convolution, const Sweep& sweep,
                               std::vector<Index> batches, Site& site) {
        PlannedConvolution planned;
        planned.convolution_ = std::move(convolution);
        planned.batches_ = std::move(batches);
        ConvolutionShape shape = planned.describe(sweep, site);
        if (planned.padding_) {
            const Shape padded{planned.batches_.back(), shape.input[1], shape.input[2],
                               shape.input[3]};
            if (padded.elements() > kMostElements)
                return unsupported("a tensor on the card may have at most {} elements",
                                   kMostElements);
            planned.workspaceOffset_ = alignedBytes(padded.elements(), shape.type);
        }

        std::size_t workspaceBytes = 0;
        for (const Index batch : planned.batches_) {
            shape.input[0] = shape.output[0] = narrow(batch);
            planned.plans_.push_back(TRY(site.loader->plan(shape)));
            workspaceBytes = std::max(workspaceBytes, planned.plans_.back()->workspaceBytes());
        }
        TRY(planned.chooseTail(site));
        return Kernel{.run = [planned](const RunContext& context) { return planned.run(context); },
                      .name = std::string("cuDNN ") + planned.plans_.back()->algorithm(),
                      .reason = Message("cuDNN's heuristics chose it, for each of {} batch sizes",
                                        planned.plans_.size()),
                      .scratchBytes = planned.workspaceOffset_ + workspaceBytes};
    }

private:
    /// cuDNN pads both sides alike, so any difference is added beforehand.
    ConvolutionShape describe(const Sweep& sweep, const Site& site) {
        const Shape weights = largest(site.input(ops::FusedWeights).shape);
        ConvolutionShape shape{.type = site.output().dtype,
                               .rounding = site.rounding(),
                               .groups = narrow(convolution_.groups)};
        shape.input[1] = narrow(weights[1] * convolution_.groups);
        shape.weights = {narrow(weights[0]), narrow(weights[1])};
        shape.output[1] = shape.weights[0];

        Pad pad{.rank = 3, .mode = ops::Pad::Mode::Constant};
        for (int i = 0; i < 2; ++i) {
            const Sweep::Axis& axis = sweep.axes[1 + i];
            const int shared = std::min(axis.padBefore, axis.padAfter);
            shape.input[2 + i] = axis.input + axis.padBefore + axis.padAfter - 2 * shared;
            shape.weights[2 + i] = axis.kernel;
            shape.output[2 + i] = axis.output;
            shape.padding[i] = shared;
            shape.strides[i] = axis.stride;
            shape.dilations[i] = axis.dilation;
            pad.axes[1 + i] = {shape.input[2 + i], axis.padBefore - shared, axis.input,
                               i == 0 ? sweep.axes[2].input : 1};
        }
        pad.axes[0].stride = sweep.inputs();
        if (shape.input[2] != sweep.axes[1].input || shape.input[3] != sweep.axes[2].input)
            padding_ = pad;

        const Index elements =
            largest(site.input(0).shape).elements() + largest(site.output().shape).elements();
        shape.mostWorkspaceBytes = std::max(
            kLeastWorkspaceLimit, kWorkspacePerOperandByte * alignedBytes(elements, shape.type));
        return shape;
    }

    Status chooseTail(Site& site) {
        const auto [kind, low, high] = convolution_.epilogue.activation;
        rectifies_ =
            kind == ops::Activation::Kind::Clamp && low == 0 && std::isinf(high) && high > 0;
        // A constant residual has no room for further rows.
        fuses_ = convolution_.groups == 1 && site.constant(ops::FusedResidual) == nullptr &&
                 (rectifies_ || (kind == ops::Activation::Kind::None && site.has(ops::FusedBias)));
        fusedBias_ = convolution_.epilogue.bias;
        if (fuses_ && !site.has(ops::FusedBias))
            fusedBias_ = TRY(site.hold(
                TRY(Tensor::zeros(site.output().dtype, {largest(site.output().shape)[1]}))));
        return {};
    }

    RunStatus run(const RunContext& context) const noexcept {
        const TensorView& x = convolution_.data.in(context);
        ConvolutionOperands operands{x.data, convolution_.weights.in(context).data,
                                     context.output().data, context.scratch + workspaceOffset_};
        if (std::optional<Pad> pad = padding_) {
            pad->axes[0].extent = pad->axes[0].kept = narrow(x.shape.elements(0, 2));
            pad->count = pad->axes[0].extent * pad->axes[1].extent * pad->axes[2].extent;
            pad->input = elementsOf(x);
            pad->output = {context.scratch, x.type};
            operands.input = context.scratch;
            TRY(launch(context, *pad));
        }

        Libraries& libraries = queueOf(context).libraries();
        const ConvolutionPlan& plan =
            *plans_[std::ranges::lower_bound(batches_, x.shape[0]) - batches_.begin()];
        const ConvolutionTail tail{fusedBias_.in(context).data,
                                   convolution_.epilogue.residual.in(context).data, rectifies_};
        if (fuses_ && TRY(libraries.convolveFused(plan, operands, tail)))
            return {};
        TRY(libraries.convolve(plan, operands));
        return convolution_.epilogue.run(context, 1);
    }

    Convolution convolution_;
    std::vector<Index> batches_;
    std::vector<std::shared_ptr<const ConvolutionPlan>> plans_; ///< One for each batch.
    std::optional<Pad> padding_;                                ///< Into the scratch.
    std::size_t workspaceOffset_ = 0;
    bool fuses_ = false;
    bool rectifies_ = false;
    Operand fusedBias_;
};

Result<Kernel> convolutionStep(const ops::Conv& op, const ops::Activation& activation, Site& site) {
    const Convolution convolution = TRY(Convolution::of(site, op.window, op.group, activation));
    const auto sweepAt = [window = op.window](const Shape& data, const Shape& output,
                                              const Shape& kernel) {
        return sweepOf(window.at(data, output, kernel));
    };
    const SymbolicShape& data = site.input(0).shape;
    const std::optional<Shape> image = concrete({data.begin() + 1, data.end()});
    const std::optional<Shape> weights = concrete(site.input(1).shape);
    const std::optional<std::vector<Index>> batches = site.plannedValues(data[0]);
    if (!image || !weights || !batches)
        return directStep(
            convolution,
            Message("a size other than the batch is open, so cuDNN could not plan ahead"), sweepAt);
    if (data.size() > 4 || batches->empty() || image->elements() == 0 || weights->elements() == 0)
        return directStep(convolution,
                          Message("only 1-D and 2-D convolutions with elements go to cuDNN"),
                          sweepAt);
    const Sweep sweep = sweepAt(spatialOf(largest(data)), spatialOf(largest(site.output().shape)),
                                spatialOf(*weights));
    return PlannedConvolution::make(convolution, sweep, *batches, site);
}

Result<Kernel> makeConv(const ops::Conv& op, Site& site) {
    return convolutionStep(op, {}, site);
}

Result<Kernel> makeFusedConv(const ops::FusedConv& op, Site& site) {
    return convolutionStep(op.conv, op.activation, site);
}

Result<Kernel> makeConvTranspose(const ops::ConvTranspose& op, Site& site) {
    const Convolution convolution = TRY(Convolution::of(site, op.window, op.group, {}));
    return directStep(convolution, {},
                      [op](const Shape& data, const Shape& output, const Shape& kernel) {
                          ops::WindowGeometry geometry = op.at(data, output, kernel);
                          std::swap(geometry.input, geometry.output);
                          Sweep sweep = sweepOf(geometry);
                          sweep.transposed = true;
                          return sweep;
                      });
}

} // namespace

void addConvolutionSteps(StepTable& table) {
    table.add(makeConv);
    table.add(makeFusedConv);
    table.add(makeConvTranspose);
}

} // namespace arenascope::cuda
