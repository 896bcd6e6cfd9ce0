#include "engine/requests/model_fields.h"

#include "engine/compile/backend_list.h"
#include "engine/graph/ops/read_size.h"
#include "engine/load/format_table.h"
#include "engine/requests/batch_list.h"
#include "engine/requests/syntax.h"
#include "engine/requests/values.h"

#include <fmt/format.h>

namespace arenascope {
namespace {

/// For a field that is given once for each entry of a map.
template <class Map>
Field::Access entriesAt(Map& entries, Status (*add)(Map&, std::string_view)) {
    return {[&entries, add](const std::string& text) { return add(entries, text); },
            [&entries] { return writeAssignments(entries); }};
}

} // namespace

std::vector<Field> withModelFields(ModelRequest& model, std::vector<Field> own) {
    using enum Field::Count;
    const auto missing = [&](const std::string& name) {
        return std::ranges::find(own, name, &Field::name) == own.end();
    };
    if (missing("MODEL"))
        own.insert(own.begin(), {"MODEL", "", modelHelp(), textAt(model.source), Required});

    CompileOptions& compile = model.compile;
    const std::vector<Field> common{
        {"--shape", "[NAME=]1x3x224x224", "Set an input's shape; repeatable",
         entriesAt(compile.shapes.shapes, addShape), Repeatable},
        {"--dim", "NAME=N", "Set a named dimension in every input; repeatable",
         entriesAt(compile.shapes.dims, addDim), Repeatable},
        {"--max-batch", "N", "The largest batch to plan for",
         valueAt(compile.maxBatch, syntax::kCount)},
        {"--max-dim", "NAME=N", "The largest size of a named dimension to plan for; repeatable",
         entriesAt(compile.shapes.maxDims, addDim), Repeatable},
        {"--cache", "TOKENS", "The room to plan for a language model's cache",
         valueAt(compile.cacheTokens, syntax::kCount)},
        {"--size-cap", "N",
         fmt::format("The largest size that a run may compute from values; the default is {}",
                     kDefaultSizeCap),
         valueAt(compile.shapes.sizeCap, syntax::kCount)},
        {"--epoch", "N", "Which of an MXNet model's checkpoints; the default is the newest",
         valueAt(model.weights.epoch, syntax::kEpoch)},
        {"--params", "FILE", "An MXNet model's weights, in place of a checkpoint beside it",
         textAt(model.weights.params)},
        {"--signature", "NAME", "Which of a TFLite file's signatures; the default is the first",
         textAt(model.weights.signature)},
        {"--outputs", "A,B", "Cut the graph at these tensors",
         valueAt(model.edits.outputs, syntax::kNames)},
        {"--inputs", "A,B", "Start the graph at these tensors",
         valueAt(model.edits.inputs, syntax::kNames)},
        {"--remove", "A,B", "Take out these nodes, which must keep their input's shape",
         valueAt(model.edits.removed, syntax::kNames)},
        {"--dynamic-batch", "", "Rewrite a fixed batch as an open one",
         switchAt(model.edits.opensBatch)},
        {"--declare", "NAME=N,3,height,width", "Fix or open an input's sizes; repeatable",
         entriesAt(model.edits.sizes, addOption), Repeatable},
        {"--simplify", "", "Fold constants, drop what is unused, and recompose standard operators",
         switchAt(model.edits.simplifies)},
        {"--rename", "OLD=NEW", "Rename an input or an output; repeatable",
         entriesAt(model.edits.names, addOption), Repeatable},
        {"--metadata", "KEY=VALUE", "Set an entry, or remove it with no value; repeatable",
         entriesAt(model.edits.metadata, addOption), Repeatable},
        {"--backend", "NAME",
         fmt::format("One of {}; the default is {}", toText(backendNames()), kDefaultBackend),
         valueAt(compile.backend, syntax::kOneBackend)},
        {"--backend-option", "KEY=VALUE", "Such as static_shape=true or precision=fp16; repeatable",
         entriesAt(compile.backendOptions, addOption), Repeatable},
        {"--no-fallback", "", "Fail rather than hand any node to another back end",
         switchAt(compile.fallback, false)},
        {"--threads", "N", "The default is one for each physical performance core",
         valueAt(compile.threads, syntax::kThreads)},
        {"--memory-limit", "SIZE", "Refuse a plan that needs more than this, such as 512MiB",
         valueAt(compile.memoryLimit, syntax::kBytes)},
    };
    for (const Field& field : common)
        if (missing(field.name))
            own.push_back(field);
    return own;
}

Field arraysField(InputFiles& inputs) {
    return {"--input", "[NAME=]FILE.npy", "An input's values and shape; repeatable",
            textsAt(inputs.arrays), Field::Count::Repeatable};
}

Field imageField(InputFiles& inputs) {
    return {"--image", "FILE", "An image to run on, prepared as predict does",
            textAt(inputs.image)};
}

Field dimListsField(ModelRequest& model, DimLists& lists) {
    auto& singles = model.compile.shapes.dims;
    const auto read = [&lists, &singles](const std::string& text) -> Status {
        const Assignment dim = splitAssignment(text);
        if (lists.contains(dim.name))
            return invalid("'{}' is given twice", dim.name);
        if (dim.name.empty() || dim.value.find_first_of(",;-") == std::string::npos)
            return addDim(singles, text);
        lists[dim.name] = TRY(parseSizeList(dim.value));
        return {};
    };
    const auto write = [&lists, &singles] {
        Words words = writeAssignments(singles);
        for (const auto& [name, sizes] : lists) // The comma keeps a list of one a list.
            words.push_back(name + '=' + syntax::kBatches.write(sizes) +
                            (sizes.size() == 1 ? "," : ""));
        return words;
    };
    return {"--dim",
            "NAME=LIST",
            "Set a named dimension to a size, or to several such as 16,64; repeatable",
            {read, write},
            Field::Count::Repeatable};
}

std::string modelHelp() {
    return toText(formatSummaries()) + ", or sample:NAME";
}

} // namespace arenascope
