#include "engine/load/output_guard.h"

#include "engine/core/output_checks.h"
#include "engine/formats/config/config_file.h"
#include "engine/load/format_table.h"

namespace arenascope {

std::filesystem::path graphFileOf(const Model& model) {
    if (model.file)
        return model.file->path();
    const auto format = formatOf(model);
    return format->graphFile ? format->graphFile(model.source)
                             : std::filesystem::path(model.source);
}

std::vector<std::filesystem::path> filesOf(const Model& model) {
    std::vector<std::filesystem::path> files = configFilesNear(model.source);
    files.insert(files.end(), {model.source, graphFileOf(model)});
    for (const auto& file : model.weightFiles)
        files.push_back(file->path());
    return files;
}

Status checkOutput(const std::filesystem::path& output, const Model& model,
                   const std::vector<std::filesystem::path>& otherInputs) {
    if (InputSet(filesOf(model)).contains(output))
        return inFile<void>(output.native(),
                            invalid("this is the model's own file; write to another one"));
    TRY(InputSet(otherInputs).checkSpares(output));
    return checkWritable(output);
}

} // namespace arenascope
