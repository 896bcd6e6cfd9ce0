#pragma once

#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

// Only the namespace `python` is exported, so the extension can call nothing else of the engine.
namespace arenascope::python {

/// What every function here throws, std::bad_alloc aside.
class [[gnu::visibility("default")]] Fault : public std::runtime_error {
public:
    Fault(const char* exception, const std::string& text);
    ~Fault() override;

    const char* exception; ///< The name of a class in arenascope.errors.
};

/// A request's fields by name, each with a value as it would be typed. A name may come again.
using Arguments = std::vector<std::pair<std::string, std::string>>;

/// What the caller shares with a job.
struct Call {
    std::stop_token stop;
    std::vector<std::string> notices; ///< Each once.
};

/// The version, and the fields of each command and of `compile`, as JSON.
std::string describeForms();

/// Performs a command, saves the files that it names, and gives its report as JSON.
std::string performCommand(const std::string& command, const Arguments& arguments, Call& call);

} // namespace arenascope::python
