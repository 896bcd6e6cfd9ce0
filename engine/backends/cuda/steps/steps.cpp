#include "engine/backends/cuda/steps/steps.h"

#include "engine/backends/cuda/steps/launching.h"
#include "engine/passes/partition.h"

namespace arenascope::cuda {
namespace {

Status checkOperands(const Site& site) {
    if (!site.node.foundExtents.empty())
        return unsupported("a size that depends on data is found on the host");
    for (const auto* values : {&site.node.inputs, &site.node.outputs}) {
        for (const ValueId value : *values) {
            if (value == kAbsent)
                continue;
            const TensorType& type = site.graph.type(value);
            if (!DeviceTypes::contains(type.dtype))
                return unsupported("the card has no kernels for {}", type.dtype);
            if (largest(type.shape).checkedElements().value_or(INT64_MAX) > kMostElements)
                return unsupported("a tensor on the card may have at most {} elements",
                                   kMostElements);
        }
    }
    return {};
}

Result<Kernel> transferStep(const MemoryCopy& copy, const Site& site) {
    const std::size_t bytes = TRY(checkedBytes(site.input(0).dtype, largest(site.input(0).shape)));
    return Kernel{.name = copy.toHost ? "download" : "upload",
                  .reason = Message("through pinned memory, on a stream of its own"),
                  .scratchBytes = bytes,
                  .runsOn = copy.toHost ? RunsOn::Download : RunsOn::Upload};
}

/// For arithmetic on shapes. Most such steps have no reader, and are dropped.
Kernel knownNumbersStep(std::vector<Dim> numbers) {
    const auto run = [numbers = std::move(numbers)](const RunContext& context) -> RunStatus {
        for (int first = 0; first < std::ssize(numbers); first += Fill::kMostValues) {
            const int count = std::min(Fill::kMostValues, static_cast<int>(numbers.size()) - first);
            Fill fill{
                .count = count, .period = count, .output = elementsOf(context.output(), first)};
            for (int i = 0; i < count; ++i)
                fill.values[i] = numbers[first + i].evaluate(context.symbols);
            TRY(launch(context, fill));
        }
        return {};
    };
    return {.run = run,
            .name = "CUDA fill",
            .reason = Message("the host knows these numbers from the shapes")};
}

StepTable allSteps() {
    StepTable table;
    for (const auto add :
         {addArithmeticSteps, addAttentionSteps, addConvolutionSteps, addLineSteps,
          addMovementSteps, addProductSteps, addRecurrentSteps, addResamplingSteps})
        add(table);
    return table;
}

} // namespace

Result<Kernel> StepTable::make(Site& site) const {
    const auto maker = makers_.find(site.node.op.definition());
    if (maker == makers_.end())
        return unsupported("the operator {} has no CUDA kernel in this form", site.node.op.name());
    return maker->second(site);
}

Result<Kernel> makeStep(Site site) {
    if (const auto* copy = site.node.op.as<MemoryCopy>())
        return transferStep(*copy, site);
    TRY(checkOperands(site));
    if (site.node.outputs.size() == 1 && site.node.output() != kAbsent)
        if (const auto contents = wholeNumbers(site.graph.values[site.node.output()].contents))
            return site.complete(knownNumbersStep(*contents));
    static const StepTable table = allSteps();
    return site.complete(TRY(table.make(site)));
}

} // namespace arenascope::cuda
