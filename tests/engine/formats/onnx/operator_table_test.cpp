#include "engine/formats/onnx/dialect.h"
#include "engine/graph/registry.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <set>

namespace arenascope::test {
namespace {

constexpr std::string_view kTableIntroduction = R"(# ONNX operators

These operators run, in every form from opset 7 on, with the exceptions that
[ONNX models](onnx.md#conformance) lists. Any other goes to [ONNX Runtime](back-ends.md), or is
refused. [MXNet's](mxnet.md#operators) are lowered to the same kernels.

<!-- Generated from the code; testing.md says how. -->

| Operator | Domain | Runs as |
|---|---|---|
)";

std::string operatorTable() {
    const std::vector<std::string> rewritten = onnx::rewrittenOperators();
    std::set<std::string> names(rewritten.begin(), rewritten.end());
    const OperatorRegistry& registry = OperatorRegistry::instance();
    for (const auto& [name, op] : registry.all())
        names.emplace(name);

    std::string table(kTableIntroduction);
    for (const std::string& name : names) {
        const std::size_t dot = name.rfind('.');
        const bool ownKernel = registry.find(name) != nullptr || name == "If" || name == "Loop";
        table += "| " + name.substr(dot + 1) + " | ";
        table += dot == std::string::npos ? "ai.onnx" : name.substr(0, dot);
        table += ownKernel ? " | Its own kernel |\n" : " | Other operators |\n";
    }
    return table;
}

TEST(OperatorTable, InTheDocsIsWhatTheCodeSupports) {
    const auto page = sourcePath("docs/operators.md");
    if (std::getenv("ARENASCOPE_WRITE_DOCS") != nullptr) // NOLINT(concurrency-mt-unsafe)
        std::ofstream(page) << operatorTable();
    EXPECT_EQ(readFile(page), operatorTable());
}

} // namespace
} // namespace arenascope::test
