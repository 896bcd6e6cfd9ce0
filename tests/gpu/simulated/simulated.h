#pragma once

#include "tests/gpu/cases/on_card.h"
#include "tests/gpu/stand_in/stand_in.h"

namespace arenascope::test {

/// What only the stand-in can show. Its model uses each library, our kernels and both transfers.
class Simulated : public testing::Test {
protected:
    static std::shared_ptr<const Model> modelOfEveryPart();

    /// Compiles `model` and makes an executor, which is all that may allocate.
    Result<std::unique_ptr<Executor>> load() const;

    std::shared_ptr<const Model> model = modelOfEveryPart();
    CompileOptions options{.backend = "cuda", .threads = 1, .maxBatch = 2, .fallback = false};
};

} // namespace arenascope::test
