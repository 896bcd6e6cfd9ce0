#include "engine/compile/backend_choice.h"

#include "engine/backends/hand_over.h"
#include "engine/compile/backend_list.h"

#include <numeric>

namespace arenascope {
namespace {

bool isAmongKeys(std::string_view key, std::span<const std::string> patterns) {
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
        return pattern.ends_with('*') ? key.starts_with(pattern.substr(0, pattern.size() - 1))
                                      : key == pattern;
    });
}

/// A command that compares back ends gives each the same options, so any one's keys may be there.
Status checkOptionKeys(const BackendOptions& options) {
    std::vector<std::string> known{std::string(kStaticAlloc), std::string(kStaticShape)};
    for (const auto& backend : backendRegistry().all())
        for (const std::string& key : backend->optionKeys)
            if (std::ranges::count(known, key) == 0)
                known.push_back(key);
    for (const auto& option : options)
        if (!isAmongKeys(option.first, known))
            return invalid("there is no back-end option {}; the options are {}", option.first,
                           known);
    return {};
}

Status checkOptionValues(const BackendDescriptor& asked, const BackendSettings& settings) {
    TRY(switchOption(settings.options, kStaticShape));
    if (!TRY(switchOption(settings.options, kStaticAlloc)).value_or(true) &&
        !asked.takesWholeModels)
        return unsupported("{} always runs in a planned arena, so static_alloc cannot be off",
                           asked.name);
    for (const auto& backend : backendRegistry().all()) {
        const auto isItsOwn = [&](const auto& option) {
            return isAmongKeys(option.first, backend->optionKeys);
        };
        if (backend->checkOptions &&
            (backend->name == asked.name || std::ranges::any_of(settings.options, isItsOwn)))
            TRY(backend->checkOptions(settings));
    }
    return {};
}

const HandOver* readerOf(const Model& model, std::span<const Backends::value_type> backends) {
    for (const auto& backend : backends)
        if (const HandOver* handOver = backend->handOver(); handOver && handOver->reads(model))
            return handOver;
    return nullptr;
}

Result<SizedGraph> lowerAsOneNode(const HandOver& handOver,
                                  const std::shared_ptr<const Model>& model,
                                  const CompileOptions& options, const Message& reason) {
    const Model whole = handOver.wholeOf(model, reason);
    SizedGraph sized = TRY(lowerForSizes(whole, options));
    std::ranges::copy(whole.notices, std::back_inserter(sized.notices));
    std::erase_if(sized.graph.nodes, [&](const Node& node) { return !handOver.reasonFor(node); });
    for (Node& node : sized.graph.nodes) {
        node.sources.resize(model->graph.nodes.size());
        std::iota(node.sources.begin(), node.sources.end(), 0);
    }
    return sized;
}

/// The first fault of a node, if each fault is only something that we lack. With none, as for an
/// input that is no tensor, handing nodes over would change nothing, unless it is one of strings.
const Error* firstLack(const Model& model, const Error& error) {
    if (error.kind == ErrorKind::Unsupported &&
        std::ranges::count(model.graph.inputs, DataType::String, &DeclaredTensor::dtype) != 0)
        return &error;
    const auto faults = error.causes.empty() ? std::span(&error, 1) : std::span(error.causes);
    const bool onlyLacks = std::ranges::all_of(
        faults, [](const Error& fault) { return fault.kind == ErrorKind::Unsupported; });
    const auto first =
        std::ranges::find_if(faults, [](const Error& fault) { return !fault.node.empty(); });
    return onlyLacks && first != faults.end() ? &*first : nullptr;
}

} // namespace

bool BackendChoice::handsOverWhole(const Model& model) const {
    return takesWholeModels && readerOf(model, std::span(backends).first(1)) != nullptr;
}

Result<BackendChoice> chooseBackends(const CompileOptions& options, int threads) {
    TRY(checkOptionKeys(options.backendOptions));
    const auto asked = backendRegistry().find(options.backend);
    if (!asked)
        return unsupported("there is no back end {}; the usable ones are {}", options.backend,
                           usableBackends());
    const BackendSettings settings{options.backendOptions, threads, options.fallback,
                                   options.watched, options.onlyMaxBatch};
    TRY(checkOptionValues(*asked, settings));

    BackendChoice choice{.takesWholeModels = asked->takesWholeModels};
    choice.backends.push_back(TRY(asked->make(settings)));
    BackendSettings ofFallbacks = settings;
    ofFallbacks.options.erase(std::string(kPrecision));
    for (const auto& other : backendRegistry().all())
        if (options.fallback && other->isFallback && other != asked &&
            other->name != asked->variantOf)
            choice.backends.push_back(TRY(other->make(ofFallbacks)));
    return choice;
}

Result<SizedGraph> lowerFor(const BackendChoice& choice, const std::shared_ptr<const Model>& model,
                            const CompileOptions& options) {
    if (choice.handsOverWhole(*model))
        return lowerAsOneNode(*choice.backends.front()->handOver(), model, options, {});

    Result<SizedGraph> ours = lowerForSizes(*model, options);
    const Error* lack = ours ? nullptr : firstLack(*model, ours.error());
    const HandOver* handOver = lack != nullptr ? readerOf(*model, choice.backends) : nullptr;
    if (handOver == nullptr)
        return ours;
    Result<SizedGraph> split = lowerForSizes(handOver->unsupportedNodesOf(model), options);
    if (split || split.error().kind == ErrorKind::OverLimit)
        return split;
    // Nodes may pass each other what no tensor of ours can hold, such as sequences or strings.
    Result<SizedGraph> whole = lowerAsOneNode(*handOver, model, options, lack->message);
    if (whole)
        return whole;
    ours.error().causes.push_back(
        {.message = Message("the fallback failed too: {}", whole.error().message)});
    return ours;
}

} // namespace arenascope
