#include "engine/formats/safetensors/header.h"

#include "engine/core/json_nesting.h"

#include <nlohmann/json.hpp>

namespace arenascope::safetensors {
namespace {

using nlohmann::json;

constexpr std::size_t kLengthBytes = 8;
constexpr std::uint64_t kLongestHeader = 16 << 20;

Failure cutOff() {
    return invalid("the safetensors file is cut off; download it again");
}

/// Where the header ends and the elements start.
Result<std::uint64_t> dataOffset(std::string_view head, std::uint64_t fileBytes) {
    if (head.size() < kLengthBytes || fileBytes < kLengthBytes)
        return cutOff();
    std::uint64_t length = 0;
    head.copy(reinterpret_cast<char*>(&length), kLengthBytes);
    if (length > fileBytes - kLengthBytes)
        return cutOff();
    if (length > kLongestHeader)
        return overLimit("a safetensors header may have at most {}", bytesToText(kLongestHeader));
    return kLengthBytes + length;
}

DataType typeNamed(std::string_view name) {
    using enum DataType;
    static const std::map<std::string_view, DataType> kTypes{
        {"BOOL", Bool},         {"U8", UInt8},
        {"I8", Int8},           {"U16", UInt16},
        {"I16", Int16},         {"U32", UInt32},
        {"I32", Int32},         {"U64", UInt64},
        {"I64", Int64},         {"BF16", BFloat16},
        {"F16", Float16},       {"F32", Float32},
        {"F64", Float64},       {"F8_E4M3", Float8E4M3FN},
        {"F8_E5M2", Float8E5M2}};
    const auto found = kTypes.find(name);
    return found == kTypes.end() ? Undefined : found->second;
}

/// Null unless the field is a list of numbers that each fit an Index and are not negative.
std::optional<std::vector<Index>> countsIn(const json& entry, const char* field) {
    const auto list = entry.find(field);
    const auto isCount = [](const json& item) {
        return item.is_number_unsigned() && std::in_range<Index>(item.get<std::uint64_t>());
    };
    if (list == entry.end() || !list->is_array() || !std::ranges::all_of(*list, isCount))
        return std::nullopt;
    return list->get<std::vector<Index>>();
}

Result<StoredTensor> parseTensor(const std::string& name, const json& entry, std::uint64_t start,
                                 std::uint64_t fileBytes) {
    const auto dtype = entry.find("dtype");
    const auto extents = countsIn(entry, "shape");
    const auto range = countsIn(entry, "data_offsets");
    if (dtype == entry.end() || !dtype->is_string() || !extents || !range || range->size() != 2 ||
        range->front() > range->back())
        return invalid("the safetensors header is damaged at tensor {}", name);
    if (extents->size() > kMaxRank)
        return overLimit("tensor {} has {} axes; the limit is {}", name, extents->size(), kMaxRank);
    if (std::cmp_greater(range->back(), fileBytes - start))
        return cutOff();

    const StoredTensor tensor{typeNamed(dtype->get_ref<const std::string&>()), Shape(*extents),
                              start + range->front()};
    const std::optional<Index> elements = tensor.shape.checkedElements();
    if (!elements)
        return invalid("tensor {} cannot have the shape {}", name, tensor.shape);
    const Index bytes = range->back() - range->front();
    const auto each = static_cast<Index>(byteSize(tensor.type));
    if (each != 0 && (bytes % each != 0 || bytes / each != *elements))
        return invalid("tensor {} is {} {}, but holds another amount of data", name, tensor.type,
                       tensor.shape);
    return tensor;
}

} // namespace

bool hasSignature(std::string_view head) {
    using namespace std::string_view_literals;
    return head.size() > kLengthBytes && head.substr(4).starts_with("\0\0\0\0{"sv);
}

Result<Header> parseHeader(std::string_view head, std::uint64_t fileBytes) {
    const std::uint64_t start = TRY(dataOffset(head, fileBytes));
    if (start > head.size())
        return cutOff();
    const std::string_view text = head.substr(kLengthBytes, start - kLengthBytes);
    TRY(checkJsonNesting(text));
    const json entries = json::parse(text, nullptr, false);
    if (!entries.is_object())
        return invalid("the safetensors header is damaged; download the file again");

    Header header;
    for (const auto& [name, entry] : entries.items()) {
        if (name != "__metadata__")
            header[name] = TRY(parseTensor(name, entry, start, fileBytes));
    }
    return header;
}

Result<Header> readHeader(const SourceFile& file) {
    const std::uint64_t start = TRY(dataOffset(TRY(file.head(kLengthBytes)), file.size()));
    return parseHeader(TRY(file.head(start)), file.size());
}

} // namespace arenascope::safetensors
