#include "engine/requests/request.h"

#include <cctype>

namespace arenascope {

InputFiles InputFiles::of(const std::string& file) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const bool isArray = std::ranges::equal(std::filesystem::path(file).extension().native(),
                                            std::string_view(".npy"), {}, lower);
    return isArray ? InputFiles{.arrays = {file}} : InputFiles{.image = file};
}

std::vector<Request> blankRequests() {
    return []<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        return std::vector<Request>{Kinds()...};
    }(std::type_identity<Request>());
}

} // namespace arenascope
