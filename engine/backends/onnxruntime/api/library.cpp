#include "engine/backends/onnxruntime/api/api.h"
#include "engine/backends/onnxruntime/api/log_capture.h"
#include "engine/core/environment.h"
#include "engine/core/system.h"
#include "engine/formats/onnx/writer.h"

#include <dlfcn.h>

#include <charconv>
#include <mutex>

// NOLINTBEGIN(concurrency-mt-unsafe): the environment only changes before main, and glibc's
// dlerror is by thread.

namespace arenascope::ort {
namespace {

/// ONNX Runtime refuses to follow a download cache's links to them.
bool hasWeightsElsewhere(const Model& model) {
    std::error_code ignored;
    const std::string folder = canonical(model.file->path(), ignored).parent_path() / "";
    return std::ranges::any_of(model.weightFiles, [&](const auto& file) {
        return !file->path().native().starts_with(folder);
    });
}

/// That of release 1.14. Every later release still offers it.
constexpr std::uint32_t kApiVersion = 14;

/// The makers' builds upload usage events unless this is set when they start.
[[maybe_unused]] const int kTelemetryIsOff = setenv("ORT_DISABLE_TELEMETRY", "1", 0);

/// 24 for "1.24.2".
int releaseOf(std::string_view version) {
    version.remove_prefix(version.find('.') + 1);
    int release = 0;
    std::from_chars(version.data(), version.data() + version.size(), release);
    return release;
}

void receiveLog(void*, OrtLoggingLevel, const char*, const char*, const char*, const char* line) {
    LogCapture::receive(line);
}

class LoadedLibrary final : public Library {
public:
    LoadedLibrary(const OrtApiBase& base, const OrtApi& api)
        : base_(base), api_(api), release_(releaseOf(base.GetVersionString())) {}

    std::string version() const override { return base_.GetVersionString(); }

    Status check(const SessionOptions& options) const override {
        TRY(environment());
        const LogCapture log;
        TRY(log.explain(makeSessionOptions(api_, release_, options)));
        return {};
    }

    Result<std::shared_ptr<const Session>> open(const Model& model,
                                                const SessionOptions& options) const override {
        const OrtEnv* env = TRY(environment());
        const LogCapture log;
        Owned<OrtSession> session = TRY(log.explain(createSession(env, model, options)));
        OpeningReport report;
        if (recordsPlacement(release_, options))
            report.nodes = TRY(readPlacement(base_, *session));
        if (!options.usesCpuProvider())
            report.log = log.lines();
        return adoptSession(api_, std::move(session), std::move(report), OpaquePorts(model.graph));
    }

private:
    Result<Owned<OrtSession>> createSession(const OrtEnv* env, const Model& model,
                                            const SessionOptions& options) const {
        const auto settings = TRY(makeSessionOptions(api_, release_, options));
        if (const SourceFile* file = model.file.get(); file != nullptr && !model.edited) {
            TRY(file->head(1)); // Fails if the file has changed since we read its graph.
            auto session = create(api_, api_.ReleaseSession, api_.CreateSession, env,
                                  file->path().c_str(), settings.get());
            if (session || !hasWeightsElsewhere(model))
                return session;
        }
        const std::string bytes = TRY(onnx::writeModel(model));
        return create(api_, api_.ReleaseSession, api_.CreateSessionFromArray, env, bytes.data(),
                      bytes.size(), settings.get());
    }

    /// Made on first use, and kept for good: a session may outlive any static owner. The providers
    /// write to its log. A session's own only repeats its statuses, so that stays quiet.
    Result<OrtEnv*> environment() const {
        const std::lock_guard lock(mutex_);
        if (environment_ == nullptr)
            TRY(checked(api_, api_.CreateEnvWithCustomLogger(receiveLog, nullptr,
                                                             ORT_LOGGING_LEVEL_WARNING,
                                                             "arenascope", &environment_)));
        return environment_;
    }

    const OrtApiBase& base_;
    const OrtApi& api_;
    int release_;
    mutable std::mutex mutex_;
    mutable OrtEnv* environment_ = nullptr;
};

Result<std::unique_ptr<Library>> loadFile(const std::string& file) {
    // RTLD_LOCAL, so that its protobuf and its allocators meet no other library's.
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr)
        return systemFailure("cannot load ONNX Runtime: {}", dlerror());
    auto* entry = reinterpret_cast<decltype(OrtGetApiBase)*>(dlsym(handle, "OrtGetApiBase"));
    if (entry == nullptr)
        return invalid("{} is a library, but not ONNX Runtime", file);
    const OrtApiBase* base = entry();
    const OrtApi* api = base->GetApi(kApiVersion);
    if (api == nullptr)
        return unsupported("{} is ONNX Runtime {}, and 1.{} or later is needed", file,
                           base->GetVersionString(), kApiVersion);
    return std::make_unique<LoadedLibrary>(*base, *api);
}

Result<std::unique_ptr<Library>> findLibrary() {
    std::error_code ignored;
    if (const char* chosen = std::getenv("ARENASCOPE_ONNXRUNTIME"); chosen && *chosen != '\0') {
        const std::filesystem::path file(chosen);
        return loadFile(exists(file, ignored) ? absolute(file, ignored) : file);
    }
    const auto own = installPrefix() / "lib/arenascope/libonnxruntime.so";
    if (exists(own, ignored))
        return loadFile(own);
    if (const auto files = pipFilesMatching("onnxruntime/capi/libonnxruntime.so*"); !files.empty())
        return loadFile(files.front());
    if (auto system = loadFile("libonnxruntime.so.1"))
        return system;
    return unsupported("ONNX Runtime was not found; set ARENASCOPE_ONNXRUNTIME to its library");
}

} // namespace

Result<const Library*> Library::instance() {
    static const Result<std::unique_ptr<Library>> library = findLibrary();
    if (!library)
        return Failure(library.error());
    return library->get();
}

Status checked(const OrtApi& api, OrtStatus* status) {
    if (status == nullptr)
        return {};
    const Owned<OrtStatus> owner(status, api.ReleaseStatus);
    const std::string_view text = api.GetErrorMessage(status);
    return unsupported("ONNX Runtime: {}", text.substr(0, text.find_last_not_of(" \n") + 1));
}

std::vector<const char*> cStrings(std::span<const std::string> texts) {
    std::vector<const char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(), &std::string::c_str);
    return pointers;
}

} // namespace arenascope::ort

// NOLINTEND(concurrency-mt-unsafe)
