#include "engine/core/authorities.h"

#include "engine/core/source_file.h"

#include <cstdlib>
#include <set>

namespace arenascope {

Result<Authorities> Authorities::fromEnvironment() {
    constexpr std::size_t kMostBytes = 16 << 20;
    const auto valueOf = [](const char* name) -> std::string {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable once threads run.
        const char* value = std::getenv(name);
        return value != nullptr ? value : "";
    };
    Authorities authorities{.folders = valueOf("SSL_CERT_DIR")};
    for (const std::string& path : std::set{valueOf("CURL_CA_BUNDLE"), valueOf("SSL_CERT_FILE"),
                                            valueOf("REQUESTS_CA_BUNDLE")}) {
        if (path.empty())
            continue;
        const Result<std::string> text = SourceFile::open(path).and_then(
            [](const auto& file) { return file->head(kMostBytes); });
        if (!text)
            return invalid("cannot read the certificate authorities in {}", path);
        authorities.pem += *text + '\n';
    }
    return authorities;
}

} // namespace arenascope
