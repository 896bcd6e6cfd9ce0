#include "engine/backends/cpu/tuned/kernels.h"

#include <numeric>

namespace arenascope::cpu {

// Fused float arithmetic may round another way, and a size must be the one that was planned.
std::optional<Kernel> makeKnownNumbers(const Site& site) {
    if (site.node.outputs.size() != 1 || site.node.output() == kAbsent)
        return std::nullopt;
    const Value& output = site.graph.values[site.node.output()];
    if (!output.contents || output.type.layout != Layout::AsWritten)
        return std::nullopt;
    const auto run = [numbers = *output.contents](const RunContext& context) -> RunStatus {
        evaluateInto(numbers, context.symbols, context.output());
        return {};
    };
    Kernel kernel{.run = run,
                  .name = "known numbers",
                  .reason = Message("the host knows these numbers from the shapes"),
                  .unreadInputs = std::vector<int>(site.node.inputs.size())};
    std::iota(kernel.unreadInputs.begin(), kernel.unreadInputs.end(), 0);
    return kernel;
}

} // namespace arenascope::cpu
