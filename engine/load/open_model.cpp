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

Failure refuseOpenOptions() {
    std::vector<std::string> titles;
    for (const auto& format : formatTable().all())
        if (format->takesOpenOptions)
            titles.push_back(format->title);
    return invalid("--epoch and --params are only for {} models", titles);
}

Result<Model> readAnyFormat(const std::string& source, const OpenOptions& options) {
    if (source.starts_with(kSamplePrefix))
        return options.choosesWeights() ? refuseOpenOptions() : openSample(source);
    const auto file = TRY(SourceFile::open(source));
    const std::string head = TRY(file->head(kSignatureBytes));
    const auto format = TRY(recognizeFormat(head));
    if (options.choosesWeights() && !format->takesOpenOptions)
        return refuseOpenOptions();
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
