#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace arenascope::test {

/// The arguments that a real shell hands to the program of this command line.
inline std::vector<std::string> argumentsThroughShell(const std::string& line) {
    const std::string script = R"(printf '%s\0' )" + line;
    // NOLINTNEXTLINE(bugprone-command-processor): how a shell reads the line is under test.
    std::FILE* shell = popen(script.c_str(), "r");
    std::vector<std::string> words(1);
    for (int letter = 0; (letter = std::fgetc(shell)) != EOF;)
        letter == 0 ? words.push_back({}) : words.back().push_back(static_cast<char>(letter));
    pclose(shell);
    return {words.begin() + 1, words.end() - 1};
}

} // namespace arenascope::test
