#include "engine/requests/arguments.h"

#include "engine/requests/forms.h"

namespace arenascope {
namespace {

bool looksLikeFlag(const std::string& word) {
    return word.starts_with('-');
}

void appendFlag(Words& flags, const Field& field, const std::string& value) {
    if (field.isSwitch())
        flags.push_back(field.name);
    else if (looksLikeFlag(value))
        flags.push_back(field.name + '=' + value);
    else
        flags.insert(flags.end(), {field.name, value});
}

std::string shellQuoted(const std::string& word) {
    constexpr std::string_view kHarmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@%+=:,./-";
    if (!word.empty() && word.find_first_not_of(kHarmless) == std::string::npos)
        return word;
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return quoted + '\'';
}

} // namespace

Words argumentsOf(Request request) {
    Request blank = blankRequests()[request.index()];
    const std::vector<Field> defaults = formOf(blank).fields;
    const RequestForm form = formOf(request);
    Words positionals;
    Words flags;
    for (std::size_t index = 0; const Field& field : form.fields) {
        const Words values = field.access.write();
        if (values == defaults[index++].access.write())
            continue;
        for (const std::string& value : values)
            field.isPositional() ? positionals.push_back(value) : appendFlag(flags, field, value);
    }

    Words arguments{form.command};
    if (std::ranges::any_of(positionals, looksLikeFlag)) {
        flags.emplace_back("--");
        std::swap(positionals, flags);
    }
    arguments.insert(arguments.end(), positionals.begin(), positionals.end());
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return arguments;
}

std::string commandLine(const Words& arguments) {
    std::string line = "arenascope-cli";
    for (const std::string& word : arguments)
        line += ' ' + shellQuoted(word);
    return line;
}

} // namespace arenascope
