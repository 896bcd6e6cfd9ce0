#pragma once

#include "engine/core/random.h"
#include "engine/formats/onnx/writer.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"

namespace arenascope::test {

/// Its time goes to reading 24 MiB of weights, so int8 is far faster on any processor. The layers
/// are named Gemm_1 and Gemm_3.
inline std::filesystem::path writeWideClassifier(const TemporaryFolder& folder,
                                                 const DeclaredDim& batch = "N") {
    ModelWriter m;
    const std::string pixels = m.node("Flatten", {m.input("image", {batch, 3, 32, 32})});
    const std::string hidden = m.node("Gemm", {pixels, m.weight({3072, 2048}), m.weight({2048})});
    const std::string scores = m.node("Gemm", {m.node("Relu", {hidden}), m.weight({2048, 10})});
    return folder.write("wide.onnx", onnx::writeModel(*m.finish({scores})).value());
}

/// Noise, in ten class folders unless they are to have no labels.
inline std::filesystem::path writeNoisePhotos(const TemporaryFolder& folder, int count,
                                              bool labelled = true) {
    Random random(1);
    for (int photo = 0; photo < count; ++photo) {
        std::string bytes = "P6\n32 32\n255\n";
        for (int at = 0; at < 32 * 32 * 3; ++at)
            bytes += static_cast<char>(random.integer(0, 255));
        folder.write(
            "photos/" + (labelled ? toText(photo % 10) + '/' : "") + toText(photo) + ".ppm", bytes);
    }
    return folder.path() / "photos";
}

} // namespace arenascope::test
