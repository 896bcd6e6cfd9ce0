#include "engine/runtime/output_guard.h"

#include "engine/core/draft_file.h"
#include "engine/formats/mxnet/pair.h"

#include <unistd.h>

namespace arenascope {
namespace {

std::vector<std::filesystem::path> filesOf(const Model& model) {
    std::vector<std::filesystem::path> files{model.source};
    for (const auto& file : model.weightFiles)
        files.push_back(file->path());
    if (model.format == "mxnet")
        if (const Result<std::filesystem::path> symbol = mxnet::findSymbol(model.source))
            files.push_back(*symbol);
    return files;
}

Status checkWritable(const std::filesystem::path& output) {
    // A pipe's reader would take a trial opening for the whole output.
    if (std::error_code ignored; is_other(output, ignored))
        return {};
    if (const std::optional<int> stream = TRY(openIfStream(output)))
        close(*stream);
    else
        TRY(DraftFile::create(output));
    return {};
}

} // namespace

Status checkOutput(const std::filesystem::path& output, const Model& model,
                   const std::vector<std::filesystem::path>& otherInputs) {
    const auto isOutput = [&](const std::filesystem::path& input) {
        std::error_code ignored;
        return equivalent(input, output, ignored);
    };
    Status fit;
    if (std::ranges::any_of(filesOf(model), isOutput))
        fit = invalid("this is the model's own file; write to another one");
    else if (std::ranges::any_of(otherInputs, isOutput))
        fit = invalid("this is one of the inputs; write to another file");
    else
        fit = checkWritable(output);
    return inFile(output.native(), std::move(fit));
}

} // namespace arenascope
