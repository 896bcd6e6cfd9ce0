#include "engine/jobs/inputs.h"

#include "engine/formats/npy/npy.h"
#include "engine/load/output_guard.h"
#ifdef ARENASCOPE_VISION
#include "engine/vision/image_tensor.h"
#endif

namespace arenascope {
namespace {

/// A file's name cannot hold a slash.
std::string fileNameFor(std::string input) {
    std::ranges::replace(input, '/', '_');
    return input + ".npy";
}

/// Where several fit, a guess could swap two inputs and give a wrong result with no error.
Result<std::string> inputThatFits(const Tensor& tensor, const WrittenGraph& graph,
                                  const NamedTensors& bound) {
    std::vector<std::string> left;
    std::vector<std::string> fitting;
    for (const DeclaredTensor& input : graph.inputs) {
        if (bound.contains(input.name))
            continue;
        left.push_back(input.name);
        if (input.dtype == tensor.type &&
            (!input.shape || std::ssize(*input.shape) == tensor.rank()))
            fitting.push_back(input.name);
    }
    if (left.empty())
        return invalid("the model has no input left for this file");
    if (left.size() == 1 || fitting.size() == 1)
        return left.size() == 1 ? left.front() : fitting.front();
    return invalid("the model has several inputs, so name one of them, as in {}: {}",
                   fileNameFor((fitting.empty() ? left : fitting).front()), left);
}

Result<NamedTensors> readArrays(std::span<const std::string> arrays, const Model& model) {
    NamedTensors bound;
    std::vector<std::string> unnamed;
    for (const std::string& text : arrays) {
        const auto [name, file] = splitInput(text, model.graph);
        if (name.empty()) {
            unnamed.push_back(file);
            continue;
        }
        TRY(inFile(model.source, findInput(model.graph, name)));
        if (!bound.emplace(name, TRY(readNpy(file))).second)
            return invalid("'{}' sets an input that already has a file", text);
    }
    for (const std::string& file : unnamed) {
        const Tensor tensor = TRY(readNpy(file));
        bound.emplace(TRY(inFile(file, inputThatFits(tensor, model.graph, bound))), tensor);
    }
    return bound;
}

Result<std::shared_ptr<const Program>> programFor(const std::shared_ptr<const Model>& model,
                                                  const CompileOptions& options,
                                                  const JobControl& control) {
    return control.program ? control.program : compile(model, options, {.stop = control.stop});
}

} // namespace

/// Both a name and a path may have an "=" in them, so the model's own names decide.
Assignment splitInput(const std::string& text, const WrittenGraph& graph) {
    for (const DeclaredTensor& input : graph.inputs)
        if (text.starts_with(input.name + '='))
            return {input.name, text.substr(input.name.size() + 1)};
    std::error_code ignored;
    Assignment input =
        std::filesystem::exists(text, ignored) ? Assignment{"", text} : splitAssignment(text);
    for (const DeclaredTensor& declared : graph.inputs)
        if (input.name.empty() &&
            std::filesystem::path(input.value).filename() == fileNameFor(declared.name))
            input.name = declared.name;
    return input;
}

Result<NamedTensors> readInputs(const InputFiles& files, const std::shared_ptr<const Model>& model,
                                [[maybe_unused]] const CompileOptions& options,
                                [[maybe_unused]] const JobControl& control) {
    if (files.image.empty())
        return readArrays(files.arrays, *model);
    if (!files.arrays.empty())
        return invalid("an image is for a model with one input, so it cannot go with an array");
#ifdef ARENASCOPE_VISION
    const auto program = TRY(programFor(model, options, control));
    const Tensor image = TRY(imageAsInput(*program, files.image));
    return NamedTensors{{program->inputs.front().name, image}};
#else
    return unsupported("this build cannot read images");
#endif
}

Result<Probe> probeFor(const InputFiles& files, const std::shared_ptr<const Model>& model,
                       const CompileOptions& options, const JobControl& control) {
    NamedTensors given = TRY(readInputs(files, model, options, control));
    Probe probe{model, options, std::move(given)};
    if (probe.inputs.size() == model->graph.inputs.size())
        return probe;
    CompileOptions sized = options;
    for (const auto& [name, tensor] : probe.inputs)
        sized.shapes.shapes[name] = tensor.shape;
    const bool allSeeded = probe.inputs.empty();
    const auto program = TRY(allSeeded ? programFor(model, options, control)
                                       : compile(model, sized, {.stop = control.stop}));
    probe.inputs.merge(TRY(seededInputsOf(program, allSeeded && options.maxBatch)));
    return probe;
}

Status checkBeforeWriting(const std::string& output, const Model& model, const InputFiles& files) {
    std::vector<std::filesystem::path> paths{files.image};
    for (const std::string& text : files.arrays)
        paths.emplace_back(splitInput(text, model.graph).value);
    return output.empty() ? Status() : checkOutput(output, model, paths);
}

} // namespace arenascope
