#include "app/cli/invocation.h"

#include "engine/backends/tf32_override.h"
#include "engine/jobs/usage.h"
#include "engine/requests/forms.h"
#include "engine/requests/model_fields.h"
#include "engine/requests/syntax.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <CLI/Version.hpp>

namespace arenascope::cli {
namespace {

void declareField(CLI::App& parser, const Field& field) {
    const auto readAll = [field](const CLI::results_t& values) {
        for (const std::string& value : values)
            if (const Status read = field.access.read(value); !read)
                throw CLI::ValidationError(field.name, read.error().text());
        return true;
    };
    if (field.isSwitch()) {
        parser.add_flag_callback(field.name, [readAll] { readAll({""}); }, field.help);
        return;
    }
    CLI::Option* option = parser.add_option(field.name, readAll, field.help);
    option->type_name(field.value)->required(field.count == Field::Count::Required);
    if (field.count == Field::Count::Repeatable)
        option->take_all()->allow_extra_args(field.isPositional());
}

class ArgumentParser {
public:
    ArgumentParser() {
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 205
        // The terminal wraps the help, as with older releases, so that grep finds a whole entry.
        constexpr std::size_t kUnwrapped = 1000;
        parser_.get_formatter()->right_column_width(kUnwrapped);
        parser_.get_formatter()->description_paragraph_width(kUnwrapped);
        parser_.get_formatter()->footer_paragraph_width(kUnwrapped);
#endif
        parser_.footer("MODEL is " + modelHelp() +
                       ", such as sample:resnet18.\n"
                       "Exit status: 0 done, 1 bad input or a failed run, 2 wrong usage, 3 a check "
                       "failed.");
        parser_.require_subcommand(0, 1);
        declareField(parser_,
                     {"--version", "", "Print the version and the back ends", switchAt(version_)});
        declareField(parser_, {"--json", "", "Print the version as JSON", switchAt(versionJson_)});
        declareField(parser_, {"--on", "HOST", "Print that machine's version",
                               valueAt(host_, syntax::kHost)});
        const Field copy{"--copy-cli", "", "Copy this program to HOST if that lacks it",
                         switchAt(mayCopy_)};
        declareField(parser_, copy);
        for (Request& request : requests_) {
            const RequestForm form = formOf(request);
            CLI::App& command = *parser_.add_subcommand(form.command, form.summary);
            if (!form.otherSpelling.empty())
                command.alias(form.otherSpelling);
            for (const Field& field : form.fields) {
                declareField(command, field);
                if (field.name == "--on")
                    declareField(command, copy);
            }
            declareField(command, {"--json", "", "Print one JSON object in place of the table",
                                   switchAt(json_)});
            commands_.push_back(form.command);
        }
    }

    tl::expected<Invocation, WrongUsage> parse(const Words& arguments) {
        try {
            parser_.parse(Words(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::Success&) {
            return Invocation{.help = parser_.help()};
        } catch (const CLI::ParseError& error) {
            if (chosen().empty() && !arguments.empty() && !arguments.front().starts_with('-'))
                return refuse(
                    Message("'{}' is not a command; choose from {}", arguments.front(), commands_)
                        .text());
            return refuse(error.what());
        }
        if (version_)
            return Invocation{.output = versionJson_ ? Output::Json : Output::Text,
                              .host = host_,
                              .mayCopy = mayCopy_};
        if (chosen().empty())
            return refuse(Message("name a command: {}", commands_).text());
        if (versionJson_ || !host_.empty())
            return refuse(
                Message("{} goes after the command's name", versionJson_ ? "--json" : "--on")
                    .text());
        Invocation invocation{
            .request = requests_[std::ranges::find(commands_, chosen()) - commands_.begin()],
            .output = json_ ? Output::Json : Output::Text,
            .mayCopy = mayCopy_};
        std::visit(
            [&](const auto& kind) {
                if constexpr (requires { kind.host; })
                    invocation.host = kind.host;
            },
            *invocation.request);
        if (const Status usage = checkUsage(*invocation.request); !usage)
            return refuse(usage.error().text());
#ifdef ARENASCOPE_VISION
        if (const auto* predict = std::get_if<PredictRequest>(&*invocation.request);
            predict != nullptr && predict->timings && !json_)
            return refuse("--timings takes --json");
#endif
        return invocation;
    }

private:
    std::string chosen() const {
        const auto commands = parser_.get_subcommands();
        return commands.empty() ? "" : commands.front()->get_name();
    }

    tl::unexpected<WrongUsage> refuse(std::string fault) const {
        return tl::unexpected(WrongUsage{std::move(fault), chosen()});
    }

    CLI::App parser_{"Inspects, plans, runs and measures neural networks.", "arenascope-cli"};
    std::vector<Request> requests_ = blankRequests();
    Words commands_; ///< One for each of those.
    std::string host_;
    bool version_ = false;
    bool versionJson_ = false;
    bool json_ = false;
    bool mayCopy_ = false;
};

} // namespace

tl::expected<Invocation, WrongUsage> parseArguments(const Words& arguments) {
    return ArgumentParser().parse(arguments);
}

void prepareProcessFor(const Request& request) {
    std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.model; })
                forbidTf32UnlessWanted(kind.model.compile.backendOptions);
        },
        request);
}

} // namespace arenascope::cli
