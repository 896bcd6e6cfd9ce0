#include "engine/runtime/open_model.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/core/resource_scope.h"
#include "engine/formats/mxnet/pair.h"
#include "engine/formats/mxnet/reader.h"
#include "engine/formats/mxnet/symbol_file.h"
#include "engine/formats/onnx/reader.h"
#include "engine/formats/safetensors/network.h"
#include "engine/formats/samples/samples.h"
#include "engine/runtime/foreign_files.h"

namespace arenascope {
namespace {

namespace fs = std::filesystem;

/// Protobuf's first byte is a field's tag, and each writer starts with one of the first fields.
bool mayBeOnnx(std::string_view head) {
    return head.find_first_of("\x08\x12\x3A\x42") == 0;
}

struct Params {
    std::shared_ptr<const SourceFile> file;
    mxnet::Arrays arrays;
};

Result<Params> readParams(const fs::path& path) {
    const auto file = TRY(SourceFile::open(path));
    const std::string head = TRY(file->head(kSignatureBytes));
    if (!mxnet::isArrayFile(head))
        TRY(inFile(path.native(), refuseForeignFile(head)));
    mxnet::Arrays arrays = TRY(inFile(path.native(), mxnet::readArrays(file)));
    return Params{file, std::move(arrays)};
}

Result<Model> readSymbol(const fs::path& path, const Result<Params>& params) {
    const auto file = TRY(SourceFile::open(path));
    TRY(inFile(path.native(), refuseForeignFile(TRY(file->head(kSignatureBytes)))));
    const Result<mxnet::Arrays> arrays = params.map([](const Params& read) { return read.arrays; });
    Model model = TRY(inFile(path.native(), mxnet::readModel(*file, arrays, cpu::evaluateOnCpu)));
    if (params)
        model.weightFiles.push_back(params->file);
    return model;
}

/// Weights that the user chose must be readable. Without those that we looked for, it still opens.
Result<Model> readPair(const fs::path& symbol, const OpenOptions& options) {
    if (options.epoch && !options.params.empty())
        return invalid("--epoch and --params both choose the weights; give only one");
    if (!options.params.empty())
        return readSymbol(symbol, TRY(readParams(options.params)));
    const Result<mxnet::FoundParams> found = mxnet::findParams(symbol, options.epoch);
    if (options.epoch)
        return readSymbol(symbol, TRY(readParams(TRY(found).path)));
    if (!found)
        return readSymbol(symbol, Failure(found.error()));
    Model model = TRY(readSymbol(symbol, readParams(found->path)));
    model.notices.insert(model.notices.begin(), found->notice);
    return model;
}

Result<Model> readAnyFormat(const std::string& source, const OpenOptions& options) {
    const bool choosesWeights = options.epoch || !options.params.empty();
    const Failure notMxnet = invalid("--epoch and --params are only for MXNet models");
    if (source.starts_with(kSamplePrefix))
        return choosesWeights ? notMxnet : openSample(source);
    const auto file = TRY(SourceFile::open(source));
    const std::string head = TRY(file->head(kSignatureBytes));
    if (mxnet::isJsonObject(head))
        return readPair(source, options);
    if (mxnet::isArrayFile(head))
        return readPair(TRY(mxnet::findSymbol(source)),
                        choosesWeights ? options : OpenOptions{.params = source});
    if (safetensors::hasSignature(head) && !choosesWeights) {
        if (std::optional<Model> model = TRY(safetensors::readModel(file)))
            return std::move(*model);
    }
    TRY(refuseForeignFile(head));
    if (!mayBeOnnx(head))
        return invalid("this is not an ONNX model, nor an MXNet one");
    return choosesWeights ? notMxnet : onnx::readModel(file);
}

} // namespace

Result<std::shared_ptr<const Model>> openModel(const std::string& source,
                                               const OpenOptions& options) {
    const ResourceScope scope(source, Message("model"));
    Model model = TRY(inFile(source, readAnyFormat(source, options)));
    model.source = source;
    return std::make_shared<const Model>(std::move(model));
}

std::vector<std::string> availableSamples() {
    return sampleNames();
}

} // namespace arenascope
