#include "engine/formats/samples/samples.h"

#include "engine/core/system.h"
#include "engine/formats/onnx/reader.h"
#include "engine/formats/samples/char_rnn.h"
#include "engine/formats/samples/resnet.h"

namespace arenascope {
namespace {

struct Sample {
    std::string_view name;
    Result<Model> (*open)();
};

Result<Model> trainedDigits() {
    return onnx::readModel(TRY(SourceFile::open(resourceFolder() / "samples/digits.onnx")));
}

constexpr auto kSamples = std::to_array<Sample>({
    {"sample:char-rnn", []() -> Result<Model> { return seededCharRnn(); }},
    {"sample:digits", trainedDigits},
    {"sample:resnet18", []() -> Result<Model> { return seededResNet18(); }},
    {"sample:resnet50", []() -> Result<Model> { return seededResNet50(); }},
});

} // namespace

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    names.reserve(kSamples.size());
    for (const Sample& sample : kSamples)
        names.emplace_back(sample.name);
    return names;
}

Result<Model> openSample(std::string_view name) {
    const auto* sample = std::ranges::find(kSamples, name, &Sample::name);
    if (sample == kSamples.end())
        return invalid("there is no such sample; the samples are {}", sampleNames());
    return sample->open();
}

} // namespace arenascope
