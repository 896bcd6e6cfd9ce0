#pragma once

namespace arenascope::cli {

void printVersion(bool asJson);

} // namespace arenascope::cli
