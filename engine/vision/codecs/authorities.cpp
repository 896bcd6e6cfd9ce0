#include "engine/vision/codecs/authorities.h"

#include "engine/core/source_file.h"

#include <fnmatch.h>

#include <set>
#include <sstream>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

std::string environmentValue(const char* name) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable once threads run.
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// As in OpenSSL, only the files that are named by their subject's hash count.
void addHashedCertificates(const fs::path& folder, std::set<fs::path>& files) {
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault); !fault && entry != fs::directory_iterator();
         entry.increment(fault))
        if (std::error_code ignored;
            fnmatch("????????.[0-9]", entry->path().filename().c_str(), 0) == 0 &&
            entry->is_regular_file(ignored))
            files.insert(entry->path());
}

std::set<fs::path> authorityFiles() {
    std::set<fs::path> files;
    for (const char* name : {"CURL_CA_BUNDLE", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"})
        if (const std::string file = environmentValue(name); !file.empty())
            files.insert(file);
    const bool replacesSystems = !files.empty();
    std::istringstream folders(environmentValue("SSL_CERT_DIR"));
    for (std::string folder; std::getline(folders, folder, ':');)
        addHashedCertificates(folder, files);
    if (!replacesSystems && !files.empty())
        addHashedCertificates("/etc/ssl/certs", files);
    return files;
}

/// Before release 8, FFmpeg with OpenSSL takes a good certificate of any host.
bool ffmpegChecksHostNames() {
    return AV_VERSION_MAJOR(avformat_version()) >= 62 ||
           av_stristr(avformat_configuration(), "--enable-gnutls") != nullptr;
}

} // namespace

Result<Authorities> Authorities::fromEnvironment() {
    if (!ffmpegChecksHostNames())
        return unsupported("this FFmpeg cannot check whose a certificate is; use one that is "
                           "built with GnuTLS");
    constexpr std::size_t kMostBytes = 16 << 20;
    Authorities authorities;
    for (const fs::path& path : authorityFiles()) {
        const Result<std::string> text = SourceFile::open(path).and_then(
            [](const auto& file) { return file->head(kMostBytes); });
        if (!text)
            return systemFailure("cannot read the certificate authorities in {}", path.string());
        if (!authorities.bundle_)
            authorities.bundle_.emplace();
        TRY(authorities.bundle_->append(*text + '\n'));
    }
    return authorities;
}

FfmpegOptions Authorities::tlsOptions() const {
    FfmpegOptions options{{"tls_verify", "1"}};
    if (bundle_)
        options["ca_file"] = bundle_->path();
    return options;
}

} // namespace arenascope
