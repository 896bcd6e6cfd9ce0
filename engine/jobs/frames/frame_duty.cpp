#include "engine/jobs/frames/frame_duty.h"

#include "engine/vision/predictor.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/sources/streams.h"

namespace arenascope {
namespace {

class FrameServer {
public:
    FrameServer(FrameFiles files, Predictor predictor, std::stop_token stop)
        : files_(std::move(files)), predictor_(std::move(predictor)), stop_(std::move(stop)) {}

    Result<StageMs> serve(Index count) {
        const double start = steadyMilliseconds();
        std::vector<Frame> frames;
        while (std::ssize(frames) < count)
            frames.push_back(TRY(nextFrame()));
        const double decodeMs = steadyMilliseconds() - start;
        const PredictedBatch batch = TRY(predictor_.predict(frames, {stop_}));
        for (const Result<Prediction>& prediction : batch.predictions)
            if (!prediction)
                return Failure(prediction.error());
        const StageSeconds& seconds = batch.seconds;
        return StageMs{decodeMs, 1000 * seconds.prepare, 1000 * (seconds.infer + seconds.second),
                       1000 * seconds.interpret};
    }

private:
    /// After the last, or where a video is damaged, it starts again.
    Result<Frame> nextFrame() {
        for (const bool startsAgain : {!source_, true}) {
            if (startsAgain)
                source_ = TRY(files_.isVideo
                                  ? openFrameSource(files_.paths.front(), {.decodesAhead = false})
                                  : openImageFiles(files_.paths));
            if (Result<std::optional<Frame>> frame = source_->take(stop_); frame && *frame) {
                source_->load(**frame);
                if ((*frame)->image)
                    return std::move(**frame);
            }
        }
        return stop_.stop_requested() ? cancelled()
                                      : invalid("{} can no longer be read", files_.paths.front());
    }

    FrameFiles files_;
    Predictor predictor_;
    std::stop_token stop_;
    std::unique_ptr<FrameSource> source_;
};

} // namespace

Result<FrameFiles> FrameFiles::of(const std::string& source, const JobControl& control) {
    constexpr std::size_t kMostPhotos = 256;
    if (source.starts_with("camera:") || isAddress(source))
        return invalid(
            "a load is played from a video file or a folder, which can come at any pace");
    const auto frames = TRY(openFrameSource(source, {}, control.stop));
    if (frames->kind() == SourceKind::Video)
        return FrameFiles{{source}, true};
    FrameFiles files;
    Index unreadable = 0;
    while (files.paths.size() < kMostPhotos) {
        std::optional<Frame> frame = TRY(frames->take(control.stop));
        if (!frame)
            break;
        frames->load(*frame);
        frame->image ? files.paths.push_back(frame->source) : void(++unreadable);
    }
    if (files.paths.empty())
        return inFile<FrameFiles>(source, invalid("there is no photo that can be read"));
    if (unreadable > 0)
        control.announce(std::array{Message("photos left out as unreadable: {}", unreadable)});
    return files;
}

Result<Duty> frameDuty(const std::string& source, const std::string& recipe,
                       const JobControl& control) {
    const FrameFiles files = TRY(FrameFiles::of(source, control));
    const auto chooseSizes = [recipe](const Model& model, const ShapeChoices& shapes) {
        return withRecipeSize(model, recipe, shapes);
    };
    const auto makeServer = [files, recipe,
                             &control](const std::shared_ptr<const Program>& program,
                                       const CompileOptions& options) -> Result<Server> {
        Recipe chosen = TRY(chooseRecipe(*program, recipe));
        Predictor predictor = TRY(Predictor::create(program, std::move(chosen), options));
        control.announce(predictor.notices());
        return std::bind_front(&FrameServer::serve, std::make_shared<FrameServer>(
                                                        files, std::move(predictor), control.stop));
    };
    return Duty{chooseSizes, makeServer};
}

} // namespace arenascope
