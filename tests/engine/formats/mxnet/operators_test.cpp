#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "tests/engine/formats/mxnet/fixtures.h"

#include <cstring>

namespace arenascope::test {
namespace {

/// Each case's symbol, by its name.
const std::map<std::string, std::string>& caseSymbols() {
    static const auto symbols = [] {
        std::map<std::string, std::string> all;
        for (const std::string& line : recordedLines("cases.jsonl"))
            all[nlohmann::json::parse(line).at("name")] = line;
        return all;
    }();
    return symbols;
}

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const auto& [name, symbol] : caseSymbols())
        names.push_back(name);
    return names;
}

class MxnetOperators : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        model = must(openModel(folder_.write("case.json", caseSymbols().at(GetParam())),
                               {.params = recorded("cases.params")}));
        for (const auto& [name, elements] : must(arraysOf(recorded("cases.params"))))
            if (name.starts_with(GetParam() + "/"))
                (name.find("/data") != std::string::npos ? inputs : expected_)
                    .emplace(name.substr(GetParam().size() + 1), must(elements.read()));
    }

    void expectRecorded(const auto& outputs) const {
        ASSERT_EQ(outputs.size(), expected_.size());
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            SCOPED_TRACE(model->graph.outputs[i].name);
            const Tensor& expected = expected_.at("output" + toText(i));
            EXPECT_EQ(toText(outputs[i].type), toText(expected.type));
            EXPECT_EQ(toText(outputs[i].shape), toText(expected.shape));
            EXPECT_LE(relativeError(outputs[i], expected), 1e-5);
        }
    }

    std::shared_ptr<const Model> model;
    std::map<std::string, Tensor> inputs;

private:
    TemporaryFolder folder_;
    std::map<std::string, Tensor> expected_;
};

TEST_P(MxnetOperators, AgreeWithMxnet) {
    expectRecorded(must(runOnce(model, inputs)));
}

TEST_P(MxnetOperators, AgreeWhenPlannedForLargerSizes) {
    constexpr Index kLargest = 9;
    const bool needsFixedImage = GetParam() == "deconvolution_target";
    Model open = *model;
    CompileOptions options{.maxBatch = kLargest};
    std::map<std::string, Index> sizes;
    for (DeclaredTensor& input : open.graph.inputs) {
        const Shape& shape = inputs.at(input.name).shape;
        input.shape.emplace(shape.begin(), shape.end());
        for (const int axis : {0, 2, 3}) {
            if (axis == 0 ? shape[0] != inputs.at("data0").shape[0]
                          : shape.rank() != 4 || needsFixedImage)
                continue;
            const std::string name = axis == 0 ? "N" : input.name + "_" + toText(axis);
            (*input.shape)[axis] = name;
            sizes[name] = shape[axis];
            options.shapes.maxDims[name] = kLargest;
        }
    }
    const auto program = must(compile(std::make_shared<const Model>(open), options));
    Bindings bindings = must(Bindings::create(program));
    for (const auto& [name, size] : sizes)
        must(bindings.setDim(name, size));
    for (std::size_t i = 0; i < open.graph.inputs.size(); ++i) {
        const Tensor& input = inputs.at(open.graph.inputs[i].name);
        std::memcpy(bindings.inputs()[i].data, input.data, input.bytes());
    }

    must(bindings.runOn(*must(Executor::create(program))));

    expectRecorded(bindings.outputs());
}

INSTANTIATE_TEST_SUITE_P(Cases, MxnetOperators, testing::ValuesIn(caseNames()),
                         [](const auto& named) { return named.param; });

} // namespace
} // namespace arenascope::test
