#pragma once

#include "engine/core/error.h"

#include <functional>
#include <memory>

namespace arenascope::cli {

enum class ExitStatus {
    Done = 0,
    Failed = 1, ///< Bad input, a shape that does not fit, or a failed run.
    WrongUsage = 2,
    CheckFailed = 3,
};

/// A flag, or a positional argument if its name has no dashes. Commands describe theirs this way
/// so that only one file has to compile the parser.
struct Flag {
    enum class Count { Optional, Required, Repeatable };
    /// Takes one value as it was typed. An error is wrong usage.
    using Reader = std::function<Status(const std::string&)>;

    std::string name;
    std::string value; ///< What the help calls the value. A flag with none is a switch.
    std::string help;
    Reader read;
    Count count = Count::Optional;
};

/// A Reader that keeps the text itself.
template <class T>
Flag::Reader into(T& target) {
    return [&target](const std::string& text) -> Status {
        if (text.empty())
            return invalid("the value is empty");
        target = text;
        return {};
    };
}

/// A Reader that keeps what `parse` makes of the text.
template <class T, class Parse>
Flag::Reader into(T& target, Parse parse) {
    return [&target, parse](const std::string& text) -> Status {
        target = TRY(parse(text));
        return {};
    };
}

/// A Reader for a switch.
inline Flag::Reader turnOn(bool& target) {
    return [&target](const std::string&) -> Status {
        target = true;
        return {};
    };
}

class Command {
public:
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual std::string summary() const = 0;
    /// Their readers write into this object.
    virtual std::vector<Flag> flags() = 0;
    /// Checks the flags against each other, once all have been read.
    virtual Status checkUsage() const { return {}; }
    virtual Result<ExitStatus> run() = 0;
};

std::unique_ptr<Command> makeInspectCommand();
std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makePlanCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeTrialCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeProfileCommand();
std::unique_ptr<Command> makeReplayCommand();
std::unique_ptr<Command> makeVerifyCommand();
std::unique_ptr<Command> makeDiffCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makePeakCommand();
/// Defined only in a build with ARENASCOPE_VISION.
std::unique_ptr<Command> makePredictCommand();
/// Defined only in a build with ARENASCOPE_HUB.
std::unique_ptr<Command> makeFetchCommand();

} // namespace arenascope::cli
