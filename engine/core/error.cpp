#include "engine/core/error.h"

namespace arenascope {

Message Error::described() const {
    Message whole = node.empty() ? message : Message("node {}: {}", node, message);
    if (!file.empty())
        whole = Message("{}: {}", file, whole);
    // As one list, since a chain of thousands of causes would be as many calls deep.
    std::string pattern = "{}";
    std::vector<Message::Argument> lines{{.nested = std::make_shared<const Message>(whole)}};
    for (const Error& cause : causes) {
        pattern += "\n  {}";
        lines.push_back({.nested = std::make_shared<const Message>(cause.described())});
    }
    return causes.empty() ? whole : Message::fromParts(std::move(pattern), std::move(lines));
}

std::string Error::text() const {
    return described().text();
}

RunError::operator Error() const {
    std::vector<Message::Argument> texts;
    for (const char* word : words)
        if (word != nullptr)
            texts.push_back({word});
    for (const std::int64_t argument : arguments)
        texts.push_back({toText(argument)});
    std::size_t placeholders = 0;
    for (std::size_t at = 0;
         (at = std::string_view(pattern).find("{}", at)) != std::string_view::npos; ++at)
        ++placeholders;
    texts.resize(std::min(placeholders, texts.size()));
    return {kind, Message::fromParts(pattern, std::move(texts)), {}, std::string(node)};
}

Failure cancelled() {
    return Failure(runCancelled().value());
}

tl::unexpected<RunError> runCancelled() noexcept {
    auto failure = runFailure("cancelled");
    failure.value().kind = ErrorKind::Cancelled;
    return failure;
}

} // namespace arenascope
