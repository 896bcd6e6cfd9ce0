#include "app/cli/interrupt.h"
#include "app/cli/predict/image_outputs.h"
#include "app/cli/predict/remaining_frames.h"
#include "app/cli/predict/row_file.h"
#include "app/cli/predict/shard.h"
#include "app/cli/predict/summary.h"
#include "app/cli/printing.h"
#include "engine/jobs/scoring/load_predictor.h"
#include "engine/load/output_guard.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/pipeline.h"
#include "engine/vision/provenance.h"
#include "engine/vision/sources/streams.h"

namespace arenascope::cli {
namespace {

constexpr Index kFolderBatch = 8;

class PredictCommand {
public:
    PredictCommand(const PredictRequest& request, Output output)
        : request_(request), printsJson_(output == Output::Json) {
        images_.folder = request.imageFolder;
    }

    Result<ExitStatus> run() {
        using enum RowFile::IfPresent;
        if (!request_.output.empty())
            file_ = TRY(RowFile::open(request_.output, request_.resume      ? Resume
                                                       : request_.overwrite ? Overwrite
                                                                            : Refuse));
        const auto frames = TRY(openSource());
        const JobControl control = printingNotices();
        const auto model = TRY(modelFor(request_.model, control));
        Predictor predictor =
            TRY(loadPredictor(model, request_.model.compile, request_.recipe, control,
                              frames->kind() == SourceKind::Folder ? kFolderBatch : 1));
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
            TRY(summary_.recount(*file_, predictor, request_.source));
        printSummary(predictor);
        return summary_.errors == 0 ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    /// Without the images of other shards, and the images and frames that are done.
    Result<std::unique_ptr<FrameSource>> openSource() {
        // Only these can be one of a folder's images, so others spare each image a system call.
        std::error_code ignored;
        const bool mayReplaceImage = exists(images_.folder, ignored) ||
                                     std::filesystem::is_symlink(request_.output, ignored);
        SourceOptions options{.mirror = request_.mirror};
        if (const std::optional<Shape>& size = request_.cameraSize)
            options.size = {static_cast<int>((*size)[0]), static_cast<int>((*size)[1])};
        options.wanted = [&](const std::string& path) {
            if (mayReplaceImage)
                images_.inputs.add(path);
            return (!request_.shard || isInShard(*request_.shard, path, request_.source)) &&
                   !(file_ && file_->earlier().claimImage(path));
        };
        auto frames = TRY(openFrameSource(request_.source, options));
        if (file_ && file_->earlier().takeBackClaims())
            frames = TRY(openFrameSource(request_.source, options));
        if (request_.shard && isMoving(frames->kind()))
            return invalid("--shard is for a folder");
        if (request_.resume && isLive(frames->kind()))
            return invalid("a camera or a stream cannot be resumed");
        byPixels_ = file_ && frames->kind() == SourceKind::Video && isAddress(request_.source);
        return request_.resume ? resumed(std::move(frames)) : std::move(frames);
    }

    Result<std::unique_ptr<FrameSource>> resumed(std::unique_ptr<FrameSource> frames) {
        const WrittenRows& earlier = file_->earlier();
        const bool video = frames->kind() == SourceKind::Video;
        if (earlier.rows() > 0 &&
            (video ? !earlier.hasVideo(request_.source) : earlier.areOfOtherImages()))
            return inFile<std::unique_ptr<FrameSource>>(
                request_.output, invalid("none of the file's rows is from {}; give the source and "
                                         "the shard as they were first typed",
                                         request_.source));
        if (!video || earlier.rows() == 0)
            return frames;
        return std::make_unique<RemainingFrames>(
            std::move(frames), earlier, std::bind_front(&PredictCommand::sourceIdOf, this));
    }

    std::string sourceIdOf(const Frame& frame) const {
        return byPixels_ ? sourceIdOfPixels(frame) : sourceIdOfPath(frame.source);
    }

    Status prepareRowFile(const Predictor& predictor) {
        TRY(checkOutput(request_.output, *predictor.program().model));
        TRY(images_.inputs.checkSpares(request_.output));
        TRY(file_->adopt(predictor));
        if (const Index old = file_->earlier().oldRows(); old > 0)
            printNotices(std::array{Message(
                "{} of the rows in {} do not say which model and recipe made them, and are kept",
                old, request_.output)});
        return {};
    }

    Status prepareOutputs(const FrameSource& source, const Predictor& predictor) {
        images_.inputs.add(request_.source);
        images_.inputs.add(request_.recipe.name);
        for (const std::filesystem::path& file : filesOf(predictor))
            images_.inputs.add(file);
        if (file_)
            TRY(prepareRowFile(predictor));
        images_.source = request_.source;
        images_.overwrite = request_.overwrite || request_.resume;
        if (!images_.folder.empty()) {
            TRY(images_.check(predictor.recipe()));
            TRY(checkWritableFolder(images_.folder));
        }
        if (source.kind() == SourceKind::Folder &&
            predictor.recipe().decoding.kind == ResultKind::Classes)
            summary_.accuracy.emplace(predictor.labels(), request_.source);
        return {};
    }

    Status predictAll(FrameSource& source, Predictor& predictor, const std::stop_token& stop) {
        const Program& program = predictor.program();
        const auto pipeline = TRY(
            Pipeline::start(source, predictor,
                            {.batch = program.maxBatch,
                             .loaders = program.threads,
                             .keepImages = byPixels_ || images_.needFrames(predictor.recipe())}));
        const Index limit = request_.limit.value_or(INT64_MAX);
        std::optional<Index> total = source.frameCount();
        if (total)
            total = std::min(*total, limit);

        // Or `--resume --limit 10` would never get past ten images that cannot be read.
        const Index retries = file_ ? file_->earlier().errors() : 0;
        const auto left = [&] {
            return limit - (summary_.images - std::min(summary_.errors, retries));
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
                                 request_.output, file_->draftPath().native())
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
        if (request_.timings)
            batchesJson_.push_back({{"images", batch.images},
                                    {"crops", batch.crops},
                                    {"stages", stagesJson(batch.seconds)}});
        for (const Row& row : rows) {
            if (!file_ && printsJson_)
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
        if (printsJson_) {
            Json report = summary_.json(predictor);
            report["output"] = file_ ? Json(request_.output) : Json();
            report["rows"] = file_ ? Json() : rowsJson_;
            if (request_.timings)
                report["batches"] = batchesJson_;
            printJson(report);
        } else if (file_) {
            printResult(summary_.text(predictor, request_.output));
        }
    }

    const PredictRequest& request_;
    bool printsJson_;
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

Result<ExitStatus> execute(const PredictRequest& request, Output output) {
    return PredictCommand(request, output).run();
}

} // namespace arenascope::cli
