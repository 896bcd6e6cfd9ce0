#include "engine/jobs/remote/elsewhere.h"

#include "engine/jobs/remote/packing.h"
#include "engine/jobs/remote/wire_reports.h"
#include "engine/remote/client.h"
#include "engine/requests/arguments.h"
#include "engine/results/results_file.h"

namespace arenascope {
namespace {

using Reader = std::function<Status(const Json&)>;

template <class Kind>
Status askHostOf(Kind request, const RequestPacker& packer, const JobControl& control,
                 Reader onReport, Reader onUpdate = {}) {
    const std::string host = std::exchange(request.host, {});
    return remote::ask(host, argumentsOf(std::move(request)), packer.parcel(),
                       {control.stop, control.onNotice, control.onProgress, std::move(onUpdate),
                        std::move(onReport)});
}

/// Sets the fields that travel, and leaves the others.
template <class Report>
Reader readingInto(Report& report) {
    return [&report](const Json& json) {
        auto received = fromWire<Report>(json);
        wireFields(report).values = wireFields(received).values;
        return Status();
    };
}

Status expect(bool isPossible) {
    return isPossible ? Status() : remote::damaged(Message("a figure is impossible"));
}

template <class Kind>
Status packModels(RequestPacker& packer, Kind& request,
                  std::span<const std::shared_ptr<const Model>> models, bool takesPhotos) {
    TRY(packer.addModel(request.model, *models.front(), takesPhotos));
    for (std::size_t place = 1; std::string & other : request.others)
        TRY(packer.addModel(other, *models[place++], takesPhotos));
    return {};
}

/// What ended it early is no error once there is something to keep.
template <class Report>
Result<Report> keepingFinishedWork(Status asked, bool hasAny, Report report) {
    if (asked && !report.result.cancelled)
        return report;
    if (asked)
        asked = systemFailure("the work was interrupted on the other machine");
    report.result.cancelled = true;
    if (asked.error().kind == ErrorKind::Cancelled)
        return report;
    if (!hasAny)
        return Failure(asked.error());
    report.failure = asked.error();
    report.result.warnings.push_back(
        Message("the run was cut short, so what else disturbed it is not known"));
    return report;
}

bool isOf(const Profile& profile, const Model& model) {
    return std::ranges::all_of(profile.steps, [&](const StepProfile& step) {
        return !step.owner || (*step.owner >= 0 && *step.owner < std::ssize(model.graph.nodes));
    });
}

void restoreInfinities(Verification& result) {
    const auto restore = [](double& error) { error = error < kLargestOnWire ? error : HUGE_VAL; };
    restore(result.maxError);
    for (TensorError& output : result.outputs)
        restore(output.error);
    if (result.firstDifference)
        restore(result.firstDifference->error);
    if (result.layers)
        restore(result.layers->maxError);
}

} // namespace

Result<MachineReport> describeElsewhere(const std::string& host, const JobControl& control) {
    MachineReport report;
    TRY(remote::ask(host, {}, {},
                    {control.stop, control.onNotice, control.onProgress, {}, readingInto(report)}));
    TRY(expect(report.defaultThreads > 0 && report.machine.cores >= report.defaultThreads &&
               parseThreads(toText(report.defaultThreads)) && !report.backends.empty()));
    return report;
}

Result<PeakReport> performElsewhere(PeakRequest request, const JobControl& control) {
    PeakReport report;
    TRY(askHostOf(request, {}, control, readingInto(report)));
    TRY(expect(isPossible(report.peak)));
    report.host = std::move(request.host);
    return report;
}

Result<ProfileReport> performElsewhere(ProfileRequest request, ProfileReport report,
                                       const JobControl& control) {
    const auto& model = report.model;
    RequestPacker packer;
    TRY(packer.addModel(request.model, *model, !request.inputs.image.empty()));
    if (report.other)
        TRY(packer.addModel(request.other, *report.other, !request.inputs.image.empty()));
    packer.addInputs(request.inputs, *model);
    request.trace.clear();
    report.host = request.host;
    TRY(askHostOf(request, packer, control, readingInto(report)));
    TRY(expect(
        isPossible(report) && isOf(report.profiles.front(), *model) &&
        (!report.other || (report.otherProfile && isOf(*report.otherProfile, *report.other)))));
    return report;
}

Result<VerifyReport> performElsewhere(VerifyRequest request, VerifyReport report,
                                      const JobControl& control) {
    RequestPacker packer;
    TRY(packer.addModel(request.model, *report.reference.model, !request.inputs.image.empty()));
    if (!request.other.empty())
        TRY(packer.addModel(request.other, *report.compared.model, false));
    packer.addInputs(request.inputs, *report.reference.model);
    report.host = request.host;
    TRY(askHostOf(request, packer, control, readingInto(report)));
    restoreInfinities(report.result);
    return report;
}

Result<SweepReport> performElsewhere(SweepRequest request, const JobControl& control,
                                     const PointListener& onPoint, const BeginListener& onBegin) {
    const auto models = TRY(modelsFor(request.model, request.others, control));
    SweepReport report{.budget = request.budget};
    SweepResult& result = report.result;
    result.model = request.model.source;
    RequestPacker packer;
    TRY(packModels(packer, request, models, !request.inputs.image.empty()));
    packer.addInputs(request.inputs, *models.front());
    // Nothing is saved there, but results that will be saved take more trials.
    request.files = {.results = request.files.results.empty() ? "" : "results.json"};

    bool hasBegun = false;
    std::vector<SweepPoint> finalPoints;
    const auto onUpdate = [&](const Json& json) -> Status {
        constexpr std::size_t kMostPoints = 100'000;
        SweepResult update = TRY(resultsFrom(json.at(0)));
        TRY(expect(std::exchange(hasBegun, true) != update.points.empty() &&
                   result.points.size() + finalPoints.size() < kMostPoints));
        if (update.points.empty()) {
            result = std::move(update);
            onBegin(result);
            return {};
        }
        const SweepPoint& point = update.points.front();
        if (json.size() == 1) {
            finalPoints.push_back(point);
            return {};
        }
        const auto earlier = std::ranges::find(result.points, point.setting, &SweepPoint::setting);
        (earlier != result.points.end() ? *earlier : result.points.emplace_back()) = point;
        if (onPoint)
            onPoint(point, fromWire<SweepProgress>(json.at(1)));
        return {};
    };
    const auto onReport = [&](const Json& json) -> Status {
        result = TRY(resultsFrom(json));
        result.points = std::move(finalPoints);
        return {};
    };
    const Status asked = askHostOf(request, packer, control, onReport, onUpdate);
    return keepingFinishedWork(asked, !result.points.empty(), report);
}

Result<CapacityReport> performElsewhere(CapacityRequest request,
                                        std::span<const std::shared_ptr<const Model>> models,
                                        CapacityReport report, const JobControl& control,
                                        const CapacityListener& onUpdate) {
    RequestPacker packer;
    TRY(packModels(packer, request, models, !request.source.empty()));
    TRY(packer.addFrames(request.source, request.recipe, control));
    const Reader read = readingInto(report);
    const Status asked = askHostOf(request, packer, control, read, [&](const Json& json) -> Status {
        TRY(read(json));
        if (onUpdate)
            onUpdate(report);
        return {};
    });
    return keepingFinishedWork(asked, !report.result.options.empty(), report);
}

} // namespace arenascope
