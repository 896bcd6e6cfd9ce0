#include "engine/compile/run_once.h"
#include "engine/core/random.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <nlohmann/json.hpp>

namespace arenascope {
namespace {

using nlohmann::json;
using test::must;

std::filesystem::path recordsFolder() {
    return test::sourcePath("tests/references/outputs");
}

std::vector<std::string> recordNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(recordsFolder()))
        names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

Shape shapeOf(const json& tensor) {
    return Shape(tensor.at("shape").get<std::vector<Index>>());
}

Tensor seededInput(const json& input) {
    const Shape shape = shapeOf(input);
    const float low = input.at("low");
    const float high = input.at("high");
    Random random(input.at("seed").get<std::uint64_t>());
    std::vector<float> values(shape.elements());
    std::ranges::generate(values, [&] { return random.uniform(low, high); });
    return Tensor::of(std::move(values), shape);
}

/// Over the elements that were recorded.
double sampledError(const Tensor& actual, const json& recorded) {
    const auto expected = Tensor::vector(recorded.at("values").get<std::vector<double>>());
    const Index stride = recorded.at("stride");
    std::vector<double> sample(expected.elements());
    for (Index i = 0; i < expected.elements(); ++i)
        sample[i] = actual.numberAt(i * stride % actual.elements());
    return relativeError(Tensor::vector(std::move(sample)), expected);
}

using RecordedOutputs = testing::TestWithParam<std::tuple<std::string, std::string>>;

TEST_P(RecordedOutputs, AgreeWithTheReference) {
    const auto& [name, backend] = GetParam();
    const json record = json::parse(test::readFile(recordsFolder() / (name + ".json")));
    ASSERT_EQ(record.at("version").get<int>(), 1);

    std::string source = record.at("model");
    if (!source.starts_with("sample:")) {
        source = test::corpusPath(source);
        if (!std::filesystem::exists(source))
            GTEST_SKIP() << source << " is absent";
    }
    const auto model = must(openModel(source));
    std::map<std::string, Tensor> inputs;
    for (const json& input : record.at("inputs")) {
        const DeclaredTensor& declared =
            model->graph.inputs[must(findInput(model->graph, input.at("name")))];
        inputs[declared.name] = must(Tensor::convert(seededInput(input), declared.dtype));
    }

    const auto outputs = must(runOnce(model, inputs, {.backend = backend, .fallback = false}));

    ASSERT_EQ(outputs.size(), record.at("outputs").size());
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const json& recorded = record.at("outputs").at(i);
        ASSERT_EQ(toText(outputs[i].shape), toText(shapeOf(recorded))) << "output " << i;
        EXPECT_LE(sampledError(outputs[i], recorded), record.at("tolerance").get<double>())
            << "output " << i;
    }
}

std::string caseName(const testing::TestParamInfo<RecordedOutputs::ParamType>& info) {
    std::string name = std::get<0>(info.param) + "_" + std::get<1>(info.param);
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Models, RecordedOutputs,
                         testing::Combine(testing::ValuesIn(recordNames()),
                                          testing::Values<std::string>("cpu", "cpu-plain")),
                         caseName);

} // namespace
} // namespace arenascope
