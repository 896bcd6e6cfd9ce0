#include "engine/remote/parcel.h"

#include "engine/remote/protocol.h"

namespace arenascope::remote {

std::string Parcel::nameOf(const std::string& path) {
    std::error_code ignored;
    // It must come back from JSON as it went, so a byte that is not UTF-8 is replaced here.
    std::string name = Json::parse(jsonText(
        toText(kSentFolder) + std::filesystem::absolute(path, ignored).lexically_normal().native(),
        -1));
    given_.emplace(name, path);
    return name;
}

std::string Parcel::add(const std::string& file) {
    return files_.emplace(nameOf(file), file).first->first;
}

void Parcel::restoreNames(Json& answer) const {
    if (answer.is_structured())
        for (Json& part : answer)
            restoreNames(part);
    if (!answer.is_string())
        return;
    const auto& text = answer.get_ref<const std::string&>();
    const std::size_t at = text.find(kSentFolder);
    if (at == std::string::npos)
        return;
    for (const auto& [name, path] : given_)
        if (text.compare(at, name.size(), name) == 0) {
            answer = text.substr(0, at) + path + text.substr(at + name.size());
            return;
        }
}

} // namespace arenascope::remote
