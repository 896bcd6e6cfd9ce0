#include "engine/formats/mxnet/format.h"

#include "engine/formats/mxnet/pair.h"
#include "engine/formats/mxnet/reader.h"
#include "engine/formats/mxnet/symbol_file.h"

namespace arenascope::mxnet {
namespace {

/// Starts from either file of a pair.
class PairReader {
public:
    explicit PairReader(const ReadContext& context) : context_(context) {}

    Result<Model> read() const {
        const std::filesystem::path& path = context_.file->path();
        const OpenOptions& options = context_.options;
        if (isJsonObject(context_.head))
            return readPair(path, options);
        return readPair(TRY(findSymbol(path)),
                        options.choosesWeights() ? options : OpenOptions{.params = path});
    }

private:
    struct Params {
        std::shared_ptr<const SourceFile> file;
        Arrays arrays;
    };

    /// Weights that the user chose must be readable. Without those that we looked for, it still
    /// opens.
    Result<Model> readPair(const std::filesystem::path& symbol, const OpenOptions& options) const {
        if (options.epoch && !options.params.empty())
            return invalid("--epoch and --params both choose the weights; give only one");
        if (!options.params.empty())
            return readSymbol(symbol, TRY(readParams(options.params)));
        const Result<FoundParams> found = findParams(symbol, options.epoch);
        if (options.epoch)
            return readSymbol(symbol, TRY(readParams(TRY(found).path)));
        if (!found)
            return readSymbol(symbol, Failure(found.error()));
        Model model = TRY(readSymbol(symbol, readParams(found->path)));
        model.notices.insert(model.notices.begin(), found->notice);
        return model;
    }

    Result<Params> readParams(const std::filesystem::path& path) const {
        const auto file = TRY(SourceFile::open(path));
        const std::string head = TRY(file->head(kSignatureBytes));
        if (!isArrayFile(head))
            TRY(inFile(path.native(), context_.refuseForeignFile(head)));
        Arrays arrays = TRY(inFile(path.native(), readArrays(file)));
        return Params{file, std::move(arrays)};
    }

    Result<Model> readSymbol(const std::filesystem::path& path,
                             const Result<Params>& params) const {
        const auto file = TRY(SourceFile::open(path));
        TRY(inFile(path.native(), context_.refuseForeignFile(TRY(file->head(kSignatureBytes)))));
        const Result<Arrays> arrays = params.map([](const Params& held) { return held.arrays; });
        Model model = TRY(inFile(path.native(), readModel(*file, arrays, context_.evaluator)));
        if (params)
            model.weightFiles.push_back(params->file);
        return model;
    }

    const ReadContext& context_;
};

} // namespace

FormatDescriptor describeFormat() {
    return {
        .name = "mxnet",
        .title = "MXNet",
        .patterns = {"*-symbol.json", "*.params"},
        .hasSignature =
            [](std::string_view head) { return isJsonObject(head) || isArrayFile(head); },
        .read = [](const ReadContext& context) { return PairReader(context).read(); },
        .broadPatterns = {"*.json"},
        .hasWeightsApart = true,
        .graphFile = [](const std::string& source) { return findSymbol(source).value_or(source); },
        .statesInputSizes = false,
        .scopeSeparators = "/._"};
}

} // namespace arenascope::mxnet
