#include "app/cli/command_line.h"

#include "app/cli/common_flags.h"
#include "app/cli/terminal.h"
#include "app/cli/version.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace arenascope::cli {
namespace {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto make :
         {makeInspectCommand, makeRunCommand, makePlanCommand, makeSweepCommand, makeCompareCommand,
          makeProfileCommand, makeReplayCommand, makeVerifyCommand, makeDiffCommand,
          makeExportCommand, makePeakCommand, makeTrialCommand})
        commands.push_back(make());
#ifdef ARENASCOPE_VISION
    commands.push_back(makePredictCommand());
#endif
#ifdef ARENASCOPE_HUB
    commands.push_back(makeFetchCommand());
#endif
    return commands;
}

void declareFlag(CLI::App& parser, const Flag& flag) {
    const auto readAll = [flag](const CLI::results_t& values) {
        for (const std::string& value : values)
            if (const Status read = flag.read(value); !read)
                throw CLI::ValidationError(flag.name, read.error().text());
        return true;
    };
    const bool positional = !flag.name.starts_with('-');
    if (!positional && flag.value.empty()) {
        parser.add_flag_callback(flag.name, [readAll] { readAll({""}); }, flag.help);
        return;
    }
    CLI::Option* option = parser.add_option(flag.name, readAll, flag.help);
    option->type_name(flag.value)->required(flag.count == Flag::Count::Required);
    if (flag.count == Flag::Count::Repeatable)
        option->take_all()->allow_extra_args(positional);
}

ExitStatus reportWrongUsage(const CLI::App& parser, std::string_view fault) {
    const auto chosen = parser.get_subcommands();
    printError({.message = Message("{}", fault)});
    printMessage("See 'arenascope-cli " + (chosen.empty() ? "" : chosen[0]->get_name() + " ") +
                 "--help'.");
    return ExitStatus::WrongUsage;
}

Result<ExitStatus> dispatch(int argc, const char* const* argv) {
    CLI::App parser("Inspects, plans, runs and measures neural networks.", "arenascope-cli");
    parser.footer("MODEL is " + modelHelp() +
                  ", such as sample:resnet18.\n"
                  "Exit status: 0 done, 1 bad input or a failed run, 2 wrong usage, 3 a check "
                  "failed.");
    parser.require_subcommand(0, 1);
    bool version = false;
    bool json = false;
    declareFlag(parser, {"--version", "", "Print the version and the back ends", turnOn(version)});
    declareFlag(parser, {"--json", "", "Print the version as JSON", turnOn(json)});

    const auto commands = allCommands();
    std::vector<std::string> names;
    for (const auto& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command->name(), command->summary());
        for (const Flag& flag : command->flags())
            declareFlag(*subparser, flag);
        names.push_back(command->name());
    }

    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success&) {
        printResult(parser.help());
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        const bool unknown = argc > 1 && argv[1][0] != '-' && parser.get_subcommands().empty();
        return reportWrongUsage(
            parser, unknown
                        ? Message("'{}' is not a command; choose from {}", argv[1], names).text()
                        : error.what());
    }

    if (version) {
        printVersion(json);
        return ExitStatus::Done;
    }
    for (const auto& command : commands) {
        if (!parser.got_subcommand(command->name()))
            continue;
        if (json)
            return reportWrongUsage(parser, "--json goes after the command's name");
        if (const Status usage = command->checkUsage(); !usage)
            return reportWrongUsage(parser, usage.error().text());
        return command->run();
    }
    return reportWrongUsage(parser, Message("name a command: {}", names).text());
}

Result<ExitStatus> dispatchAndFlush(int argc, const char* const* argv) {
    try {
        const ExitStatus status = TRY(dispatch(argc, argv));
        TRY(flushResults());
        return status;
    } catch (const std::bad_alloc&) {
        return overLimit("out of memory");
    } catch (const std::exception& error) {
        return systemFailure("{}", error.what());
    }
}

} // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) noexcept {
    const Result<ExitStatus> status = dispatchAndFlush(argc, argv);
    if (!status)
        printError(status.error());
    return status.value_or(ExitStatus::Failed);
}

} // namespace arenascope::cli
