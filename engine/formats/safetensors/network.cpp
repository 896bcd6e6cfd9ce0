#include "engine/formats/safetensors/network.h"

#include "engine/formats/safetensors/architecture.h"
#include "engine/formats/samples/resnet.h"

namespace arenascope::safetensors {
namespace {

bool fits(const Header& header, const WrittenGraph& graph) {
    const auto isStored = [&](const auto& weight) {
        const auto stored = header.find(weight.first);
        return stored != header.end() &&
               (isFloat(stored->second.type) || isNarrow(stored->second.type)) &&
               stored->second.shape == weight.second.shape();
    };
    // A deeper network, such as ResNet-34, has all the tensors of a shallower one.
    const auto isUsed = [&](const auto& stored) {
        return graph.weights.contains(stored.first) ||
               stored.first.ends_with(".num_batches_tracked");
    };
    return std::ranges::all_of(graph.weights, isStored) && std::ranges::all_of(header, isUsed);
}

/// Still with its seeded weights.
std::optional<Model> fittingNetwork(const Header& header) {
    const auto bias = header.find("fc.bias");
    if (bias == header.end() || bias->second.shape.rank() != 1 || bias->second.shape[0] == 0)
        return std::nullopt;
    for (const auto& [name, make] :
         {std::pair{"ResNet-18", &seededResNet18}, {"ResNet-50", &seededResNet50}}) {
        Model model = make(bias->second.shape[0]);
        model.graph.name = name;
        if (fits(header, model.graph))
            return model;
    }
    return std::nullopt;
}

Constant asFloat32(const Constant& stored) {
    if (stored.type() == DataType::Float32)
        return stored;
    return {DataType::Float32, stored.shape(), [stored]() -> Result<Tensor> {
                return Tensor::convert(TRY(stored.read()), DataType::Float32);
            }};
}

} // namespace

bool fitsBuiltInNetwork(const Header& header) {
    return fittingNetwork(header).has_value();
}

Result<std::optional<Model>> readModel(const std::shared_ptr<const SourceFile>& file) {
    const Header header = TRY(readHeader(*file));
    std::optional<Model> model = fittingNetwork(header);
    if (!model)
        return model;
    for (auto& [name, weight] : model->graph.weights) {
        const StoredTensor& stored = header.at(name);
        weight = asFloat32(Constant::stored(stored.type, stored.shape, file, stored.offset));
    }
    model->untrained = false;
    model->producer += ", around safetensors weights";
    if (!TRY(confirmArchitecture(*file, model->graph.name)))
        model->notices.push_back(
            Message("the file has weights but no graph, and no config.json names its network; it "
                    "is assumed to be torchvision's {}, with ReLU and plain pooling",
                    model->graph.name));
    return model;
}

} // namespace arenascope::safetensors
