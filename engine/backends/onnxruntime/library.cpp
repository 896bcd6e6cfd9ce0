#include "engine/backends/onnxruntime/library.h"

namespace arenascope::ort {

Failure withLog(Error error, std::span<const std::string> log) {
    for (const std::string& line : log)
        error.causes.push_back({error.kind, Message("{}", line)});
    return Failure(std::move(error));
}

} // namespace arenascope::ort
