#include "app/python/library/bridge.h"
#include "engine/jobs/machine.h"
#include "engine/jobs/perform_any.h"
#include "engine/jobs/usage.h"
#include "engine/requests/forms.h"
#include "engine/requests/model_fields.h"
#include "engine/requests/syntax.h"

namespace arenascope {
namespace {

/// The command line has this as a flag, and no request.
RequestForm versionForm(std::string& host) {
    return {"version",
            "Describe the build, the machine and its back ends",
            {{"--on", "HOST", "Describe that machine", valueAt(host, syntax::kHost)}}};
}

Json fieldJson(const Field& field) {
    return {{"name", field.name},
            {"help", field.help},
            {"positional", field.isPositional()},
            {"switch", field.isSwitch()},
            {"required", field.count == Field::Count::Required},
            {"repeatable", field.count == Field::Count::Repeatable}};
}

Result<Json> reportFor(const std::string& command, const python::Arguments& arguments,
                       const JobControl& control) {
    std::string host;
    if (const RequestForm form = versionForm(host); command == form.command) {
        bridge::requireUsage(bridge::readArguments(form.fields, arguments));
        return jsonOf(TRY(describeMachine(host, control)));
    }
    for (Request& request : blankRequests()) {
        if (const RequestForm form = formOf(request); command == form.command) {
            bridge::requireUsage(bridge::readArguments(form.fields, arguments));
            bridge::requireUsage(checkUsage(request));
            return performAny(request, control);
        }
    }
    return invalid("there is no {}", command);
}

} // namespace

std::string python::describeForms() {
    Json forms;
    const auto add = [&](const RequestForm& form) {
        forms[form.command] = {{"summary", form.summary},
                               {"fields", arrayOf(form.fields, fieldJson)}};
    };
    for (Request& request : blankRequests())
        if (!isInternal(request))
            add(formOf(request));
    std::string host;
    add(versionForm(host));
    ModelRequest model;
    add({"compile", "Compile a model, to run it on arrays", withModelFields(model, {})});
    return jsonText({{"version", ARENASCOPE_VERSION}, {"forms", forms}}, -1);
}

std::string python::performCommand(const std::string& command, const Arguments& arguments,
                                   Call& call) {
    return jsonText(bridge::orRaise(reportFor(command, arguments, bridge::controlOf(call))), -1);
}

} // namespace arenascope
