#include "engine/runtime/open_model.h"

#include "engine/formats/onnx/reader.h"
#include "engine/formats/samples/samples.h"
#include "engine/runtime/foreign_files.h"

namespace arenascope {
namespace {

Result<Model> readAnyFormat(const std::string& source) {
    if (source.starts_with(kSamplePrefix))
        return openSample(source);
    const auto file = TRY(SourceFile::open(source));
    TRY(refuseForeignFile(TRY(file->head(kSignatureBytes))));
    return onnx::readModel(file);
}

} // namespace

Result<std::shared_ptr<const Model>> openModel(const std::string& source) {
    Model model = TRY(inFile(source, readAnyFormat(source)));
    model.source = source;
    return std::make_shared<const Model>(std::move(model));
}

std::vector<std::string> availableSamples() {
    return sampleNames();
}

} // namespace arenascope
