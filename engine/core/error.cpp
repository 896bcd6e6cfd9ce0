#include "engine/core/error.h"

#include "engine/core/secrets.h"

namespace arenascope {

std::string Error::text() const {
    std::string line;
    if (!file.empty())
        line += withoutSecrets(file) + ": ";
    if (!node.empty())
        line += Message("node {}: ", node).text();
    line += message.text();
    for (const Error& cause : causes)
        line += "\n  " + cause.text();
    return line;
}

RunError::operator Error() const {
    std::vector<std::string> texts;
    for (const char* word : words)
        if (word != nullptr)
            texts.emplace_back(word);
    for (const std::int64_t argument : arguments)
        texts.push_back(toText(argument));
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
