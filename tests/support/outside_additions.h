#pragma once

#include "engine/backends/backend.h"
#include "engine/compile/backend_list.h"
#include "engine/load/format_table.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

#include <sstream>

namespace arenascope::test {

/// Runs Neg on floats, and nothing else.
class AbacusBackend final : public Backend {
    std::string_view name() const override { return "abacus"; }
    Status supports(const Graph&, const Node& node) const override {
        return node.op.name() == "Neg" ? Status() : unsupported("it only negates");
    }
    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext&) const override {
        const auto negate = [](const RunContext& context) {
            std::ranges::transform(context.input(0).values<float>(), context.output().as<float>(),
                                   std::negate());
            return RunStatus();
        };
        std::vector<Step> steps;
        steps.reserve(partition.nodes.size());
        for (const Node& node : partition.nodes)
            steps.push_back({node, {negate, "beads"}, "abacus"});
        return steps;
    }
};

/// A file of the added format: a signature, and then operators that each take the last one's
/// result.
inline constexpr std::string_view kChainFile = "CHAIN Neg Sigmoid";

inline Result<Model> readChain(const ReadContext& context) {
    ModelWriter m;
    std::string last = m.input("x", {"N", 4});
    std::istringstream words(TRY(context.file->head(SIZE_MAX)));
    std::string word;
    for (words >> word; words >> word;)
        last = m.node(word, {last});
    Model model = *m.finish({last});
    model.format = "chain";
    return model;
}

/// While it lives, there is a back end and a format that no file of the product mentions.
struct OutsideAdditions {
    std::shared_ptr<const BackendDescriptor> backend = must(backendRegistry().add(
        {.name = "abacus",
         .make = [](const BackendSettings&) { return std::make_shared<const AbacusBackend>(); },
         .versions = [] { return Versions{{"Soroban", "1.3"}}; },
         .caveat = Message("it is slow"),
         .optionKeys = {"rods"}}));
    std::shared_ptr<const FormatDescriptor> format = must(formatTable().add(
        {.name = "chain",
         .title = "Chain",
         .patterns = {"*.chain"},
         .hasSignature = [](std::string_view head) { return head.starts_with("CHAIN "); },
         .read = readChain}));
};

} // namespace arenascope::test
