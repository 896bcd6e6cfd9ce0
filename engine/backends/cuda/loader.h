#pragma once

#include "engine/backends/cuda/driver.h"
#include "engine/graph/constant.h"

namespace arenascope::cuda {

/// A constant on the card.
struct Resident {
    TensorView view;
    std::shared_ptr<const Memory> memory;
};

/// Puts weights on a card and makes the libraries' plans, while a partition is prepared.
class Loader {
public:
    static Result<Loader> open(Driver& driver, int card);

    Result<Resident> upload(const Tensor& tensor);
    Libraries& libraries() const { return *libraries_; }

private:
    Driver* driver_ = nullptr;
    std::unique_ptr<Stream> stream_;
    std::unique_ptr<Libraries> libraries_;
};

} // namespace arenascope::cuda
