#include "app/sweeps/flag_words.h"

#include <fmt/ranges.h>

namespace arenascope {
namespace {

void add(Words& words, const char* flag, std::string value) {
    words.insert(words.end(), {flag, std::move(value)});
}

void addAssignments(Words& words, const char* flag, const auto& values) {
    for (const auto& [name, value] : values)
        add(words, flag, name + '=' + toText(value));
}

} // namespace

Words weightFlags(const OpenOptions& weights) {
    Words words;
    if (weights.epoch)
        add(words, "--epoch", toText(*weights.epoch));
    if (!weights.params.empty())
        add(words, "--params", weights.params);
    return words;
}

Words shapeFlags(const ShapeChoices& choices) {
    Words words;
    for (const auto& [name, shape] : choices.shapes)
        add(words, "--shape",
            fmt::format("{}{}{}", name, name.empty() ? "" : "=", fmt::join(shape, "x")));
    addAssignments(words, "--dim", choices.dims);
    addAssignments(words, "--max-dim", choices.maxDims);
    return words;
}

Words backendOptionFlags(const CompileOptions& options) {
    Words words;
    addAssignments(words, "--backend-option", options.backendOptions);
    return words;
}

Words backendFlags(const CompileOptions& options) {
    Words words = backendOptionFlags(options);
    add(words, "--backend", options.backend);
    add(words, "--threads", toText(options.threads));
    return words;
}

Words compileFlags(const CompileOptions& options) {
    Words words = shapeFlags(options.shapes);
    std::ranges::move(backendFlags(options), std::back_inserter(words));
    if (options.maxBatch)
        add(words, "--max-batch", toText(*options.maxBatch));
    if (options.memoryLimit)
        add(words, "--memory-limit", toText(*options.memoryLimit));
    if (!options.fallback)
        words.emplace_back("--no-fallback");
    return words;
}

} // namespace arenascope
