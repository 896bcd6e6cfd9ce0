#include "tests/limits/loop_models.h"

#include "tests/support/results.h"

namespace arenascope::test {
namespace {

WrittenNode loopNode(const LoopForm& form, int level, const std::string& from,
                     const std::string& to) {
    const auto own = [&](const char* name) { return name + toText(level); };
    const std::vector<DeclaredDim> shape{1, 1, 8, 8};
    WrittenGraph body{.name = own("body"),
                      .inputs = {{own("turn"), DataType::Int64, std::vector<DeclaredDim>()},
                                 {own("more"), DataType::Bool, std::vector<DeclaredDim>()},
                                 {own("value"), DataType::Float32, shape}}};
    if (level < form.depth)
        body.nodes.push_back(loopNode(form, level + 1, own("value"), own("next")));
    else if (!form.op.empty())
        body.nodes.push_back(
            {.name = "step", .op = form.op, .inputs = {own("value")}, .outputs = {own("next")}});
    body.outputs = {body.inputs[1],
                    {own(body.nodes.empty() ? "value" : "next"), DataType::Float32, shape}};
    return {.name = own("loop"),
            .op = "Loop",
            .inputs = {"", form.condition, from},
            .outputs = {to},
            .attributes = {{"body", std::make_shared<const WrittenGraph>(std::move(body))}}};
}

ModelWriter loopOperands() {
    ModelWriter writer(17);
    writer.input("x", {1, 1, 8, 8});
    auto& weights = writer.graph().weights;
    weights.emplace("true",
                    Constant(must(Tensor::convert(Tensor::of(Ints{1}, {}), DataType::Bool))));
    weights.emplace("zeros", Constant(must(Tensor::zeros(DataType::Float32, {1, 1, 8, 8}))));
    return writer;
}

} // namespace

std::shared_ptr<const Model> loopModel(const LoopForm& form) {
    ModelWriter writer = loopOperands();
    writer.node("Greater", {writer.node("ReduceMax", {"x"}, {{"keepdims", Index{0}}}),
                            writer.constant(Tensor::of(std::vector{0.5F}, {}))});
    writer.graph().nodes.back().outputs = {"bright"};
    writer.graph().nodes.push_back(loopNode(form, 1, form.start, "looped"));
    return writer.finish({writer.node("Add", {"x", "looped"})});
}

std::shared_ptr<const Model> foreignLoopModel() {
    ModelWriter writer = loopOperands();
    WrittenGraph body{
        .name = "body",
        .nodes = {{.name = "step", .op = "Identity", .inputs = {"list"}, .outputs = {"next"}}},
        .inputs = {{"turn", DataType::Int64, std::vector<DeclaredDim>()},
                   {"more", DataType::Bool, std::vector<DeclaredDim>()},
                   {"list"}}};
    body.outputs = {body.inputs[1], {"next"}};
    const std::string list =
        writer.node("Loop", {"", "true", writer.node("SequenceConstruct", {"x"})},
                    {{"body", std::make_shared<const WrittenGraph>(std::move(body))}});
    return writer.finish(
        {writer.node("SequenceAt", {list, writer.constant(Tensor::of(Ints{0}, {}))})});
}

} // namespace arenascope::test
