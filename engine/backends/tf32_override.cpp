#include "engine/backends/tf32_override.h"

#include <cstdlib>

// NOLINTBEGIN(concurrency-mt-unsafe): see `forbidTf32UnlessWanted`.

namespace arenascope {

constexpr const char* kTf32Variable = "NVIDIA_TF32_OVERRIDE";

bool tf32IsForbidden() {
    const char* value = std::getenv(kTf32Variable);
    return value != nullptr && std::string_view(value) == "0";
}

std::vector<Message> precisionNotices(Precision used, Precision wanted) {
    if (used == wanted)
        return {};
    return {Message("the precision is {} and not {}: only NVIDIA_TF32_OVERRIDE=0 keeps TensorRT "
                    "from TF32, and it keeps every library from it",
                    used, wanted)};
}

void forbidTf32UnlessWanted(const BackendOptions& options) {
    // bf16 is the processor's, and asks nothing of a card.
    const Result<Precision> wanted = precisionOption(options);
    const bool providerWantsTf32 =
        switchOption(options, "provider.use_tf32").value_or(false) == true;
    if ((wanted == Precision::Float32 || wanted == Precision::BFloat16) && !providerWantsTf32)
        setenv(kTf32Variable, "0", 0);
}

} // namespace arenascope

// NOLINTEND(concurrency-mt-unsafe)
