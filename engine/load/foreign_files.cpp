#include "engine/load/foreign_files.h"

#include "engine/core/lower_case.h"
#include "engine/formats/safetensors/format.h"
#include "engine/formats/safetensors/header.h"

#include <algorithm>

namespace arenascope {
namespace {

bool isWebPage(std::string_view head) {
    const std::string lower = lowerCase(head);
    const std::size_t start = lower.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return start != std::string::npos && lower[start] == '<' &&
           (lower.find("html") != std::string::npos || lower.find("<?xml") == start);
}

} // namespace

Status refuseForeignFile(std::string_view head) {
    const auto has = [&](std::size_t offset, std::string_view signature) {
        return offset <= head.size() && head.substr(offset).starts_with(signature);
    };
    const bool isZip = has(0, "PK\3\4");
    const bool isPickle =
        has(0, "\x80\2") || has(0, "\x80\3") || has(0, "\x80\4") || has(0, "\x80\5");

    if (head.empty())
        return invalid("the file is empty");
    if (has(0, "version https://git-lfs"))
        return invalid("this is a Git LFS pointer, not the model itself; run `git lfs pull`, or "
                       "download the file that it points to");
    if (safetensors::hasSignature(head)) // It starts with a length, which may look like anything.
        return safetensors::refuseBareWeights();
    if (isWebPage(head))
        return invalid(
            "this is an HTML or XML page, not a model; download the raw file rather than "
            "the page that shows it");
    if (isPickle || (isZip && head.find("/data") != std::string_view::npos))
        return unsupported("this is a PyTorch file; export the model with torch.onnx.export");
    if (has(0, "GGUF"))
        return unsupported("this is a GGUF model; export the original model to ONNX");
    if (has(0, "\x89HDF"))
        return unsupported(
            "this is an HDF5 file, as Keras writes; convert it to ONNX with tf2onnx");
    if (has(4, "ORTM"))
        return unsupported(
            "this is in ONNX Runtime's own format; open the .onnx file it came from");
    if (isZip || has(0, "\x1F\x8B") || has(257, "ustar"))
        return invalid("this is an archive; unpack it and open the model inside");
    if (has(0, "\x89PNG") || has(0, "\xFF\xD8\xFF"))
        return invalid("this is an image, not a model");
    if (has(0, "\x93NUMPY"))
        return invalid("this is a NumPy array, not a model");
    return {};
}

} // namespace arenascope
