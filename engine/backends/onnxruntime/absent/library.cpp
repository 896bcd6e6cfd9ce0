#include "engine/backends/onnxruntime/library.h"

namespace arenascope::ort {

Result<const Library*> Library::instance() {
    return unsupported("this program was built without ONNX Runtime's header; ./dev build gets it");
}

} // namespace arenascope::ort
