#include "engine/formats/samples/char_rnn.h"

#include "engine/formats/samples/seeded_network.h"

#include <cmath>

namespace arenascope {

Model seededCharRnn() {
    constexpr Index kTokens = 256;
    constexpr Index kEmbedding = 64;
    constexpr Index kHidden = 128;
    const Attributes swapBatchAndTime{{"perm", std::vector<Index>{1, 0, 2}}};
    SeededNetwork network;
    const auto weight = [&](const std::string& name, const Shape& shape) {
        const float bound = 1 / std::sqrt(float{kHidden});
        return network.weight(name, shape, -bound, bound);
    };

    const std::string tokens = network.input("tokens", DataType::Int64, {"N", "sequence"});
    const std::string table = network.weight("embedding.weight", {kTokens, kEmbedding}, -1, 1);
    std::string x = network.node("embedding", "Gather", {table, tokens});
    // ONNX Runtime only takes an LSTM whose first axis is time.
    x = network.node("time_first", "Transpose", {x}, swapBatchAndTime);
    const std::string directionAxis = network.integers("direction_axis", {1});
    const auto addLayer = [&](const std::string& name, Index width) {
        x = network.node(name, "LSTM",
                         {x, weight(name + ".weight", {1, 4 * kHidden, width}),
                          weight(name + ".recurrence", {1, 4 * kHidden, kHidden}),
                          weight(name + ".bias", {1, 8 * kHidden})},
                         {{"hidden_size", kHidden}});
        x = network.node(name + ".squeeze", "Squeeze", {x, directionAxis});
    };
    addLayer("lstm1", kEmbedding);
    addLayer("lstm2", kHidden);
    x = network.node("batch_first", "Transpose", {x}, swapBatchAndTime);
    x = network.node("decoder", "MatMul", {x, weight("decoder.weight", {kHidden, kTokens})});
    x = network.node("logits", "Add", {x, weight("decoder.bias", {kTokens})});
    return std::move(network).finish(x);
}

} // namespace arenascope
