#include "engine/backends/cpu/tuned/volumes.h"

#include "engine/backends/cpu/simd/volumes.h"
#include "engine/backends/cpu/tuned/operands.h"

namespace arenascope::cpu {
namespace {

struct VolumeGeometry {
    simd::VolumeDepth depth;
    simd::Window window;  ///< Over a slice.
    simd::ImageSize size; ///< Of the input's slices, with the batch of volumes.

    VolumeGeometry(const ops::Window& whole, const Shape& kernel, const Shape& input,
                   const Shape& output) {
        const ops::WindowGeometry geometry =
            whole.at(input.slice(1, 4), output.slice(1, 4), kernel);
        depth = {toSimd(geometry, 0), input[1], output[1]};
        window = {toSimd(geometry, 1), toSimd(geometry, 2)};
        size = {input[0], input[2], input[3]};
    }
};

} // namespace

Result<Kernel> makeVolumeConv(const ops::FusedConv& op, const Site& site) {
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    const Shape kernel = weights.shape.slice(2, kVolumeRank);
    const VolumeGeometry usual(op.conv.window, kernel, largest(site.input(0).shape),
                               largest(site.output().shape));
    const auto packed =
        std::make_shared<const simd::VolumeConvolution>(TRY(simd::VolumeConvolution::pack(
            {.inputChannels = weights.shape[1] * op.conv.group,
             .outputChannels = weights.shape[0],
             .groups = op.conv.group,
             .window = usual.window,
             .usualSize = {usual.depth.output, usual.size.height, usual.size.width},
             .isExact = op.isExact || !looksLearned(weights)},
            kernel[0], weights.as<float>(), bias.as<float>())));

    const auto run = [op, packed, kernel](const RunContext& context) {
        const TensorView& x = context.input(ops::FusedData);
        const VolumeGeometry geometry(op.conv.window, kernel, x.shape, context.output().shape);
        const auto [down, across] = geometry.window;
        packed->run(
            {.input = x.as<float>(),
             .size = geometry.size,
             .output = {.data = context.output().as<float>(),
                        .residual = context.input(ops::FusedResidual).as<float>(),
                        .activation =
                            toSimd(op.activation, context.input(ops::FusedSlopes).as<float>())},
             .scratch = context.scratch,
             .padding = {{down.padBefore, across.padBefore, down.padAfter, across.padAfter}}},
            geometry.depth, context.pool);
        return RunStatus();
    };
    Kernel made = onPackedWeights(
        {.run = run,
         .name = simdKernelName(std::string(packed->method()) + " convolution of slices"),
         .scratchBytes = packed->scratchBytes(site.threads)},
        packed->packedBytes());
    made.writesSpacedRows = false;
    return made;
}

Result<Kernel> makeVolumePool(const ops::Pool& op, const Site& site) {
    const auto run = [op](const RunContext& context) {
        const TensorView& x = context.input(0);
        const Shape& output = context.output().shape;
        const VolumeGeometry geometry(op.window, Shape(op.window.kernel), x.shape, output);
        simd::poolVolumes(
            {toSimd(op), geometry.window, output.back(), geometry.size, output[2], output[3]},
            geometry.depth, x.as<float>(), reinterpret_cast<float*>(context.scratch),
            context.output().as<float>(), context.pool);
        return RunStatus();
    };
    Shape pooledSlices = largest(site.output().shape);
    pooledSlices[1] = largest(site.input(0).shape)[1];
    const std::size_t bytes = TRY(checkedBytes(DataType::Float32, pooledSlices));
    return Kernel{.run = run,
                  .name = simdKernelName("pooling of slices"),
                  .reason = Message("its input is channels-last"),
                  .scratchBytes = bytes};
}

} // namespace arenascope::cpu
