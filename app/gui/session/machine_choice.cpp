#include "app/gui/session/machine_choice.h"

#include "app/gui/session/messages.h"
#include "app/gui/session/session.h"
#include "engine/core/system.h"
#include "engine/remote/installation.h"

namespace arenascope {
namespace {

bool offers(std::span<const ListedBackend> backends, const CompileOptions& setting) {
    const auto backend = std::ranges::find(backends, setting.backend, &ListedBackend::name);
    if (backend == backends.end() || backend->whyUnusable)
        return false;
    const auto precision = backend->precisions.find(
        precisionOption(setting.backendOptions).value_or(Precision::Float32));
    return precision == backend->precisions.end() || !precision->second;
}

} // namespace

MachineChoice::MachineChoice(Session& session)
    : QObject(&session), installation(installPrefix()), session_(session),
      connecting_(session.workers().connector, this) {
    connect(&connecting_, &Job::cancelled, this, &MachineChoice::changed);
    connect(&session, &Session::settingsChanged, this, &MachineChoice::settingChanged);
    connect(this, &MachineChoice::changed, this, &MachineChoice::settingChanged);
}

QString MachineChoice::nameOf(const std::string& host) {
    return host.empty() ? tr("This machine") : qt(host);
}

void MachineChoice::choose(const std::string& host, const CompileOptions& wanted) {
    if (host.empty()) {
        connecting_.cancel();
        host_.clear();
        emit changed();
        return;
    }
    connecting_.start(
        tr("Connecting to %1").arg(qt(host)),
        [host](const JobContext& context) { return describeMachine(host, {context.stop()}); },
        [this, host, wanted](const Result<MachineReport>& report) {
            if (report) {
                host_ = host;
                remote_ = *report;
                remoteSetting_ = offers(remote_.backends, wanted) ? wanted : CompileOptions();
                remoteSetting_.threads =
                    wanted.threads > 0 ? wanted.threads : remote_.defaultThreads;
            }
            emit changed();
            if (!report)
                emit session_.failed(translated(report.error()));
            if (!report && report.error().kind == ErrorKind::Unsupported &&
                remote::isSelfContained(installation))
                emit lacksProgram(host, wanted);
        });
}

void MachineChoice::copyAndChoose(const std::string& host, const CompileOptions& wanted) {
    connecting_.start(
        tr("Copying the command line to %1").arg(qt(host)),
        [host, prefix = installation](const JobContext& context) {
            const auto show = [&](const WorkProgress& progress) {
                context.progress() = static_cast<float>(progress.share);
            };
            return remote::copyInstallation(prefix, host,
                                            {.stop = context.stop(), .onProgress = show});
        },
        [this, host, wanted](const Status& copied) {
            if (copied)
                choose(host, wanted);
            else
                emit session_.failed(translated(copied.error()));
        });
}

const std::vector<ListedBackend>& MachineChoice::backends() const {
    return isRemote() ? remote_.backends : session_.backends();
}

int MachineChoice::cores() const {
    return isRemote() ? remote_.machine.cores : usableCores();
}

int MachineChoice::defaultThreads() const {
    return isRemote() ? remote_.defaultThreads : arenascope::defaultThreads();
}

const CompileOptions& MachineChoice::setting() const {
    return isRemote() ? remoteSetting_ : session_.options();
}

void MachineChoice::setBackend(const CompileOptions& chosen) {
    remoteSetting_.backend = chosen.backend;
    remoteSetting_.backendOptions = chosen.backendOptions;
    if (!isRemote() || offers(session_.backends(), chosen))
        session_.setBackend(chosen.backend, chosen.backendOptions);
    emit settingChanged();
}

void MachineChoice::setThreads(int threads) {
    remoteSetting_.threads = threads;
    session_.setThreads(isRemote() ? std::min(threads, usableCores()) : threads);
    emit settingChanged();
}

ModelRequest MachineChoice::request() const {
    ModelRequest request = session_.request();
    request.compile.backend = setting().backend;
    request.compile.backendOptions = setting().backendOptions;
    request.compile.threads = setting().threads;
    return request;
}

bool MachineChoice::canMeasure() const {
    return isRemote() ? session_.document() != nullptr && !session_.model()->outdated
                      : session_.compiled() != nullptr;
}

} // namespace arenascope
