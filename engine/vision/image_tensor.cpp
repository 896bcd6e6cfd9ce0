#include "engine/vision/image_tensor.h"

#include "engine/vision/preprocess.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/sources/image_file.h"

namespace arenascope {

Result<Tensor> imageAsInput(const Program& program, const std::filesystem::path& file) {
    const Image image = TRY(readImage(file));
    const Preprocessing steps = TRY(chooseRecipe(program)).preprocessing;
    ImageInput input = TRY(imageInput(program, steps.layout));
    input.flexible = false; // It is timed or probed at the size that the user chose.
    Preprocessor preprocessor(steps, input);

    const TensorType& type = program.inputs.front().type;
    Shape shape = largest(type.shape);
    shape[0] = program.batchStep;
    Tensor tensor = TRY(Tensor::zeros(type.dtype, shape));
    shape[0] = 1;
    for (TensorView row{tensor.data, type.dtype, shape}; row.raw() < tensor.raw() + tensor.bytes();
         row.data = row.raw() + row.bytes())
        preprocessor.prepare(image, row);
    return tensor;
}

} // namespace arenascope
