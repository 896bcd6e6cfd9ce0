#pragma once

#include "engine/hub/settings.h"

namespace arenascope::hub {

/// Takes a piece of the body, and where in the file it belongs. False ends the transfer early,
/// which is no error.
using BodySink = std::function<bool(std::uint64_t offset, std::string_view bytes)>;

struct Reply {
    std::string nextPage; ///< From the Link header; empty on the last page.
};

/// One GET, with its redirects. It asks for the bytes from `offset` on, but a server may start
/// at 0 all the same, and one whose file is shorter sends none. Only an error of the kind `System`
/// is worth another try.
Result<Reply> httpGet(const std::string& url, std::uint64_t offset, const BodySink& sink,
                      const Context& context);

struct Page {
    std::string body;
    std::string nextPage;
};

/// The first `most` bytes, in one try.
Result<Page> httpGetStart(const std::string& url, std::size_t most, const Context& context);

/// Percent-encodes all but the slashes.
std::string urlPath(std::string_view path);

} // namespace arenascope::hub
