#include "engine/jobs/trial_process.h"

#include "engine/core/child_process.h"
#include "engine/core/system.h"
#include "engine/requests/arguments.h"
#include "engine/results/results_file.h"

namespace arenascope {
namespace {

/// The last line of a program's two streams: its result, or its error.
Result<std::string> lastLineOf(Words words, const std::stop_token& stop) {
    constexpr int kPatienceMs = 10'000;
    const auto child = TRY(ChildProcess::start(std::move(words), ChildProcess::Kind::Helper));
    std::string text;
    for (const std::stop_callback cancel(stop, [&] { child->kill(); });
         readSome(child->output(), text);) {
    }
    const ChildProcess::Ending ending = child->wait(kPatienceMs);
    if (ending.signal != 0)
        return systemFailure("it was ended by signal {}, as when memory runs out", ending.signal);
    text.erase(text.find_last_not_of('\n') + 1);
    text.erase(0, text.rfind('\n') + 1);
    if (ending.status != 0 && !text.starts_with('{'))
        return systemFailure("{}", text);
    return text;
}

} // namespace

TrialRunner trialsOf(const ModelRequest& model, const InputFiles& inputs) {
    return [model, inputs](const CompileOptions& options, Index batch, double seconds,
                           const std::stop_token& stop) -> Result<Trial> {
        TrialRequest request{model, inputs, batch, seconds};
        request.model.compile = options;
        Words words = argumentsOf(std::move(request));
        words.insert(words.begin(), installPrefix() / "bin/arenascope-cli");
        return parseTrial(TRY(lastLineOf(std::move(words), stop)));
    };
}

} // namespace arenascope
