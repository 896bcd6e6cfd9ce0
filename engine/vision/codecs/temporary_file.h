#pragma once

#include "engine/core/error.h"

#include <cstdio>
#include <memory>
#include <system_error>

namespace arenascope {

/// A file in no folder, for libraries that want a path. It goes when its last reader closes it.
class TemporaryFile {
public:
    Status append(std::string_view bytes) {
        if (file_ && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
            std::fflush(file_.get()) == 0)
            return {};
        return systemFailure("cannot write a temporary file: {}", systemReason(errno));
    }

    /// Once something has been appended.
    std::string path() const { return "/dev/fd/" + toText(fileno(file_.get())); }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::unique_ptr<std::FILE, Close> file_{std::tmpfile()};
};

} // namespace arenascope
