#include "engine/formats/samples/resnet.h"

#include "engine/formats/samples/seeded_network.h"

#include <cmath>

namespace arenascope {
namespace {

class ResNetWriter {
public:
    explicit ResNetWriter(bool bottlenecks) : bottlenecks_(bottlenecks) {}

    Model write(const std::array<int, 4>& blocksPerStage, Index classes) && {
        FeatureMap x{network_.input("input", DataType::Float32, {"N", 3, 224, 224}), 3};
        x = relu("relu", normalized("bn1", convolved("conv1", x, 64, 7, 2)));
        x.tensor = network_.node("maxpool", "MaxPool", {x.tensor}, window(3, 2));
        for (int stage = 0; stage < 4; ++stage)
            for (int index = 0; index < blocksPerStage[stage]; ++index)
                x = block("layer" + toText(stage + 1) + "." + toText(index), x, Index{64} << stage,
                          stage > 0 && index == 0 ? 2 : 1);

        const float bound = 1 / std::sqrt(static_cast<float>(x.channels));
        const std::string pooled = network_.node("avgpool", "GlobalAveragePool", {x.tensor});
        const std::string logits =
            network_.node("fc", "Gemm",
                          {network_.node("flatten", "Flatten", {pooled}),
                           network_.weight("fc.weight", {classes, x.channels}, -bound, bound),
                           network_.weight("fc.bias", {classes}, -bound, bound)},
                          {{"transB", 1}});
        return std::move(network_).finish(logits);
    }

private:
    struct FeatureMap {
        std::string tensor;
        Index channels;
    };

    static Attributes window(Index size, Index stride) {
        return {{"kernel_shape", std::vector<Index>(2, size)},
                {"strides", std::vector<Index>(2, stride)},
                {"pads", std::vector<Index>(4, size / 2)}};
    }

    FeatureMap convolved(const std::string& name, const FeatureMap& x, Index filters, Index size,
                         Index stride) {
        // He's initialisation, under which activations keep their size from layer to layer.
        const float bound = std::sqrt(6 / static_cast<float>(x.channels * size * size));
        const std::string weights =
            network_.weight(name + ".weight", {filters, x.channels, size, size}, -bound, bound);
        return {network_.node(name, "Conv", {x.tensor, weights}, window(size, stride)), filters};
    }

    FeatureMap normalized(const std::string& name, const FeatureMap& x, float gain = 1) {
        const auto vector = [&](const char* suffix, float low, float high) {
            return network_.weight(name + suffix, {x.channels}, low, high);
        };
        return {network_.node(name, "BatchNormalization",
                              {x.tensor, vector(".weight", 0.8F * gain, 1.2F * gain),
                               vector(".bias", -0.1F, 0.1F), vector(".running_mean", -0.1F, 0.1F),
                               vector(".running_var", 0.8F, 1.2F)}),
                x.channels};
    }

    FeatureMap relu(const std::string& name, const FeatureMap& x) {
        return {network_.node(name, "Relu", {x.tensor}), x.channels};
    }

    FeatureMap block(const std::string& name, FeatureMap x, Index width, Index stride) {
        struct Layer {
            Index filters, size, stride;
        };
        const std::vector<Layer> layers =
            bottlenecks_ ? std::vector<Layer>{{width, 1, 1}, {width, 3, stride}, {4 * width, 1, 1}}
                         : std::vector<Layer>{{width, 3, stride}, {width, 3, 1}};
        FeatureMap y = x;
        for (std::size_t number = 1; const Layer& layer : layers) {
            const auto part = [&](const char* kind) { return name + kind + toText(number); };
            const bool last = number == layers.size();
            y = convolved(part(".conv"), y, layer.filters, layer.size, layer.stride);
            y = normalized(part(".bn"), y,
                           last ? 0.3F : 1); // Or each sum would double the variance.
            y = last ? y : relu(part(".relu"), y);
            ++number;
        }
        if (stride != 1 || x.channels != y.channels)
            x = normalized(name + ".downsample.1",
                           convolved(name + ".downsample.0", x, y.channels, 1, stride));
        y.tensor = network_.node(name + ".add", "Add", {y.tensor, x.tensor});
        return relu(name + ".relu", y);
    }

    bool bottlenecks_;
    SeededNetwork network_;
};

} // namespace

Model seededResNet18(Index classes) {
    return ResNetWriter(false).write({2, 2, 2, 2}, classes);
}

Model seededResNet50(Index classes) {
    return ResNetWriter(true).write({3, 4, 6, 3}, classes);
}

} // namespace arenascope
