#include "engine/backends/cuda/steps/epilogue.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/overlap.h"

namespace arenascope::cuda {
namespace {

/// Workspaces share the arena with activations, so an engine that wants far more than they do is
/// passed over.
constexpr std::size_t kWorkspacePerOperandByte = 4;

/// Takes the spatial extents of the data, the output and the weights.
using SweepAt = std::function<Sweep(const Shape&, const Shape&, const Shape&)>;

SweepAt slidingOver(const ops::Window& window) {
    return [window](const Shape& data, const Shape& output, const Shape& kernel) {
        return sweepOf(window.at(data, output, kernel));
    };
}

/// The constant weights, as filters × channels × taps, with the channels last and zeros after them.
Result<Operand> holdChannelsLast(Site& site, const Shape& written, Index channels) {
    if (site.loader == nullptr)
        return Operand();
    const Tensor given = TRY(site.constant(ops::FusedWeights)->read());
    Shape shape = written;
    std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
    shape[shape.rank() - 1] = channels;
    Tensor moved = TRY(Tensor::zeros(DataType::Float32, shape));
    const Index taps = written.elements(2, written.rank());
    const float* weight = given.as<float>();
    for (Index filter = 0; filter < written[0]; ++filter)
        for (Index channel = 0; channel < written[1]; ++channel)
            for (Index tap = 0; tap < taps; ++tap)
                moved.as<float>()[(filter * taps + tap) * channels + channel] = *weight++;
    return site.hold(TRY(Tensor::convert(moved, site.output().dtype)));
}

/// Pads both ends alike where that gives as many windows, since more engines take that. False if
/// cuDNN would count other windows than the operator does.
bool fitPadding(Sweep& sweep) noexcept {
    return std::ranges::all_of(sweep.axes.items, [&](Sweep::Axis& axis) {
        const int covered = sweep.transposed ? axis.output : axis.input;
        const int windows = sweep.transposed ? axis.input : axis.output;
        const auto fits = [&](int after) {
            const int spare =
                covered + axis.padBefore + after - (axis.kernel - 1) * axis.dilation - 1;
            return std::min({axis.padBefore, after, spare}) >= 0 &&
                   spare / axis.stride + 1 == windows;
        };
        if (fits(axis.padBefore))
            axis.padAfter = axis.padBefore;
        return fits(axis.padAfter);
    });
}

/// By cuDNN, or by a slow kernel of ours where it declines. A batch between two planned ones runs
/// as the next: its further rows lie in the operands' own room, and no row affects another.
class ConvolutionStep {
public:
    static Result<Kernel> make(Site& site, Index groups, const ops::Activation& activation,
                               SweepAt sweepAt) {
        ConvolutionStep step;
        step.sweepAt_ = std::move(sweepAt);
        step.common_ = {.type = site.output().dtype,
                        .rounding = site.rounding(),
                        .groups = narrow(groups),
                        .channelsLast = site.output().layout == Layout::ChannelsLast};
        step.epilogue_ = TRY(Epilogue::of(site, activation, channelAxisOf(site.output())));
        TRY(step.takeOperands(site));
        step.planBatches(site);

        Kernel kernel{.name = "cuDNN convolution",
                      .reason = Message("by the engine that cuDNN ranks first at each size")};
        if (site.loader != nullptr)
            TRY(step.planWorkspace(site, kernel));
        kernel.scratchBytes = step.workspaceOffset_ + step.common_.workspaceBytes;
        kernel.run = [step = std::move(step)](const RunContext& context) {
            return step.run(context);
        };
        return kernel;
    }

private:
    Layout layout() const noexcept {
        return common_.channelsLast ? Layout::ChannelsLast : Layout::AsWritten;
    }

    Status takeOperands(Site& site) {
        data_ = TRY(site.operand(ops::FusedData, common_.type));
        const Images data(largest(site.input(0).shape), site.input(0).layout);
        common_.inputChannels = data.channels;
        // A first layer's few planes become pixels that tensor cores can load.
        interleaves_ = common_.channelsLast && !data.channelsLast;
        if (interleaves_) {
            common_.inputChannels = narrow(roundUp(data.channels, kWide));
            const Index elements = data.spatial.elements() * data.batch * common_.inputChannels;
            if (elements > kMostElements)
                return unsupported("a tensor on the card may have at most {} elements",
                                   kMostElements);
            workspaceOffset_ = alignedBytes(elements, common_.type);
        }
        weights_ = TRY(common_.channelsLast
                           ? holdChannelsLast(site, largest(site.input(ops::FusedWeights).shape),
                                              common_.inputChannels / common_.groups)
                           : site.operand(ops::FusedWeights, common_.type));
        return {};
    }

    void planBatches(const Site& site) {
        const std::span<const Dim> data = site.input(0).shape;
        const auto planned = site.plannedValues(data[0]);
        common_.isTransient = !planned || !product(data.subspan(1)).isConstant() ||
                              !site.input(ops::FusedWeights).elements().isConstant();
        if (!common_.isTransient)
            batches_ = *planned;
    }

    Status planWorkspace(const Site& site, Kernel& kernel) {
        const Shape data = largest(site.input(0).shape);
        const Shape output = largest(site.output().shape);
        const Images weights(largest(site.input(ops::FusedWeights).shape), Layout::AsWritten);
        ConvolutionShape most =
            shapeOf(Images(data, site.input(0).layout), output, weights.spatial);
        most.workspaceBytes =
            std::max(site.card.workspaceBytes,
                     kWorkspacePerOperandByte *
                         alignedBytes(data.elements() + output.elements(), most.type));
        const bool fits = suitsCudnn(most);
        const auto wanted = fits ? site.loader->libraries().workspaceBytesOf(most) : 0;
        if (fits && !declined(wanted)) {
            common_.workspaceBytes = std::max(site.card.workspaceBytes, TRY(wanted));
            return {};
        }
        usesCudnn_ = false;
        kernel.name = "CUDA direct convolution";
        kernel.reason = Message("cuDNN has no engine for it");
        kernel.notice = Message("cuDNN declines a convolution, so a far slower kernel runs it");
        return {};
    }

    ConvolutionShape shapeOf(const Images& data, const Shape& output,
                             const Shape& kernel) const noexcept {
        const Images result(output, layout());
        ConvolutionShape shape = common_;
        shape.batch = narrow(roundedUp(batches_, data.batch));
        shape.inputChannels = interleaves_ ? shape.inputChannels : data.channels;
        shape.outputChannels = result.channels;
        shape.sweep = sweepAt_(data.spatial, result.spatial, kernel);
        return shape;
    }

    static bool suitsCudnn(ConvolutionShape& shape) noexcept {
        return std::min({shape.batch, shape.inputChannels, shape.outputChannels,
                         shape.sweep.inputs(), shape.sweep.outputs(), shape.sweep.taps()}) > 0 &&
               fitPadding(shape.sweep);
    }

    RunStatus run(const RunContext& context) const noexcept {
        const TensorView& x = data_.in(context);
        const TensorView& w = weights_.in(context);
        const TensorView& y = context.output();
        const Images data(x.shape, interleaves_ ? Layout::AsWritten : layout());
        ConvolutionShape shape = shapeOf(data, y.shape, Images(w.shape, layout()).spatial);
        const Elements input = interleaves_ ? Elements{context.scratch, x.type} : elementsOf(x);
        if (interleaves_)
            TRY(interleave(context, data, input));

        const bool triesCudnn = usesCudnn_ && suitsCudnn(shape);
        return epilogue_.runAfter(context, [&](const FusedTail& tail) -> RunStatus {
            const RunStatus status = triesCudnn
                                         ? queueOf(context).libraries().convolve(
                                               shape, {input.data, w.data, y.data,
                                                       context.scratch + workspaceOffset_, tail})
                                         : tl::unexpected(RunError{ErrorKind::Unsupported});
            if (!declined(status) || !tail.empty())
                return status;
            return launch(context, Convolve{narrow(y.elements()), shape.groups,
                                            shape.inputChannels / shape.groups,
                                            shape.outputChannels / shape.groups, shape.sweep, input,
                                            elementsOf(w), elementsOf(y), shape.channelsLast});
        });
    }

    RunStatus interleave(const RunContext& context, const Images& planes,
                         const Elements& pixels) const noexcept {
        const int area = narrow(planes.spatial.elements());
        return launch(context,
                      Pad{.count = planes.batch * area * common_.inputChannels,
                          .rank = 3,
                          .axes = {{{planes.batch, 0, planes.batch, planes.channels * area},
                                    {area, 0, area, 1},
                                    {common_.inputChannels, 0, planes.channels, area}}},
                          .mode = ops::Pad::Mode::Constant,
                          .input = elementsOf(data_.in(context)),
                          .output = pixels});
    }

    SweepAt sweepAt_;
    ConvolutionShape common_; ///< What does not change with the sizes.
    Operand data_;
    Operand weights_;
    Epilogue epilogue_;
    std::vector<Index> batches_;
    bool usesCudnn_ = true;
    bool interleaves_ = false; ///< Into the scratch.
    std::size_t workspaceOffset_ = 0;
};

/// cuDNN fuses no tail into these, and a second pass would double their time.
Result<Kernel> depthwiseStep(const ops::FusedConv& op, Site& site) {
    const Shape written = site.constant(ops::FusedWeights)->shape();
    const Operand data = TRY(site.operand(ops::FusedData, site.output().dtype));
    const Operand weights =
        TRY(holdChannelsLast(site, {1, written[0], written[2], written[3]}, written[0]));
    const Epilogue epilogue = TRY(Epilogue::of(site, op.activation, channelAxisOf(site.output())));
    const auto run = [=, layout = site.output().layout](const RunContext& context) {
        const TensorView& y = context.output();
        const Images from(data.in(context).shape, layout);
        const Sweep sweep = sweepOf(
            op.conv.window.at(from.spatial, Images(y.shape, layout).spatial, written.slice(2, 4)));
        const int lanes = lanesWithin(from.inner());
        return launch(context,
                      Depthwise{narrow(y.elements() / lanes), lanes, from.inner(), sweep.axes[1],
                                sweep.axes[2], epilogue.tail(context), elementsOf(data.in(context)),
                                elementsOf(weights.in(context)), elementsOf(y)});
    };
    return Kernel{.run = run, .name = "CUDA depthwise convolution"};
}

Status checkConvolution(const ops::Window& window, const Site& site) {
    TRY(site.requireReal());
    return checkSweep(window, site.input(0));
}

Result<Kernel> makeConv(const ops::Conv& op, Site& site) {
    TRY(checkConvolution(op.window, site));
    return ConvolutionStep::make(site, op.group, {}, slidingOver(op.window));
}

Result<Kernel> makeFusedConv(const ops::FusedConv& op, Site& site) {
    TRY(checkConvolution(op.conv.window, site));
    const Shape& weights = site.constant(ops::FusedWeights)->shape();
    if (weights.rank() == 4 && op.conv.group > 1 && weights[0] == op.conv.group && weights[1] == 1)
        return depthwiseStep(op, site);
    if (isPointwise(site.graph, site.node) && site.input(0).layout == Layout::ChannelsLast &&
        site.output().layout == Layout::ChannelsLast)
        return makeFusedMatMul({.transposedWeights = true, .activation = op.activation}, site);
    return ConvolutionStep::make(site, op.conv.group, op.activation, slidingOver(op.conv.window));
}

Result<Kernel> makeConvTranspose(const ops::ConvTranspose& op, Site& site) {
    TRY(checkConvolution(op.window, site));
    return ConvolutionStep::make(site, op.group, {},
                                 [op](const Shape& data, const Shape& output, const Shape& kernel) {
                                     ops::WindowGeometry geometry = op.at(data, output, kernel);
                                     std::swap(geometry.input, geometry.output);
                                     Sweep sweep = sweepOf(geometry);
                                     sweep.transposed = true;
                                     return sweep;
                                 });
}

} // namespace

bool isPointwise(const Graph& graph, const Node& node) {
    const auto* fused = node.op.as<ops::FusedConv>();
    if (fused == nullptr || fused->conv.group != 1)
        return false;
    const ops::Window& window = fused->conv.window;
    const Shape& weights = graph.constant(node.input(ops::FusedWeights))->shape();
    for (int axis = 0; axis + 2 < weights.rank(); ++axis)
        if (weights[axis + 2] != 1 || window.stride(axis) != 1 || window.padBefore(axis) != 0 ||
            window.padAfter(axis) != 0)
            return false;
    return true;
}

void addConvolutionSteps(StepTable& table) {
    table.add(makeConv);
    table.add(makeFusedConv);
    table.add(makeConvTranspose);
}

} // namespace arenascope::cuda
