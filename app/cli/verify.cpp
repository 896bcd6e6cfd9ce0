#include "engine/measure/verify.h"

#include "app/cli/common_flags.h"
#include "app/cli/input_files.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/user_text/values.h"
#include "engine/compile/backend_list.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace arenascope::cli {
namespace {

Result<double> parseTolerance(const std::string& text) {
    double tolerance = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, tolerance).ptr != end || !std::isfinite(tolerance) ||
        tolerance < 0)
        return invalid("'{}' is not a relative error, such as 1e-4", text);
    return tolerance;
}

std::string errorText(double error) {
    return std::isfinite(error) ? fmt::format("{:.3g}", error) : "shapes or NaNs differ";
}

Json differenceJson(const std::optional<FirstDifference>& first) {
    if (!first)
        return {};
    return {{"node", first->node},
            {"op", first->op},
            {"tensor", first->tensor},
            {"error", first->error}};
}

std::string contenderText(const Contender& side) {
    return modelTitle(*side.model) + " on " +
           backendText(side.options.backend, precisionOf(side.options));
}

std::string verdictText(const Verification& result) {
    if (!result.differ() && !result.agree())
        return "not checked";
    if (result.agree() && result.layers)
        return fmt::format("agree layer by layer (the largest error is {}, and the tolerance {}); "
                           "rounding to integers explains the rest",
                           errorText(result.layers->maxError), result.layers->tolerance);
    return fmt::format("{} (the tolerance is {})", result.agree() ? "agree" : "DIFFER",
                       result.tolerance);
}

Json layersJson(const std::optional<LayerCheck>& layers) {
    if (!layers)
        return {};
    return {{"max_error", layers->maxError}, {"tolerance", layers->tolerance}};
}

std::string verificationText(const Contender& first, const Contender& second,
                             const Verification& result) {
    Table facts = Table::ofFacts();
    facts.add({"Reference", contenderText(first)});
    facts.add({"Compared", contenderText(second)});
    facts.add({"Outputs", verdictText(result)});
    for (const Message& reason : result.unchecked)
        facts.add({"Reason", reason.text()});
    if (const auto& difference = result.firstDifference)
        facts.add({"First difference",
                   fmt::format("node {} ({}), in {}: {}", difference->node, difference->op,
                               difference->tensor, errorText(difference->error))});
    if (result.outputs.empty())
        return facts.text();
    Table table({{"Output"}, figures("Relative error")});
    for (const TensorError& output : result.outputs)
        table.add({output.tensor, errorText(output.error)});
    return facts.text() + '\n' + table.text();
}

class VerifyCommand final : public Command {
public:
    std::string name() const override { return "verify"; }
    std::string summary() const override {
        return "Compare two back ends or two models, and find the first node that differs";
    }

    std::vector<Flag> flags() override {
        return common_.around({
            {"OTHER", "", "A second model to compare MODEL with", into(other_)},
            {"--backend", "A,B",
             fmt::format("The default is {0},{1}; with OTHER it is {1}, and one name serves both",
                         kReferenceBackend, kDefaultBackend),
             into(backends_, parseBackends)},
            inputs_.flag(),
            {"--tolerance", "ERROR",
             "The largest relative error; the default follows the precision",
             into(options_.tolerance, parseTolerance)},
        });
    }

    Status checkUsage() const override {
        if (other_.empty() && backends_.size() == 1)
            return invalid(
                "name two back ends, as in --backend cpu,onnxruntime, or a second model");
        return {};
    }

    Result<ExitStatus> run() override {
        if (backends_.empty())
            backends_ = {std::string(other_.empty() ? kReferenceBackend : kDefaultBackend),
                         std::string(kDefaultBackend)};
        Contender first{TRY(common_.open()), common_.compile};
        Contender second = first;
        if (!other_.empty()) {
            CommonFlags other = common_;
            other.model = other_;
            second.model = TRY(other.open());
        }
        first.options.backend = backends_.front();
        second.options.backend = backends_.back();

        std::vector<Fallback> fallbacks;
        options_.inputs = TRY(inputs_.read(*first.model));
        options_.onProgram = [&](const Program& program) {
            printNotices(program.notices);
            std::ranges::copy(program.fallbacks, std::back_inserter(fallbacks));
        };
        const Verification result = TRY(verify(first, second, options_));
        if (common_.json)
            printJson(report(first, second, result, fallbacks));
        else
            printResult(verificationText(first, second, result));
        return result.differ() ? ExitStatus::CheckFailed : ExitStatus::Done;
    }

private:
    /// The same name may come twice, for two models.
    static Result<std::vector<std::string>> parseBackends(const std::string& text) {
        const std::size_t comma = text.find(',');
        std::vector<std::string> names = TRY(parseNames(text.substr(0, comma)));
        if (comma != std::string::npos)
            std::ranges::move(TRY(parseNames(text.substr(comma + 1))), std::back_inserter(names));
        if (names.size() > 2)
            return invalid("two back ends are compared, not {}", names.size());
        return names;
    }

    Json report(const Contender& first, const Contender& second, const Verification& result,
                std::span<const Fallback> fallbacks) const {
        Json json = startReport(first.model.get());
        json["other"] = other_.empty() ? Json() : Json(other_);
        json["backends"] = Json::array({backends_.front(), backends_.back()});
        json["precisions"] = Json::array({precisionJson(precisionOf(first.options)),
                                          precisionJson(precisionOf(second.options))});
        json["agree"] = result.agree() || result.differ() ? Json(result.agree()) : Json();
        json["max_error"] = result.outputs.empty() ? Json() : Json(result.maxError);
        json["tolerance"] = result.tolerance;
        json["not_checked"] =
            arrayOf(result.unchecked, [](const Message& reason) { return Json(reason.text()); });
        json["layers"] = layersJson(result.layers);
        json["first_difference"] = differenceJson(result.firstDifference);
        json["outputs"] = arrayOf(result.outputs, [](const TensorError& output) {
            return Json{{"name", output.tensor}, {"error", output.error}};
        });
        json["fallbacks"] = fallbacksJson(fallbacks);
        return json;
    }

    CommonFlags common_;
    std::string other_;
    std::vector<std::string> backends_;
    InputFiles inputs_;
    VerifyOptions options_;
};

} // namespace

std::unique_ptr<Command> makeVerifyCommand() {
    return std::make_unique<VerifyCommand>();
}

} // namespace arenascope::cli
