#pragma once

#include "engine/measure/sweep_json.h"

namespace arenascope::cli {

/// What every command's object starts with: the schema's version, and the model if there is one.
Json startReport(const Model* model = nullptr);

void printJson(const Json& report);

} // namespace arenascope::cli
