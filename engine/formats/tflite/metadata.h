#pragma once

#include "engine/formats/tflite/flat_file.h"
#include "engine/graph/model.h"

namespace arenascope::tflite {

/// Adds what the file says of itself, its input's normalising, its labels and its ports' scales to
/// `model.metadata`. No run needs those, so a fault in them is a notice.
void addMetadata(FlatFile& file, Model& model);

} // namespace arenascope::tflite
