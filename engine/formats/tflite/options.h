#pragma once

#include "engine/formats/tflite/flat_file.h"
#include "engine/graph/written_graph.h"

namespace arenascope::tflite {

/// A built-in operator's options, or the numbers among a custom one's. A number that the file
/// leaves at its default is left out.
Result<Attributes> readOptions(FlatFile& file, const schema::Operator& op, std::string_view name);

} // namespace arenascope::tflite
