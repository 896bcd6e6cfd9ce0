#include "engine/core/authorities.h"

#include "engine/core/source_file.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace arenascope {
namespace {

/// The wheel's libcurl looks only where Debian keeps them. Fedora, SUSE and others use these.
std::string fileOfAnotherSystem() {
    std::error_code ignored;
    if (std::filesystem::exists("/etc/ssl/certs/ca-certificates.crt", ignored))
        return {};
    for (const char* file :
         {"/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"})
        if (std::filesystem::exists(file, ignored))
            return file;
    return {};
}

} // namespace

Result<Authorities> Authorities::fromEnvironment() {
    constexpr std::size_t kMostBytes = 16 << 20;
    const auto valueOf = [](const char* name) -> std::string {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable once threads run.
        const char* value = std::getenv(name);
        return value != nullptr ? value : "";
    };
    Authorities authorities{.folders = valueOf("SSL_CERT_DIR")};
    std::set files{valueOf("CURL_CA_BUNDLE"), valueOf("SSL_CERT_FILE"),
                   valueOf("REQUESTS_CA_BUNDLE")};
    if (std::ranges::all_of(files, &std::string::empty))
        files.insert(fileOfAnotherSystem());
    for (const std::string& path : files) {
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
