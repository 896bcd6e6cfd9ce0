#include "engine/runtime/backend_list.h"

#include "engine/backends/cuda/cards.h"
#include "engine/backends/cuda/cuda_backend.h"
#include "engine/backends/onnxruntime/library.h"
#include "engine/backends/onnxruntime/ort_backend.h"
#include "engine/backends/onnxruntime/tensorrt/platform.h"
#include "engine/backends/onnxruntime/tensorrt/tensorrt_backend.h"
#include "engine/backends/tf32_override.h"

namespace arenascope {
namespace {

/// A name leaves this list once its back end has passed its checks on a real card.
constexpr std::array kNotYetRunOnHardware{cuda::kBackendName, tensorrt::kBackendName};

template <class T>
ListedBackend listed(std::string_view name, const Result<T>& needed) {
    ListedBackend backend{std::string(name)};
    if (!needed)
        backend.whyUnusable = needed.error();
    if (std::ranges::count(kNotYetRunOnHardware, name) > 0)
        backend.caveat = Message("this back end has not yet run on hardware");
    return backend;
}

} // namespace

std::vector<ListedBackend> builtInBackends() {
    return {{"cpu"}, {"cpu-plain"}};
}

std::vector<ListedBackend> listBackends() {
    std::vector<ListedBackend> backends = builtInBackends();
    backends.push_back(listed(ort::kBackendName, ort::Library::instance()));
    const Result<cuda::Card> card = cuda::usableCard(0);
    backends.push_back(listed(cuda::kBackendName, card));
    backends.push_back(listed(tensorrt::kBackendName, tensorrt::usablePlatform(0)));
    // The two share the context that an error spoils.
    if (!card && card.error().kind == ErrorKind::System && !backends.back().whyUnusable)
        backends.back().whyUnusable = card.error();
    return backends;
}

std::vector<std::string> usableBackends() {
    std::vector<std::string> names;
    for (const ListedBackend& backend : listBackends())
        if (!backend.whyUnusable)
            names.push_back(backend.name);
    return names;
}

std::map<std::string, Error> unusableBackends() {
    std::map<std::string, Error> reasons;
    for (const ListedBackend& backend : listBackends())
        if (backend.whyUnusable)
            reasons.emplace(backend.name, *backend.whyUnusable);
    return reasons;
}

std::optional<Precision> precisionOf(const CompileOptions& options) {
    const Result<Precision> wanted = precisionOption(options.backendOptions);
    if (wanted && options.backend == tensorrt::kBackendName)
        return tensorrt::precisionInTensorRt(*wanted);
    if (wanted && options.backend == cuda::kBackendName)
        return *wanted == Precision::Tf32 && tf32IsForbidden() ? Precision::Float32 : *wanted;
    return std::nullopt;
}

} // namespace arenascope
