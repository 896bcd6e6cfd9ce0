#include "engine/load/open_model.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/core/resource_scope.h"
#include "engine/formats/samples/samples.h"
#include "engine/load/foreign_files.h"
#include "engine/load/format_table.h"

namespace arenascope {
namespace {

Result<std::shared_ptr<const FormatDescriptor>> recognizeFormat(std::string_view head) {
    const auto formats = formatTable().all();
    for (const auto& format : formats)
        if (!format->hasWeakSignature && format->hasSignature(head))
            return format;
    TRY(refuseForeignFile(head));
    std::vector<std::string> titles;
    for (const auto& format : formats) {
        if (format->hasSignature(head))
            return format;
        titles.push_back(format->title);
    }
    return invalid("this is not a model in any of these formats: {}", titles);
}

Status checkOptions(const OpenOptions& options, const FormatDescriptor& format) {
    const auto titlesWith = [](bool FormatDescriptor::* trait) {
        std::vector<std::string> titles;
        for (const auto& other : formatTable().all())
            if (*other.*trait)
                titles.push_back(other->title);
        return titles;
    };
    if (options.choosesWeights() && !format.hasWeightsApart)
        return invalid("--epoch and --params are only for {} models",
                       titlesWith(&FormatDescriptor::hasWeightsApart));
    if (!options.signature.empty() && !format.hasEntryPoints)
        return invalid("--signature is only for {} models",
                       titlesWith(&FormatDescriptor::hasEntryPoints));
    return {};
}

Result<Model> readAnyFormat(const std::string& source, const OpenOptions& options) {
    if (source.starts_with(kSamplePrefix)) {
        TRY(checkOptions(options, {}));
        return openSample(source);
    }
    const auto file = TRY(SourceFile::open(source));
    const std::string head = TRY(file->head(kSignatureBytes));
    const auto format = TRY(recognizeFormat(head));
    TRY(checkOptions(options, *format));
    return format->read({file, head, options, cpu::evaluateOnCpu, refuseForeignFile});
}

} // namespace

Result<std::shared_ptr<const Model>> openModel(const std::string& source,
                                               const OpenOptions& options) {
    const ResourceScope scope(source, Message("model"));
    Model model = TRY(inFile(source, readAnyFormat(source, options)));
    model.source = source;
    return std::make_shared<const Model>(std::move(model));
}

} // namespace arenascope
