#include "app/cli/interrupt.h"
#include "app/cli/predict/image_outputs.h"
#include "app/cli/predict/recipe_flags.h"
#include "app/cli/predict/remaining_frames.h"
#include "app/cli/predict/row_file.h"
#include "app/cli/predict/shard.h"
#include "app/cli/predict/summary.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/user_text/values.h"
#include "engine/backends/tf32_override.h"
#include "engine/load/output_guard.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/pipeline.h"
#include "engine/vision/sources/streams.h"

namespace arenascope::cli {
namespace {

constexpr Index kFolderBatch = 8;

Result<FrameSize> parseFrameSize(std::string_view text) {
    const Result<Shape> size = parseShape(text);
    if (!size || size->rank() != 2 || std::ranges::min(*size) < 1 ||
        std::ranges::max(*size) > 65'535)
        return invalid("'{}' is not a width and a height, such as 640x480", text);
    return FrameSize{static_cast<int>((*size)[0]), static_cast<int>((*size)[1])};
}

class PredictCommand final : public Command {
public:
    std::string name() const override { return "predict"; }
    std::string summary() const override {
        return "Run a model on an image, a folder, a video or a camera";
    }

    std::vector<Flag> flags() override {
        std::vector<Flag> own{
            {"SOURCE", "",
             "An image, a folder with its subfolders, a video, a stream's address, camera:first or "
             "camera:N",
             into(source_), Flag::Count::Required},
            {"--output", "FILE.jsonl|csv", "Write a row for each image here, and print a summary",
             into(output_, RowFile::parsePath)},
            {"--overwrite", "", "Replace the output if it exists", turnOn(overwrite_)},
            {"--resume", "", "Go on from the rows that the output has", turnOn(resume_)},
            {"--shard", "K/N", "Take only one of N parts of a folder", into(shard_, Shard::parse)},
            {"--limit", "N", "Stop after this many images or frames", into(limit_, parseCount)},
            {"--images", "DIR", "Write each resulting image, mask or image with boxes here",
             into(images_.folder)},
            {"--timings", "", "List the time of each batch's stages in the JSON", turnOn(timings_)},
            {"--camera-size", "640x480", "The size to ask of a camera",
             into(capture_.size, parseFrameSize)},
            {"--mirror", "", "Mirror a camera's frames", turnOn(capture_.mirror)},
        };
        std::ranges::move(recipe_.flags(), std::back_inserter(own));
        return common_.around(std::move(own));
    }

    Status checkUsage() const override {
        if (resume_ && (output_.empty() || overwrite_))
            return invalid("--resume takes an --output, and cannot go with --overwrite");
        if (timings_ && !common_.json)
            return invalid("--timings takes --json");
        return {};
    }

    Result<ExitStatus> run() override {
        using enum RowFile::IfPresent;
        if (!output_.empty())
            file_ = TRY(RowFile::open(output_, resume_ ? Resume : overwrite_ ? Overwrite : Refuse));
        forbidTf32UnlessWanted(common_.compile.backendOptions); // Before the source has threads.
        const auto frames = TRY(openSource());
        Predictor predictor =
            TRY(recipe_.load(common_, frames->kind() == SourceKind::Folder ? kFolderBatch : 1));
        TRY(prepareOutputs(*frames, predictor));

        const InterruptWatch interrupt;
        LapTimer timer;
        const Status ended = predictAll(*frames, predictor, interrupt.token());
        summary_.wallSeconds = timer.lap();
        summary_.interrupted = interrupt.token().stop_requested();
        TRY(finishOutput((ended && !cutOff_) || summary_.interrupted));
        if (summary_.interrupted)
            printMessage("Interrupted after " + countText(summary_.images) + " images.");
        else
            TRY(ended);
        if (cutOff_ && !summary_.interrupted && file_ && file_->isDraft())
            return ExitStatus::Failed;
        if (file_ && file_->earlier().rows() > 0)
            TRY(summary_.recount(*file_, predictor, source_));
        printSummary(predictor);
        return summary_.errors == 0 ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    /// Without the images of other shards, and the images and frames that are done.
    Result<std::unique_ptr<FrameSource>> openSource() {
        // Only these can be one of a folder's images, so others spare each image a system call.
        std::error_code ignored;
        const bool mayReplaceImage =
            exists(images_.folder, ignored) || is_symlink(output_, ignored);
        SourceOptions options = capture_;
        options.wanted = [&](const std::string& path) {
            if (mayReplaceImage)
                images_.inputs.add(path);
            return (!shard_ || shard_->holds(path, source_)) &&
                   !(file_ && file_->earlier().claimImage(path));
        };
        auto frames = TRY(openFrameSource(source_, options));
        if (file_ && file_->earlier().takeBackClaims())
            frames = TRY(openFrameSource(source_, options));
        if (shard_ && isMoving(frames->kind()))
            return invalid("--shard is for a folder");
        if (resume_ && isLive(frames->kind()))
            return invalid("a camera or a stream cannot be resumed");
        byPixels_ = file_ && frames->kind() == SourceKind::Video && isAddress(source_);
        return resume_ ? resumed(std::move(frames)) : std::move(frames);
    }

    Result<std::unique_ptr<FrameSource>> resumed(std::unique_ptr<FrameSource> frames) {
        const WrittenRows& earlier = file_->earlier();
        const bool video = frames->kind() == SourceKind::Video;
        if (earlier.rows() > 0 && (video ? !earlier.hasVideo(source_) : earlier.areOfOtherImages()))
            return inFile<std::unique_ptr<FrameSource>>(
                output_.native(), invalid("none of the file's rows is from {}; give the source and "
                                          "the shard as they were first typed",
                                          source_));
        if (!video || earlier.rows() == 0)
            return frames;
        return std::make_unique<RemainingFrames>(
            std::move(frames), earlier, std::bind_front(&PredictCommand::sourceIdOf, this));
    }

    std::string sourceIdOf(const Frame& frame) const {
        return byPixels_ ? sourceIdOfPixels(frame) : sourceIdOfPath(frame.source);
    }

    Status prepareRowFile(const Predictor& predictor) {
        TRY(checkOutput(output_, *predictor.program().model));
        TRY(images_.inputs.checkSpares(output_));
        TRY(file_->adopt(predictor));
        if (const Index old = file_->earlier().oldRows(); old > 0)
            printNotices(std::array{Message(
                "{} of the rows in {} do not say which model and recipe made them, and are kept",
                old, output_.native())});
        return {};
    }

    Status prepareOutputs(const FrameSource& source, const Predictor& predictor) {
        images_.inputs.add(source_);
        for (const std::filesystem::path& file : recipe_.files(predictor))
            images_.inputs.add(file);
        if (file_)
            TRY(prepareRowFile(predictor));
        images_.source = source_;
        images_.overwrite = overwrite_ || resume_;
        if (!images_.folder.empty()) {
            TRY(images_.check(predictor.recipe()));
            TRY(checkWritableFolder(images_.folder));
        }
        if (source.kind() == SourceKind::Folder &&
            predictor.recipe().decoding.kind == ResultKind::Classes)
            summary_.accuracy.emplace(predictor.labels(), source_);
        return {};
    }

    Status predictAll(FrameSource& source, Predictor& predictor, const std::stop_token& stop) {
        const Program& program = predictor.program();
        const auto pipeline = TRY(
            Pipeline::start(source, predictor,
                            {.batch = program.maxBatch,
                             .loaders = program.threads,
                             .keepImages = byPixels_ || images_.needFrames(predictor.recipe())}));
        std::optional<Index> total = source.frameCount();
        if (total)
            total = std::min(*total, limit_);

        // Or `--resume --limit 10` would never get past ten images that cannot be read.
        const Index retries = file_ ? file_->earlier().errors() : 0;
        const auto left = [&] {
            return limit_ - (summary_.images - std::min(summary_.errors, retries));
        };
        while (left() > 0) {
            showProgress(summary_.images, total, isMoving(source.kind()) ? "frames" : "images");
            PredictedBatch batch = TRY(pipeline->next(left(), {.stop = stop}));
            if (batch.frames.empty())
                break;
            cutOff_ = batch.frames.back().endsSourceEarly;
            summary_.add(batch);
            if (isLive(source.kind()))
                summary_.dropped = pipeline->dropped();
            delivered_ = deliver(batch, isMoving(source.kind()), predictor.recipe().decoding.kind);
            if (!delivered_)
                return delivered_;
        }
        // A shard with no image still leaves its file.
        return delivered_ = file_ ? file_->append({}, {}) : Status();
    }

    /// The rows before Ctrl-C are the result, and those before a full disk are not. Those before a
    /// source's fault are kept, but replace none.
    Status finishOutput(bool endedAsAsked) {
        if (!file_)
            return {};
        if (delivered_ && !endedAsAsked && file_->isDraft()) {
            printMessage(Message("note: {} is unchanged; --resume goes on from the new rows in {}",
                                 output_.native(), file_->draftPath().native())
                             .text());
            return {};
        }
        Status finished = delivered_ ? file_->finish() : delivered_;
        if (!finished)
            file_->abandon();
        return finished;
    }

    Status deliver(PredictedBatch& batch, bool moving, ResultKind kind) {
        std::vector<Row> rows;
        rows.reserve(batch.frames.size());
        std::vector<std::string> sourceIds;
        sourceIds.reserve(batch.frames.size());
        for (std::size_t i = 0; i < batch.frames.size(); ++i) {
            rows.push_back({batch.frames[i].source,
                            moving ? std::optional(batch.frames[i].index) : std::nullopt,
                            std::move(batch.predictions[i])});
            sourceIds.push_back(sourceIdOf(batch.frames[i]));
            if (!images_.folder.empty())
                TRY(images_.write(rows.back(), batch.frames[i].image));
        }
        if (file_)
            TRY(file_->append(rows, sourceIds));
        if (timings_)
            batchesJson_.push_back({{"images", batch.images},
                                    {"crops", batch.crops},
                                    {"stages", stagesJson(batch.seconds)}});
        for (const Row& row : rows) {
            if (!file_ && common_.json)
                rowsJson_.push_back(rowJson(row));
            else if (!file_)
                printResult(rowText(row, kind));
            if (!row.prediction)
                printError(inFile(row.source, row.prediction).error());
            else if (const Message& why = row.prediction->contradiction; !why.empty())
                printWarning({.message = why, .file = row.source});
        }
        return flushResults();
    }

    void printSummary(const Predictor& predictor) const {
        if (common_.json) {
            Json report = summary_.json(predictor);
            report["output"] = file_ ? Json(output_.native()) : Json();
            report["rows"] = file_ ? Json() : rowsJson_;
            if (timings_)
                report["batches"] = batchesJson_;
            printJson(report);
        } else if (file_) {
            printResult(summary_.text(predictor, output_));
        }
    }

    CommonFlags common_;
    RecipeFlags recipe_;
    std::string source_;
    SourceOptions capture_;
    std::filesystem::path output_;
    bool overwrite_ = false;
    bool resume_ = false;
    bool timings_ = false;
    std::optional<Shard> shard_;
    Index limit_ = INT64_MAX;
    ImageOutputs images_;

    std::optional<RowFile> file_;
    bool byPixels_ = false; ///< Whether a frame's `source_id` is that of its pixels.
    bool cutOff_ = false;   ///< Whether a video has failed, which its last row reports.
    Status delivered_;
    Summary summary_;
    Json rowsJson_ = Json::array(); ///< With --json and no file to write.
    Json batchesJson_ = Json::array();
};

} // namespace

std::unique_ptr<Command> makePredictCommand() {
    return std::make_unique<PredictCommand>();
}

} // namespace arenascope::cli
