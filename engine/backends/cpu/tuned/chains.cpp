#include "engine/backends/cpu/simd/band_chain.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/operands.h"

namespace arenascope::cpu {
namespace {

using ops::WindowChain;

/// The stage's activation points into `slopes`.
Result<simd::ChainStage> makeStage(const Site& link, const Tensor& slopes) {
    const Layout layout = link.input(0).layout;
    const Shape input = largest(link.input(0).shape);
    const Shape output = largest(link.output().shape);
    simd::ChainStage stage{.input = imageSize(input, layout),
                           .output = imageSize(output, Layout::ChannelsLast),
                           .inputChannels = output.back(),
                           .outputChannels = output.back()};
    stage.input.batch = stage.output.batch = 1;
    if (const auto* pool = link.node.op.as<ops::Pool>()) {
        stage.pooling = toSimd(*pool);
        stage.window =
            windowBetween(pool->window, Shape(pool->window.kernel), input, layout, output);
        return stage;
    }
    const auto* fused = link.node.op.as<ops::FusedConv>();
    const auto [convolution, shape] = TRY(packConv(*fused, link));
    stage.convolution = convolution;
    stage.window = shape.window;
    stage.inputChannels = shape.inputChannels;
    stage.inputLayout = shape.inputLayout;
    stage.activation = toSimd(fused->activation, slopes.as<float>());
    return stage;
}

Result<Kernel> makeWindowChain(const WindowChain& op, const Site& site) {
    Kernel kernel{.reason = Message("the images between its steps are too large for the cache, so "
                                    "it runs on bands of rows"),
                  .overwritableInputs = {WindowChain::Residual},
                  .writesSpacedRows = true};
    std::vector<simd::ChainStage> stages;
    std::vector<Tensor> slopes;
    std::string methods;
    for (const Node& node : op.links) {
        const Site link{site.graph, node, site.threads};
        slopes.push_back(TRY(readOperand(link, ops::FusedSlopes)));
        const auto& packed = stages.emplace_back(TRY(makeStage(link, slopes.back()))).convolution;
        kernel.weightBytes += slopes.back().bytes() + (packed ? packed->packedBytes() : 0);
        methods.append(methods.empty() ? "" : " + ").append(packed ? packed->method() : "pooling");
    }
    const simd::Activation activation = stages.back().activation;
    const auto chain = std::make_shared<const simd::BandChain>(std::move(stages),
                                                               simd::coreModel().secondCache / 2);

    kernel.name = simdKernelName(methods);
    kernel.scratchBytes = chain->scratchBytes(site.threads);
    kernel.run = [chain, activation, keptAlive = std::move(slopes)](const RunContext& context) {
        const TensorView& x = context.input(WindowChain::Data);
        chain->run(x.as<float>(), x.shape[0],
                   {.data = context.output().as<float>(),
                    .stride = context.outputRowStride,
                    .residual = context.input(WindowChain::Residual).as<float>(),
                    .activation = activation},
                   context.scratch, context.pool);
        return RunStatus();
    };
    return kernel;
}

} // namespace

void addTunedChains(KernelTable& table) {
    table.add(makeWindowChain);
}

} // namespace arenascope::cpu
