#include "app/gui/session/input_file.h"

#include "engine/formats/npy/npy.h"
#include "engine/vision/image_tensor.h"

namespace arenascope {

bool isArrayFile(const QString& file) {
    return file.endsWith(".npy", Qt::CaseInsensitive);
}

Result<std::pair<std::string, Tensor>> readInputFile(const Program& program, const QString& file) {
    if (program.inputs.empty())
        return invalid("the model has no input");
    const std::string path = file.toStdString();
    const Tensor tensor = TRY(isArrayFile(file) ? readNpy(path) : imageAsInput(program, path));
    const auto fitting = std::ranges::find_if(program.inputs, [&](const Port& input) {
        return input.type.dtype == tensor.type &&
               input.type.rank() == tensor.rank() + (program.stacksRuns ? 1 : 0);
    });
    return std::pair((fitting != program.inputs.end() ? *fitting : program.inputs.front()).name,
                     tensor);
}

} // namespace arenascope
