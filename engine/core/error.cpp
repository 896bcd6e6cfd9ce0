#include "engine/core/error.h"

namespace arenascope {

std::string Error::text() const {
    std::string line;
    if (!file.empty())
        line += file + ": ";
    if (!node.empty())
        line += Message("node {}: ", node).text();
    line += message.text();
    for (const Error& cause : causes)
        line += "\n  " + cause.text();
    return line;
}

RunError::operator Error() const {
    std::vector<std::string> texts;
    for (std::string_view rest = pattern; texts.size() < arguments.size();) {
        const std::size_t placeholder = rest.find("{}");
        if (placeholder == std::string_view::npos)
            break;
        rest.remove_prefix(placeholder + 2);
        texts.push_back(toText(arguments[texts.size()]));
    }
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
