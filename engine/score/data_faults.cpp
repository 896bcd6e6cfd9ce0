#include "engine/score/data_faults.h"

namespace arenascope {
namespace {

Message countedFault(DataFaults::Kind kind, Index count) {
    // In the order of the kinds.
    return std::array{
        Message("samples left out because they cannot be used: {}", count),
        Message("photos left out because their label is wrong: {}", count),
        Message("photos left out because they have no label: {}", count),
        Message("photos with no label file, which are taken to show nothing: {}", count),
        Message("labels with no photo: {}", count),
        Message("boxes left out because the model lacks their class: {}", count),
        Message("boxes that reach past their photo, and are scored as they are: {}", count),
        Message("failures of a compared model, which count against it: {}",
                count)}[static_cast<std::size_t>(kind)];
}

} // namespace

void DataFaults::add(Kind kind, const Message& example) {
    constexpr std::size_t kMostExamples = 10;
    Fault& fault = byKind[kind];
    ++fault.count;
    if (fault.examples.size() < kMostExamples &&
        std::ranges::count(fault.examples, example.text(), &Message::text) == 0)
        fault.examples.push_back(example);
}

std::vector<Message> DataFaults::sentences() const {
    constexpr std::size_t kMostNamed = 3;
    std::vector<Message> sentences;
    for (const auto& [kind, fault] : byKind) {
        Message named = fault.examples.front();
        for (std::size_t index = 1; index < std::min(fault.examples.size(), kMostNamed); ++index)
            named = Message("{}; {}", named, fault.examples[index]);
        if (fault.examples.size() > kMostNamed)
            named = Message("{}; and more", named);
        sentences.push_back(Message("{} ({})", countedFault(kind, fault.count), named));
    }
    return sentences;
}

std::vector<Message> DataFaults::counts() const {
    std::vector<Message> counts;
    counts.reserve(byKind.size());
    for (const auto& [kind, fault] : byKind)
        counts.push_back(countedFault(kind, fault.count));
    return counts;
}

Failure DataFaults::nothingLeft() const {
    Error error{.message = Message("no sample is left to use")};
    for (const Message& sentence : sentences())
        error.causes.push_back({.message = sentence});
    return Failure(error);
}

std::string_view toText(DataFaults::Kind kind) {
    return std::array{"unusable",      "bad_label",           "no_label",
                      "no_label_file", "label_without_photo", "unknown_class",
                      "box_past_edge", "other_fails"}[static_cast<std::size_t>(kind)];
}

} // namespace arenascope
