#include "engine/jobs/remote/serve.h"

#include "engine/jobs/remote/wire_reports.h"
#include "engine/jobs/sweep.h"
#include "engine/remote/caller.h"
#include "engine/results/results_file.h"

namespace arenascope {
namespace {

using remote::Caller;
using remote::Event;

template <class Kind>
Result<Json> answerTo(const Kind& request, const JobControl& control, const Caller& /*caller*/) {
    if constexpr (requires { request.host; })
        return toWire(TRY(perform(request, control)));
    else
        return unsupported("this command cannot run on another machine");
}

/// An update is a result with no point or one, and the progress. At the end each point comes once
/// more, with no progress: all their samples would be too much for one line.
Result<Json> answerTo(const SweepRequest& request, const JobControl& control,
                      const Caller& caller) {
    SweepResult update;
    const auto send = [&](const SweepProgress& progress) {
        caller.send(Event::Update, Json::array({resultsJson(update), toWire(progress)}));
    };
    const auto onPoint = [&](const SweepPoint& point, const SweepProgress& progress) {
        update.points = {point};
        send(progress);
    };
    const auto onBegin = [&](const SweepResult& begun) {
        update = begun;
        send({});
    };
    SweepResult result = TRY(perform(request, control, onPoint, onBegin)).result;
    for (SweepPoint& point : std::exchange(result.points, {})) {
        update.points = {std::move(point)};
        caller.send(Event::Update, Json::array({resultsJson(update)}));
    }
    return resultsJson(result);
}

Result<Json> answerTo(const CapacityRequest& request, const JobControl& control,
                      const Caller& caller) {
    return toWire(TRY(perform(request, control, [&](const CapacityReport& soFar) {
        caller.send(Event::Update, toWire(soFar));
    })));
}

Result<Json> answer(Caller& caller, const std::function<Result<Request>(const Words&)>& parse) {
    const Words arguments = TRY(caller.takeArguments());
    if (arguments.empty())
        return toWire(TRY(describeMachine({}, {})));
    const Request request = TRY(parse(arguments));
    const JobControl control{
        caller.watch(), [&](const Message& notice) { caller.send(Event::Notice, toWire(notice)); },
        [&](const WorkProgress& progress) { caller.send(Event::Progress, toWire(progress)); }};
    return std::visit([&](const auto& kind) { return answerTo(kind, control, caller); }, request);
}

} // namespace

bool serve(const std::function<Result<Request>(const Words&)>& parse) {
    Caller caller;
    const Result<Json> report = answer(caller, parse);
    caller.finish(report ? Event::Report : Event::Failure,
                  report ? *report : toWire(report.error()));
    return report.has_value();
}

} // namespace arenascope
