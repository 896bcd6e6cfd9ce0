#include "engine/backends/cuda/loader.h"

namespace arenascope::cuda {

Result<Loader> Loader::open(Driver& driver, int card) {
    Loader loader;
    loader.driver_ = &driver;
    TRY(driver.select(card));
    loader.stream_ = TRY(driver.makeStream());
    loader.libraries_ = TRY(driver.makeLibraries(*loader.stream_));
    return loader;
}

Result<Resident> Loader::upload(const Tensor& tensor) {
    const std::shared_ptr<const Memory> memory =
        TRY(driver_->allocate(std::max<std::size_t>(tensor.bytes(), 1)));
    if (tensor.bytes() > 0) {
        TRY(stream_->copy(memory->data(), tensor.data, tensor.bytes(), Stream::Direction::ToCard));
        TRY(stream_->finish());
    }
    return Resident{{memory->data(), tensor.type, tensor.shape}, memory};
}

} // namespace arenascope::cuda
