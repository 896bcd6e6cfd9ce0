#include "engine/backends/backend_options.h"

#include <charconv>

namespace arenascope {

std::string toText(Precision precision) {
    return std::array{"fp32", "tf32", "fp16", "bf16", "int8"}[static_cast<std::size_t>(precision)];
}

Result<Precision> precisionOption(const BackendOptions& options) {
    const auto given = options.find(kPrecision);
    for (const Precision precision :
         {Precision::Float32, Precision::Tf32, Precision::Float16, Precision::BFloat16})
        if (given == options.end() || given->second == toText(precision))
            return precision;
    return invalid("the option precision must be fp32, tf32, fp16 or bf16, not {}", given->second);
}

Result<Precision> cardPrecisionOption(const BackendOptions& options) {
    const Precision precision = TRY(precisionOption(options));
    if (precision == Precision::BFloat16)
        return unsupported("only cpu and openvino have bf16; on a card, ask for fp16 or tf32");
    return precision;
}

Result<int> deviceOption(const BackendOptions& options) {
    const auto given = options.find(kDevice);
    if (given == options.end())
        return 0;
    const std::string& text = given->second;
    int number = -1;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ptr !=
            text.data() + text.size() ||
        number < 0)
        return invalid("the option device must be a card's number, from 0, not {}", text);
    return number;
}

Result<std::optional<bool>> switchOption(const BackendOptions& options, std::string_view key) {
    const auto found = options.find(key);
    if (found == options.end())
        return std::nullopt;
    const std::string& value = found->second;
    if (value == "1" || value == "true" || value == "True" || value == "on")
        return true;
    if (value == "0" || value == "false" || value == "False" || value == "off")
        return false;
    return invalid("{} cannot be '{}'; set it to true or false", key, value);
}

} // namespace arenascope
