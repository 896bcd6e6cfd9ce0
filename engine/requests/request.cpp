#include "engine/requests/request.h"

#include <cctype>

namespace arenascope {

InputFiles InputFiles::of(const std::string& file) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const bool isArray = std::ranges::equal(std::filesystem::path(file).extension().native(),
                                            std::string_view(".npy"), {}, lower);
    return isArray ? InputFiles{.arrays = {file}} : InputFiles{.image = file};
}

Result<Load> CapacityRequest::load() const {
    if (streams.has_value() != framesPerSecond.has_value() ||
        streams.has_value() == rate.has_value())
        return invalid("give either --streams with --fps, or --rate");
    const Load asked{rate.value_or(static_cast<double>(streams.value_or(0))), framesPerSecond};
    if (asked.rate() > kHighestRate)
        return overLimit("a load has at most {} frames a second", kHighestRate);
    return asked;
}

std::vector<Request> blankRequests() {
    return []<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        return std::vector<Request>{Kinds()...};
    }(std::type_identity<Request>());
}

} // namespace arenascope
