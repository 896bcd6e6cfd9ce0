#include "app/cli/input_files.h"

#include "app/user_text/values.h"
#include "engine/formats/npy/npy.h"

namespace arenascope::cli {
namespace {

/// Both a name and a path may have an "=" in them, so the model's own names decide.
Assignment splitInput(const std::string& text, const Model& model) {
    for (const DeclaredTensor& input : model.graph.inputs)
        if (text.starts_with(input.name + '='))
            return {input.name, text.substr(input.name.size() + 1)};
    std::error_code ignored;
    return std::filesystem::exists(text, ignored) ? Assignment{"", text} : splitAssignment(text);
}

} // namespace

Flag InputFiles::flag() {
    const auto add = [this](const std::string& text) {
        assignments_.push_back(text);
        return Status();
    };
    return {"--input", "[NAME=]FILE.npy", "An input's values and shape; repeatable", add,
            Flag::Count::Repeatable};
}

Result<std::map<std::string, Tensor>> InputFiles::read(const Model& model) const {
    std::map<std::string, Tensor> tensors;
    for (const std::string& text : assignments_) {
        const Assignment input = splitInput(text, model);
        if (!tensors.emplace(input.name, TRY(readNpy(input.value))).second)
            return invalid("'{}' sets an input that already has a file", text);
    }
    return tensors;
}

std::vector<std::filesystem::path> InputFiles::paths(const Model& model) const {
    std::vector<std::filesystem::path> files(assignments_.size());
    std::ranges::transform(assignments_, files.begin(),
                           [&](const std::string& text) { return splitInput(text, model).value; });
    return files;
}

} // namespace arenascope::cli
