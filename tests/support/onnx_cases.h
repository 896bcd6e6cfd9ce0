#pragma once

#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/formats/onnx/reader.h"
#include "engine/load/open_model.h"
#include "tests/support/results.h"

#include <cmath>
#include <cstdlib>
#include <set>

// ONNX's own operator tests, for a program that links the runtime.

namespace arenascope::test {

inline std::filesystem::path casesFolder() {
    const char* chosen = std::getenv("ARENASCOPE_ONNX_CASES"); // NOLINT(concurrency-mt-unsafe)
    return chosen != nullptr ? chosen : "/usr/share/libonnx-testdata/data/node";
}

struct Case {
    std::shared_ptr<const Model> model;
    std::map<std::string, Tensor> inputs;
    std::vector<Tensor> outputs;
    std::string name;
};

inline bool isRandom(const WrittenGraph& graph) {
    return std::ranges::any_of(graph.nodes, [](const WrittenNode& node) {
        return node.op.starts_with("Random") || node.op == "Bernoulli" || node.op == "Multinomial";
    });
}

/// Null for a case that does not count: one with randomness, or with other than numeric tensors.
inline std::optional<Case> readCase(const std::filesystem::path& folder) {
    Case read{.model = must(openModel(folder / "model.onnx")), .name = folder.filename()};
    const WrittenGraph& graph = read.model->graph;
    const auto isNumeric = [](const DeclaredTensor& tensor) { return byteSize(tensor.dtype) != 0; };
    if (!std::ranges::all_of(graph.inputs, isNumeric) ||
        !std::ranges::all_of(graph.outputs, isNumeric) || isRandom(graph))
        return std::nullopt;

    const auto tensor = [&](const std::string& side, std::size_t index, DataType declared) {
        Tensor stored =
            must(onnx::readTensor(folder / "test_data_set_0" / (side + toText(index) + ".pb")));
        if (declared == DataType::BFloat16) // Older releases store its bits as uint16.
            stored.type = declared;
        return stored;
    };
    for (std::size_t i = 0; i < graph.inputs.size(); ++i)
        read.inputs[graph.inputs[i].name] = tensor("input_", i, graph.inputs[i].dtype);
    for (std::size_t i = 0; i < graph.outputs.size(); ++i)
        read.outputs.push_back(tensor("output_", i, graph.outputs[i].dtype));
    return read;
}

/// Cases whose expected values contradict the specification. ONNX Runtime fails each of them too.
/// They count, but not as passed.
inline bool hasWrongExpectation(const Case& given) {
    struct WrongElement {
        Index place;
        float value;
    };
    // Later releases mend these, some at the same opset, so a wrong element tells them apart.
    static const std::map<std::string, WrongElement> mended{
        // Its indices ignore output_shape.
        {"test_maxunpool_export_with_output_shape", {5, 0}},
        // They wrap around, and should saturate.
        {"test_qlinearmatmul_2D_int8_float16", {5, 20}},
        {"test_qlinearmatmul_2D_int8_float32", {5, 20}},
        {"test_qlinearmatmul_3D_int8_float16", {1, 116}},
        {"test_qlinearmatmul_3D_int8_float32", {1, 117}},
        // They align with the scaled extent, not the output's.
        {"test_resize_downsample_scales_cubic_align_corners", {1, 2.3951917F}},
        {"test_resize_downsample_scales_linear_align_corners", {1, 3.142857F}},
    };
    if (const auto found = mended.find(given.name); found != mended.end())
        return std::abs(given.outputs[0].numberAt(found->second.place) - found->second.value) <
               1e-5;
    // It divides by taps that lie beyond both the input and its padding.
    if (given.name ==
        "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True")
        return given.model->opsets.at("") == 22;
    // They expect 0 for a float outside a narrow integer's range, which is undefined. We wrap.
    return testing::Value(given.name,
                          testing::ContainsRegex("^test_cast(like)?_FLOAT(16)?_to_U?INT[24]"));
}

/// ONNX's relative tolerance, and two units in the last place for the half types.
inline testing::AssertionResult matches(const Tensor& actual, const Tensor& expected) {
    if (actual.type != expected.type || actual.shape != expected.shape)
        return testing::AssertionFailure()
               << toText(actual.type) << " " << toText(actual.shape) << ", not "
               << toText(expected.type) << " " << toText(expected.shape);
    const double relative = expected.type == DataType::BFloat16  ? 1.6e-2
                            : expected.type == DataType::Float16 ? 2e-3
                                                                 : 1e-3;
    for (Index i = 0; i < actual.elements(); ++i) {
        const double a = actual.numberAt(i);
        const double e = expected.numberAt(i);
        const double allowed =
            isFloat(expected.type) && std::isfinite(e) ? 1e-5 + relative * std::abs(e) : 0;
        if (a != e && !(std::abs(a - e) <= allowed) && !(std::isnan(a) && std::isnan(e)))
            return testing::AssertionFailure() << "element " << i << " is " << a << ", not " << e;
    }
    return testing::AssertionSuccess();
}

/// The inputs after the first become weights, which is what the tuned kernels take.
inline Case withConstantInputs(Case original) {
    auto model = std::make_shared<Model>(*original.model);
    for (auto& inputs = model->graph.inputs; inputs.size() > 1; inputs.pop_back())
        model->graph.weights.emplace(
            inputs.back().name, Constant(original.inputs.extract(inputs.back().name).mapped()));
    model->edited = true;
    original.model = std::move(model);
    return original;
}

/// Gives the reason if the case is refused.
inline std::optional<std::string> runCase(const Case& given, const std::string& backend) {
    const auto outputs =
        runOnce(given.model, given.inputs, {.backend = backend, .threads = 2, .fallback = false});
    if (!outputs)
        return outputs.error().text();
    for (std::size_t i = 0; i < given.outputs.size(); ++i)
        EXPECT_TRUE(matches((*outputs)[i], given.outputs[i]))
            << "output " << i << " on " << backend;
    return std::nullopt;
}

/// Calls `check` on each case that counts and is right, and gives how many count.
inline int forEachCase(const std::function<void(const Case&)>& check) {
    int counted = 0;
    for (const auto& folder :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(casesFolder()), {})) {
        SCOPED_TRACE(folder.filename());
        const std::optional<Case> given = readCase(folder);
        if (!given)
            continue;
        ++counted;
        if (!hasWrongExpectation(*given))
            check(*given);
    }
    return counted;
}

} // namespace arenascope::test
