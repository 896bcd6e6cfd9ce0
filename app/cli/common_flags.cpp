#include "app/cli/common_flags.h"

#include "app/cli/terminal.h"
#include "app/user_text/values.h"
#include "engine/backends/tf32_override.h"
#include "engine/compile/backend_list.h"
#include "engine/edit/cut_model.h"
#include "engine/load/format_table.h"
#include "engine/measure/batch_list.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

Flag::Reader shapeInto(std::map<std::string, Shape>& shapes) {
    return [&shapes](const std::string& text) { return addShape(shapes, text); };
}

Flag::Reader dimInto(std::map<std::string, Index>& dims) {
    return [&dims](const std::string& text) { return addDim(dims, text); };
}

Flag::Reader optionInto(BackendOptions& options) {
    return [&options](const std::string& text) { return addOption(options, text); };
}

Result<std::string> parseOneBackend(std::string_view text) {
    const std::vector<std::string> names = TRY(parseNames(text));
    if (names.size() > 1)
        return invalid("this command takes one back end; sweep compares several");
    return names.front();
}

} // namespace

std::vector<Flag> CommonFlags::around(std::vector<Flag> own) {
    using enum Flag::Count;
    const auto missing = [&](const std::string& name) {
        return std::ranges::find(own, name, &Flag::name) == own.end();
    };
    if (missing("MODEL"))
        own.insert(own.begin(), {"MODEL", "", modelHelp(), into(model), Required});

    const std::vector<Flag> common{
        {"--shape", "[NAME=]1x3x224x224", "Set an input's shape; repeatable",
         shapeInto(compile.shapes.shapes), Repeatable},
        {"--dim", "NAME=N", "Set a named dimension in every input; repeatable",
         dimInto(compile.shapes.dims), Repeatable},
        {"--max-batch", "N", "The largest batch to plan for", into(compile.maxBatch, parseCount)},
        {"--max-dim", "NAME=N", "The largest size of a named dimension to plan for; repeatable",
         dimInto(compile.shapes.maxDims), Repeatable},
        {"--epoch", "N", "Which of an MXNet model's checkpoints; the default is the newest",
         into(weights.epoch, parseEpoch)},
        {"--params", "FILE", "An MXNet model's weights, in place of a checkpoint beside it",
         into(weights.params)},
        {"--outputs", "A,B", "Cut the graph at these tensors", into(outputs, parseNames)},
        {"--backend", "NAME",
         fmt::format("One of {}; the default is {}", toText(backendNames()), kDefaultBackend),
         into(compile.backend, parseOneBackend)},
        {"--backend-option", "KEY=VALUE", "Such as static_shape=true or precision=fp16; repeatable",
         optionInto(compile.backendOptions), Repeatable},
        {"--no-fallback", "", "Fail rather than hand any node to another back end",
         [this](const std::string&) {
             compile.fallback = false;
             return Status();
         }},
        {"--threads", "N", "The default is one for each physical performance core",
         into(compile.threads, parseThreads)},
        {"--memory-limit", "SIZE", "Refuse a plan that needs more than this, such as 512MiB",
         into(compile.memoryLimit, parseBytes)},
        {"--json", "", "Print one JSON object in place of the table", turnOn(json)},
    };
    for (const Flag& flag : common)
        if (missing(flag.name))
            own.push_back(flag);
    return own;
}

Flag CommonFlags::dimListFlag(std::map<std::string, std::vector<Index>>& lists) {
    const auto read = [&lists,
                       one = dimInto(compile.shapes.dims)](const std::string& text) -> Status {
        const Assignment dim = splitAssignment(text);
        if (lists.contains(dim.name))
            return invalid("'{}' is given twice", dim.name);
        if (dim.name.empty() || dim.value.find_first_of(",;-") == std::string::npos)
            return one(text);
        lists[dim.name] = TRY(parseBatchList(dim.value));
        return {};
    };
    return {"--dim", "NAME=LIST",
            "Set a named dimension to a size, or to several such as 16,64; repeatable", read,
            Flag::Count::Repeatable};
}

Result<std::shared_ptr<const Model>> CommonFlags::open() const {
    forbidTf32UnlessWanted(compile.backendOptions); // Every command opens before it compiles.
    auto opened = TRY(openModel(model, weights));
    printNotices(opened->notices);
    return outputs.empty() ? opened : cutAt(opened, outputs);
}

Result<std::shared_ptr<const Program>> CommonFlags::load(const std::stop_token& stop) const {
    auto program = TRY(arenascope::compile(TRY(open()), compile, {.stop = stop}));
    printNotices(program->notices);
    return program;
}

std::string modelHelp() {
    return toText(formatSummaries()) + ", or sample:NAME";
}

std::string modelTitle(const Model& model) {
    return model.untrained ? model.source + " (untrained)" : model.source;
}

} // namespace arenascope::cli
