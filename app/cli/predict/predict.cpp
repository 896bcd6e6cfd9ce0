#include "app/cli/common_flags.h"
#include "app/cli/interrupt.h"
#include "app/cli/predict/row_file.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/values/values.h"

namespace arenascope::cli {
namespace {

constexpr Index kMostTopClasses = 100'000;

class PredictCommand final : public Command {
public:
    std::string name() const override { return "predict"; }
    std::string summary() const override {
        return "Run a model on an image, a folder, a video or a camera";
    }

    std::vector<Flag> flags() override {
        return common_.around({
            {"SOURCE", "", "An image, a folder with its subfolders, a video, or camera:0",
             into(source_), Flag::Count::Required},
            {"--output", "FILE.jsonl|csv", "Write a row for each image here, and print a summary",
             into(output_, RowFile::parsePath)},
            {"--overwrite", "", "Replace the output if it exists", turnOn(overwrite_)},
            {"--recipe", "NAME", "How to prepare an image: " + toText(recipeNames()),
             into(options_.recipe)},
            {"--labels", "FILE", "The classes' names, one on each line", into(options_.labelsFile)},
            {"--top", "N", "How many classes to list for each image",
             into(options_.topClasses,
                  [](auto& text) { return parseCountUpTo(text, kMostTopClasses); })},
            {"--limit", "N", "Stop after this many images or frames", into(limit_, parseCount)},
        });
    }

    Result<ExitStatus> run() override {
        if (!output_.empty() && !overwrite_)
            TRY(RowFile::checkAbsent(output_));
        const auto frames = TRY(openFrameSource(source_));
        Predictor predictor = TRY(Predictor::create(TRY(common_.load()), options_));
        printNotices(predictor.notices());
        if (!output_.empty())
            file_.emplace(output_, overwrite_, predictor);

        const InterruptWatch interrupt;
        const Status ended = predictAll(*frames, predictor, interrupt.token());
        const bool interrupted = interrupt.token().stop_requested();
        if (interrupted)
            printMessage("Interrupted after " + countText(images_) + " images.");
        else
            TRY(ended);
        printSummary(predictor, interrupted);
        return errors_ == 0 ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    Status predictAll(FrameSource& source, Predictor& predictor, const std::stop_token& stop) {
        const bool moving =
            source.kind() == SourceKind::Video || source.kind() == SourceKind::Camera;
        std::optional<Index> total = source.frameCount();
        if (total)
            total = std::min(*total, limit_);

        while (images_ < limit_ && !stop.stop_requested()) {
            showProgress(images_, total, moving ? "frames" : "images");
            const std::vector<Frame> frames = TRY(
                source.nextBatch(std::min(predictor.program().maxBatch, limit_ - images_), stop));
            if (frames.empty())
                break;
            PredictedBatch batch = TRY(predictor.predict(frames, {.stop = stop}));
            std::vector<Row> rows;
            rows.reserve(frames.size());
            for (std::size_t i = 0; i < frames.size(); ++i)
                rows.push_back({frames[i].source,
                                moving ? std::optional(frames[i].index) : std::nullopt,
                                std::move(batch.predictions[i])});
            TRY(deliver(rows));
        }
        return {};
    }

    Status deliver(std::span<const Row> rows) {
        if (file_)
            TRY(file_->append(rows));
        for (const Row& row : rows) {
            ++images_;
            if (!file_ && common_.json)
                rowsJson_.push_back(rowJson(row));
            else if (!file_)
                printResult(rowText(row));
            if (!row.prediction) {
                ++errors_;
                printError(inFile(row.source, row.prediction).error());
            }
        }
        return flushResults();
    }

    void printSummary(const Predictor& predictor, bool interrupted) const {
        const Model& model = *predictor.program().model;
        if (common_.json) {
            Json report = startReport(&model);
            report["fallbacks"] = fallbacksJson(predictor.program().fallbacks);
            report["recipe"] = predictor.recipe().name;
            report["interrupted"] = interrupted;
            report["images"] = images_;
            report["errors"] = errors_;
            report["output"] = file_ ? Json(output_.native()) : Json();
            report["rows"] = file_ ? Json() : rowsJson_;
            printJson(report);
        } else if (file_) {
            Table facts = Table::ofFacts();
            facts.add({"Model", modelTitle(model)});
            facts.add({"Recipe", predictor.recipe().name});
            facts.add({"Images", countText(images_)});
            facts.add({"Errors", countText(errors_)});
            facts.add({"Output", output_});
            printResult(facts.text());
        }
    }

    CommonFlags common_;
    std::string source_;
    std::filesystem::path output_;
    bool overwrite_ = false;
    PredictorOptions options_;
    Index limit_ = INT64_MAX;

    std::optional<RowFile> file_;
    Json rowsJson_ = Json::array(); ///< With --json and no file to write.
    Index images_ = 0;
    Index errors_ = 0;
};

} // namespace

std::unique_ptr<Command> makePredictCommand() {
    return std::make_unique<PredictCommand>();
}

} // namespace arenascope::cli
