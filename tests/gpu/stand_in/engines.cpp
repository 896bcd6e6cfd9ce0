#include "tests/gpu/stand_in/convolution.h"

// The calls of cuDNN's graph API, and the engines that its heuristics offer.

namespace arenascope::stand_in {
namespace {

struct Engine {
    std::optional<cudnnBackendNumericalNote_t> note;
    bool compiles = false;
    std::size_t workspaceForEachWeight = 0;
    bool isFallback = false;
};

/// By rank. The first two are those that must not be chosen.
constexpr std::array kEngines{Engine{.note = CUDNN_NUMERICAL_NOTE_WINOGRAD},
                              Engine{.compiles = true},
                              Engine{.note = CUDNN_NUMERICAL_NOTE_TENSOR_CORE},
                              Engine{.workspaceForEachWeight = 8}, Engine{.isFallback = true}};

/// A configuration, and the engine in it, are both a graph and a number.
const Engine& engineOf(const Part& part) {
    return kEngines.at(part.value<std::size_t>(CUDNN_ATTR_ENGINE_GLOBAL_INDEX));
}

Convolution convolutionOf(const Part& configuration) {
    return Convolution::of(configuration.part(CUDNN_ATTR_ENGINE_OPERATION_GRAPH));
}

std::size_t workspaceBytesOf(const Part& plan) {
    const Part& configuration = plan.part(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG);
    return engineOf(configuration).workspaceForEachWeight *
           convolutionOf(configuration).w.elements();
}

void admitPlan(const Part& configuration) {
    const Engine& engine = engineOf(configuration);
    require(!engine.compiles && engine.note != CUDNN_NUMERICAL_NOTE_WINOGRAD,
            "the engine transforms its operands, or is compiled at run time");
    const Convolution graph = convolutionOf(configuration);
    const Machine& machine = ledger().machine;
    if (!machine.convolves || (!machine.fuses && (graph.bias || graph.residual)))
        throw Refusal{cudaErrorNotSupported};
}

std::size_t sizeOf(cudnnBackendAttributeType_t type) {
    switch (type) {
    case CUDNN_TYPE_BOOLEAN: return sizeof(bool);
    case CUDNN_TYPE_INT64:
    case CUDNN_TYPE_HANDLE:
    case CUDNN_TYPE_VOID_PTR:
    case CUDNN_TYPE_BACKEND_DESCRIPTOR: return sizeof(void*);
    default: return sizeof(int);
    }
}

std::vector<std::byte> bytesAt(const void* values, std::size_t size) {
    return {static_cast<const std::byte*>(values), static_cast<const std::byte*>(values) + size};
}

std::int64_t rank(const Part& heuristics, std::span<void* const> room) {
    const bool fallback = heuristics.value<cudnnBackendHeurMode_t>(CUDNN_ATTR_ENGINEHEUR_MODE) ==
                          CUDNN_HEUR_MODE_FALLBACK;
    if (room.empty())
        return std::ranges::count(kEngines, fallback, &Engine::isFallback);
    std::size_t count = 0;
    for (std::size_t number = 0; number < kEngines.size() && count < room.size(); ++number)
        if (kEngines[number].isFallback == fallback)
            find<Part>(room[count++]) = {
                CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
                true,
                {{CUDNN_ATTR_ENGINE_GLOBAL_INDEX, bytesAt(&number, sizeof(number))},
                 {CUDNN_ATTR_ENGINE_OPERATION_GRAPH,
                  heuristics.attributes.at(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH)}}};
    return static_cast<std::int64_t>(count);
}

template <class T>
std::int64_t give(void* room, const std::optional<T>& value) {
    if (value)
        *static_cast<T*>(room) = *value;
    return value ? 1 : 0;
}

std::int64_t answer(const Part& part, cudnnBackendAttributeName_t name, std::int64_t most,
                    void* room) {
    switch (name) {
    case CUDNN_ATTR_ENGINEHEUR_RESULTS:
        return rank(part, {static_cast<void**>(room), static_cast<std::size_t>(most)});
    case CUDNN_ATTR_ENGINECFG_ENGINE: find<Part>(*static_cast<void**>(room)) = part; return 1;
    case CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: return give(room, engineOf(part).note);
    case CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE:
        return give(room, engineOf(part).compiles
                              ? std::optional(CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION)
                              : std::nullopt);
    default:
        require(name == CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE,
                "the stand-in lacks this attribute");
        return give(room, std::optional(workspaceBytesOf(part)));
    }
}

} // namespace

extern "C" {

cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t descriptorType,
                                           cudnnBackendDescriptor_t* descriptor) {
    return serveOnHost<cudnnStatus_t>(__func__, [&] { make(descriptor, Part{descriptorType}); });
}

cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor) {
    return serveBare<cudnnStatus_t>(__func__, [&] {
        destroy<Part>(descriptor);
        failIfOrdered();
    });
}

cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t descriptor,
                                       cudnnBackendAttributeName_t attributeName,
                                       cudnnBackendAttributeType_t attributeType,
                                       int64_t elementCount, const void* arrayOfElements) {
    return serveOnHost<cudnnStatus_t>(__func__, [&] {
        Part& part = find<Part>(descriptor);
        require(!part.finalized, "a finalised descriptor cannot change");
        part.typesAndCounts[attributeName] = {attributeType, elementCount};
        part.attributes[attributeName] =
            bytesAt(arrayOfElements, elementCount * sizeOf(attributeType));
    });
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor) {
    return serveOnHost<cudnnStatus_t>(__func__, [&] {
        Part& part = find<Part>(descriptor);
        if (part.type == CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR) {
            Convolution::of(part);
            for (const void* operation : part.list<void*>(CUDNN_ATTR_OPERATIONGRAPH_OPS))
                showToRealCudnn(Part::at(operation));
        }
        if (part.type == CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
            showToRealCudnn(part);
        if (part.type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
            admitPlan(part.part(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG));
        part.finalized = true;
    });
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t descriptor,
                                       cudnnBackendAttributeName_t attributeName,
                                       cudnnBackendAttributeType_t /*attributeType*/,
                                       int64_t requestedElementCount, int64_t* elementCount,
                                       void* arrayOfElements) {
    return serveOnHost<cudnnStatus_t>(__func__, [&] {
        *elementCount =
            answer(Part::at(descriptor), attributeName, requestedElementCount, arrayOfElements);
    });
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
                                  cudnnBackendDescriptor_t variantPack) {
    return serve<cudnnStatus_t>(__func__, [&] {
        const Part& plan = Part::at(executionPlan);
        const Part& pack = Part::at(variantPack);
        const auto pointers = pack.list<void*>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS);
        std::map<std::int64_t, void*> places;
        for (const auto id : pack.list<std::int64_t>(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS))
            places.emplace(id, pointers.at(places.size()));

        const Part& configuration = plan.part(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG);
        Work work = convolutionOf(configuration)
                        .workOn(places, usesTf32(engineOf(configuration).note ==
                                                 CUDNN_NUMERICAL_NOTE_TENSOR_CORE));
        const std::size_t bytes = workspaceBytesOf(plan);
        work.usesWorkspace(pack.value<void*>(CUDNN_ATTR_VARIANT_PACK_WORKSPACE), bytes, bytes);
        work.requireApart();
        find<CudnnHandle>(handle).binding.submit({reinterpret_cast<std::intptr_t>(executionPlan)},
                                                 std::move(work));
    });
}

size_t cudnnGetCudartVersion() {
    std::size_t version = 0;
    onWorker([&] { version = ledger().machine.cudnnsRuntime.value_or(CUDART_VERSION); });
    return version;
}

} // extern "C"
} // namespace arenascope::stand_in
