#include "app/cli/timed_inputs.h"

#include "app/sweeps/flag_words.h"
#include "engine/load/output_guard.h"
#ifdef ARENASCOPE_VISION
#include "engine/vision/image_tensor.h"
#endif

#include <fmt/format.h>

namespace arenascope::cli {

Flag TimedInputs::imageFlag() {
    return {"--image", "FILE", "An image to run on, prepared as predict does", into(image_)};
}

Result<std::map<std::string, Tensor>>
TimedInputs::read(const std::shared_ptr<const Model>& model,
                  [[maybe_unused]] const CompileOptions& options) const {
    if (image_.empty())
        return arrays_.read(*model);
    if (!arrays_.assignments().empty())
        return invalid("--image is for a model with one input, so it cannot go with --input");
#ifdef ARENASCOPE_VISION
    return std::map<std::string, Tensor>{
        {"", TRY(imageAsInput(*TRY(compile(model, options)), image_))}};
#else
    return unsupported("this build cannot read images");
#endif
}

Status TimedInputs::checkBeforeWriting(const std::string& output, const Model& model) const {
    std::vector<std::filesystem::path> files = arrays_.paths(model);
    files.emplace_back(image_);
    return output.empty() ? Status() : checkOutput(output, model, files);
}

std::vector<std::string> TimedInputs::argumentsWith(const CommonFlags& common) const {
    Words words = weightFlags(common.weights);
    std::ranges::transform(arrays_.assignments(), std::back_inserter(words),
                           [](const std::string& text) { return "--input=" + text; });
    if (!image_.empty())
        words.push_back("--image=" + image_);
    if (!common.outputs.empty())
        words.push_back(fmt::format("--outputs={}", fmt::join(common.outputs, ",")));
    words.insert(words.end(), {"--", common.model});
    return words;
}

} // namespace arenascope::cli
