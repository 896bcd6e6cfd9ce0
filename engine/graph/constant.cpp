#include "engine/graph/constant.h"

#include <bit>

namespace arenascope {

static_assert(std::endian::native == std::endian::little, "stored weights are read as they lie");

Constant::Constant(DataType type, const Shape& shape, Reader reader)
    : source_(std::make_shared<const Source>(Source{type, shape, std::move(reader)})) {}

Constant::Constant(const Tensor& tensor)
    : Constant(tensor.type, tensor.shape, [tensor]() -> Result<Tensor> { return tensor; }) {}

Constant Constant::stored(DataType type, const Shape& shape, std::shared_ptr<const SourceFile> file,
                          std::uint64_t offset) {
    return {type, shape, [=, file = std::move(file)]() -> Result<Tensor> {
                Tensor tensor = TRY(Tensor::zeros(type, shape));
                TRY(file->read(offset, {tensor.raw(), packedBytes(type, tensor.elements())}));
                if (isPacked(type))
                    unpackCodes(type, {tensor.raw(), tensor.bytes()});
                if (type == DataType::Bool)
                    convertElements(tensor, tensor); // Any byte but 0 becomes 1.
                return tensor;
            }};
}

} // namespace arenascope
