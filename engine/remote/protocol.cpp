#include "engine/remote/protocol.h"

namespace arenascope::remote {

std::string ownVersion() {
    return ARENASCOPE_VERSION " (protocol 1)";
}

Status readLine(std::string_view line, const std::function<Status(Json&)>& use) {
    if (const Status checked = checkStoredJson(line); !checked)
        return damaged(checked.error().message);
    try {
        Json json = Json::parse(line);
        return use(json);
    } catch (const Json::exception& error) {
        return damaged(Message("{}", causeOf(error)));
    }
}

Failure damaged(const Message& cause) {
    return invalid("what the other machine sent is damaged: {}", cause);
}

} // namespace arenascope::remote
