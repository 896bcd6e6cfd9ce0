#include "engine/compile/backend_list.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/backends/cuda/cuda_backend.h"
#include "engine/backends/onnxruntime/ort_backend.h"
#include "engine/backends/onnxruntime/tensorrt/tensorrt_backend.h"
#include "engine/backends/openvino/openvino_backend.h"

namespace arenascope {
namespace {

ListedBackend listingOf(const BackendDescriptor& backend) {
    ListedBackend listed{.name = backend.name, .caveat = backend.caveat};
    for (const Precision precision : backend.otherPrecisions) {
        const auto made = backend.make({.options = {{std::string(kPrecision), toText(precision)}}});
        listed.precisions[precision] = made ? std::nullopt : std::optional(made.error());
    }
    return listed;
}

} // namespace

Registry<BackendDescriptor>& backendRegistry() {
    static Registry<BackendDescriptor> registry({
        cpu::describeTunedBackend(),
        cpu::describePlainBackend(),
        ort::describeBackend(),
        openvino::describeBackend(),
        cuda::describeBackend(),
        tensorrt::describeBackend(),
    });
    return registry;
}

std::vector<std::string> backendNames() {
    std::vector<std::string> names;
    for (const auto& backend : backendRegistry().all())
        names.push_back(backend->name);
    return names;
}

std::vector<ListedBackend> listUnprobedBackends() {
    std::vector<ListedBackend> listed;
    for (const auto& backend : backendRegistry().all()) {
        if (backend->probe)
            break;
        listed.push_back(listingOf(*backend));
    }
    return listed;
}

std::vector<ListedBackend> listBackends() {
    std::vector<ListedBackend> listed;
    for (const auto& backend : backendRegistry().all()) {
        listed.push_back(listingOf(*backend));
        if (const Status usable = backend->probe ? backend->probe() : Status(); !usable)
            listed.back().whyUnusable = usable.error();
    }
    return listed;
}

std::vector<std::string> usableBackends() {
    return usableAmong(listBackends());
}

std::vector<std::string> usableAmong(std::span<const ListedBackend> backends) {
    std::vector<std::string> names;
    for (const ListedBackend& backend : backends)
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

std::string backendText(const std::string& backend, std::optional<Precision> precision) {
    return precision ? backend + ' ' + toText(*precision) : backend;
}

CompileOptions onBackend(CompileOptions options, const std::string& text) {
    const std::size_t space = text.find(' ');
    options.backend = text.substr(0, space);
    if (space != std::string::npos)
        options.backendOptions[std::string(kPrecision)] = text.substr(space + 1);
    return options;
}

std::string takeBackend(CompileOptions& options) {
    const auto backend = backendRegistry().find(options.backend);
    std::optional<Precision> precision = precisionOf(options);
    if (precision && std::ranges::count(backend->otherPrecisions, *precision) != 0)
        options.backendOptions.erase(std::string(kPrecision));
    else
        precision.reset();
    return backendText(std::exchange(options.backend, std::string(kDefaultBackend)), precision);
}

std::optional<Precision> precisionOf(const CompileOptions& options) {
    const auto backend = backendRegistry().find(options.backend);
    if (backend && backend->precisionFromOptions)
        return backend->precisionFromOptions(options.backendOptions);
    const Result<Precision> wanted = precisionOption(options.backendOptions);
    if (!backend || !backend->precision || !wanted ||
        (backend->followsModelPrecision && !options.backendOptions.contains(kPrecision)))
        return std::nullopt;
    return backend->precision(*wanted);
}

EngineInfo engineInfo() {
    EngineInfo info{cpu::instructionSet()};
    for (const auto& backend : backendRegistry().all())
        if (backend->versions)
            info.libraries.merge(backend->versions());
    return info;
}

} // namespace arenascope
