#include "engine/core/text_file.h"

#include "engine/core/source_file.h"

#include <iconv.h>

#include <algorithm>

namespace arenascope {
namespace {

struct ConvertedText {
    std::string text; ///< Up to the first fault.
    bool whole = false;
};

ConvertedText toUtf8(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return {};
    std::string text(3 * bytes.size() + 1, '\0');
    char* from = const_cast<char*>(bytes.data()); // iconv only reads through it.
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return {std::move(text), unread == 0};
}

Result<std::string> readAndDecode(const std::filesystem::path& path, std::size_t maxBytes) {
    const auto file = TRY(SourceFile::open(path));
    if (file->size() > maxBytes)
        return overLimit("the file is larger than the limit of {}", bytesToText(maxBytes));
    return decodeText(TRY(file->head(maxBytes)));
}

} // namespace

Result<std::string> decodeText(std::string_view bytes, OtherEncodings others) {
    ConvertedText converted;
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0'))
        converted = toUtf8(bytes, "UTF-16LE");
    else if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
        converted = toUtf8(bytes, "UTF-16BE");
    else if (converted = toUtf8(bytes, "UTF-8");
             !converted.whole && others == OtherEncodings::Windows1252)
        converted = toUtf8(bytes, "WINDOWS-1252");

    std::string& text = converted.text;
    if (const std::size_t zero = text.find('\0'); !converted.whole || zero != std::string::npos)
        return invalid("line {} is not UTF-8 text; save the file as UTF-8",
                       std::ranges::count(std::string_view(text).substr(0, zero), '\n') + 1);
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(kByteOrderMark))
        start += kByteOrderMark.size();
    return text.substr(start);
}

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes) {
    return inFile(path.string(), readAndDecode(path, maxBytes));
}

} // namespace arenascope
