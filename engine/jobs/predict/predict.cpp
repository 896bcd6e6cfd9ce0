#include "engine/jobs/predict/predict.h"

#include "engine/jobs/predict/image_outputs.h"
#include "engine/jobs/predict/remaining_frames.h"
#include "engine/jobs/predict/row_file.h"
#include "engine/jobs/predict/shard.h"
#include "engine/jobs/scoring/load_predictor.h"
#include "engine/load/output_guard.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/pipeline.h"
#include "engine/vision/provenance.h"
#include "engine/vision/sources/streams.h"

namespace arenascope {
namespace {

constexpr Index kFolderBatch = 8;

Accuracy::Tally tallyOf(const std::optional<Accuracy>& accuracy) {
    return accuracy ? accuracy->tally() : Accuracy::Tally();
}

class PredictJob {
public:
    PredictJob(const PredictRequest& request, const JobControl& control,
               const PredictListener& listener)
        : request_(request), control_(control), listener_(listener) {
        images_.folder = request.imageFolder;
    }

    Result<PredictReport> run() {
        using enum RowFile::IfPresent;
        if (!request_.output.empty())
            file_ = TRY(RowFile::open(request_.output, request_.resume      ? Resume
                                                       : request_.overwrite ? Overwrite
                                                                            : Refuse));
        const auto frames = TRY(openSource());
        const auto model = TRY(modelFor(request_.model, control_));
        Predictor predictor =
            TRY(loadPredictor(model, request_.model.compile, request_.recipe, control_,
                              frames->kind() == SourceKind::Folder ? kFolderBatch : 1));
        TRY(prepareOutputs(*frames, predictor));
        beginReport(predictor);

        LapTimer timer;
        const Status ended = predictAll(*frames, predictor);
        report_.wallSeconds = timer.lap();
        report_.interrupted = control_.stop.stop_requested();
        TRY(finishOutput((ended && !cutOff_) || report_.interrupted));
        if (!report_.interrupted)
            TRY(ended);
        if (cutOff_ && !report_.interrupted && file_ && file_->isDraft())
            return invalid("the video ended early, so its rows replace none");
        report_.accuracy = report_.accuracyOfFile = tallyOf(accuracy_);
        if (file_ && file_->earlier().rows() > 0)
            TRY(recount(predictor));
        return std::move(report_);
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
        auto frames = TRY(openFrameSource(request_.source, options, control_.stop));
        if (file_ && file_->earlier().takeBackClaims())
            frames = TRY(openFrameSource(request_.source, options, control_.stop));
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
        return std::make_unique<RemainingFrames>(std::move(frames), earlier,
                                                 std::bind_front(&PredictJob::sourceIdOf, this));
    }

    std::string sourceIdOf(const Frame& frame) const {
        return byPixels_ ? sourceIdOfPixels(frame) : sourceIdOfPath(frame.source);
    }

    Status prepareRowFile(const Predictor& predictor) {
        TRY(checkOutput(request_.output, *predictor.program().model));
        TRY(images_.inputs.checkSpares(request_.output));
        TRY(file_->adopt(predictor));
        if (const Index old = file_->earlier().oldRows(); old > 0)
            control_.announce(std::array{Message(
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
            accuracy_.emplace(predictor.labels(), request_.source);
        return {};
    }

    void beginReport(const Predictor& predictor) {
        report_.model = predictor.program().model;
        if (const Program* second = predictor.secondProgram())
            report_.second = second->model;
        report_.fallbacks = predictor.program().fallbacks;
        report_.recipe = predictor.recipe().name;
        report_.listsTop5 = predictor.recipe().decoding.top >= 5;
        report_.output = request_.output;
        if (!file_ && listener_.keepsRows)
            report_.rows = Json::array();
        if (request_.timings)
            report_.batches.emplace();
        if (listener_.onBegin)
            listener_.onBegin();
    }

    Status predictAll(FrameSource& source, Predictor& predictor) {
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
            return limit - (report_.images - std::min(report_.errors, retries));
        };
        while (left() > 0) {
            if (listener_.onProgress)
                listener_.onProgress(report_.images, total, isMoving(source.kind()));
            PredictedBatch batch = TRY(pipeline->next(left(), {.stop = control_.stop}));
            if (batch.frames.empty())
                break;
            cutOff_ = batch.frames.back().endsSourceEarly;
            count(batch);
            if (isLive(source.kind()))
                report_.dropped = pipeline->dropped();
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
            control_.announce(
                std::array{Message("{} is unchanged; --resume goes on from the new rows in {}",
                                   request_.output, file_->draftPath().native())});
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
        if (report_.rows.is_array())
            std::ranges::transform(rows, std::back_inserter(report_.rows), rowJson);
        return listener_.onRows ? listener_.onRows(rows, kind) : Status();
    }

    void count(const PredictedBatch& batch) {
        report_.images += std::ssize(batch.frames);
        report_.stages += batch.seconds;
        if (batch.heapCalls)
            report_.heapCalls = report_.heapCalls.value_or(0) + *batch.heapCalls;
        if (report_.batches)
            report_.batches->push_back({batch.images, batch.crops, batch.seconds});
        for (std::size_t i = 0; i < batch.frames.size(); ++i) {
            if (!batch.predictions[i])
                ++report_.errors;
            else if (accuracy_)
                accuracy_->add(batch.frames[i].source, batch.predictions[i]->top);
        }
    }

    /// Takes the figures that cover the whole output from its rows.
    Status recount(const Predictor& predictor) {
        if (accuracy_)
            accuracy_.emplace(predictor.labels(), storedName(file_->format(), request_.source));
        report_.errors = 0;
        report_.resumed = -report_.images;
        TRY(file_->review([this](const StoredRow& row) {
            ++report_.resumed;
            if (row.failed)
                ++report_.errors;
            else if (accuracy_)
                accuracy_->add(row.source, row.top);
        }));
        report_.accuracyOfFile = tallyOf(accuracy_);
        return {};
    }

    const PredictRequest& request_;
    const JobControl& control_;
    const PredictListener& listener_;
    ImageOutputs images_;

    std::optional<RowFile> file_;
    bool byPixels_ = false; ///< Whether a frame's `source_id` is that of its pixels.
    bool cutOff_ = false;   ///< Whether a video has failed, which its last row reports.
    Status delivered_;
    std::optional<Accuracy> accuracy_;
    PredictReport report_;
};

} // namespace

Result<PredictReport> perform(const PredictRequest& request, const JobControl& control,
                              const PredictListener& listener) {
    return PredictJob(request, control, listener).run();
}

} // namespace arenascope
