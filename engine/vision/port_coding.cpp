#include "engine/vision/port_coding.h"

#include "engine/graph/metadata_keys.h"

namespace arenascope {

std::optional<PortCoding> PortCoding::of(const Model& model, const std::string& port) {
    const std::vector<float> numbers = numbersIn(model, codingKey(port));
    if (numbers.size() != 2 || numbers[0] <= 0)
        return std::nullopt;
    return PortCoding{numbers[0], numbers[1]};
}

Preprocessing PortCoding::inCodes(Preprocessing steps) const {
    for (std::size_t channel = 0; channel < steps.mean.size(); ++channel) {
        steps.deviation[channel] *= scale;
        steps.mean[channel] -= zeroPoint * steps.deviation[channel];
    }
    return steps;
}

bool adoptOwnNormalising(const Model& model, Preprocessing& steps) {
    const DeclaredTensor& input = model.graph.inputs.front();
    const std::optional<PortCoding> coding = PortCoding::of(model, input.name);
    std::vector<float> mean = numbersIn(model, kInputMeanKey);
    std::vector<float> deviation = numbersIn(model, kInputDeviationKey);
    const auto fits = [](const std::vector<float>& list) {
        return list.size() == 1 || list.size() == 3;
    };
    // Beside plain integers, metadata tells what the graph does with them.
    const bool isStated = (coding || isFloat(input.dtype)) && fits(mean) && fits(deviation) &&
                          std::ranges::min(deviation) > 0;
    if (!isStated && (!coding || byteSize(input.dtype) != 1))
        return false;
    if (!isStated) {
        mean = {coding->zeroPoint - (input.dtype == DataType::Int8 ? INT8_MIN : 0)};
        deviation = {1 / coding->scale};
    }
    steps.scale = 1;
    for (std::size_t channel = 0; channel < steps.mean.size(); ++channel) {
        steps.mean[channel] = mean[channel % mean.size()];
        steps.deviation[channel] = deviation[channel % deviation.size()];
    }
    return true;
}

} // namespace arenascope
