#include "engine/jobs/remote/serve.h"

#include "app/cli/invocation.h"

namespace arenascope::cli {

Result<ExitStatus> execute(const ServeRequest& /*request*/, Output /*output*/) {
    const bool served = serve([](const Words& arguments) -> Result<Request> {
        const auto invocation = parseArguments(arguments);
        if (!invocation || !invocation->request)
            return invalid("{}", invocation ? "" : invocation.error().fault);
        prepareProcessFor(*invocation->request);
        return *invocation->request;
    });
    return served ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace arenascope::cli
