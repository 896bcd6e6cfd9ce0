#include "app/python/library/bridge.h"

namespace arenascope {
namespace {

const char* exceptionFor(ErrorKind kind) {
    switch (kind) {
    case ErrorKind::Invalid: return "InvalidError";
    case ErrorKind::Unsupported: return "UnsupportedError";
    case ErrorKind::OverLimit: return "OverLimitError";
    case ErrorKind::System: return "SystemFailureError";
    case ErrorKind::Cancelled: break;
    }
    return "Error";
}

} // namespace

python::Fault::Fault(const char* exception, const std::string& text)
    : std::runtime_error(text), exception(exception) {}

python::Fault::~Fault() = default;

void bridge::raise(const Error& error) {
    throw python::Fault(exceptionFor(error.kind), error.text());
}

void bridge::requireUsage(const Status& usage) {
    if (!usage)
        throw python::Fault("UsageError", usage.error().text());
}

Status bridge::readArguments(std::span<const Field> fields, const python::Arguments& arguments) {
    for (const auto& [name, value] : arguments) {
        const auto field = std::ranges::find(fields, name, &Field::name);
        if (field == fields.end())
            return invalid("there is no {}", name);
        if (const Status read = field->access.read(value); !read)
            return invalid("{}: {}", name, read.error());
    }
    return {};
}

JobControl bridge::controlOf(python::Call& call) {
    const auto onNotice = [&notices = call.notices](const Message& notice) {
        if (std::string text = notice.text(); std::ranges::count(notices, text) == 0)
            notices.push_back(std::move(text));
    };
    return {call.stop, onNotice};
}

} // namespace arenascope
