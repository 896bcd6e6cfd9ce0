#include "engine/vision/chain.h"

#include "engine/load/open_model.h"
#include "engine/vision/crops.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/sources/image_file.h"

namespace arenascope {
namespace {

/// More than this take several runs.
constexpr Index kCropsInARun = 32;

Result<std::shared_ptr<ModelRunner>> loadSecondModel(const SecondStage& second,
                                                     const CompileOptions& first) {
    const auto model = TRY(openModel(second.model));
    CompileOptions options = first;
    options.shapes = TRY(withRecipeSize(*model, second.recipe, {}));
    options.examples.clear();
    options.maxBatch = kCropsInARun;
    return ModelRunner::create(TRY(compile(model, options)));
}

Result<Stage> secondStage(const Stage& first, const CompileOptions& options, const Chain* earlier) {
    const SecondStage& wanted = *first.recipe.then;
    if (first.recipe.decoding.kind != ResultKind::Boxes)
        return invalid("a second model takes the crops of boxes, and the recipe gives none");
    if (first.decoder.landmarks < landmarksFor(wanted.alignment))
        return invalid("that alignment takes {} landmarks, and the model's boxes have {}",
                       landmarksFor(wanted.alignment), first.decoder.landmarks);

    std::shared_ptr<ModelRunner> runner;
    if (earlier != nullptr && earlier->second &&
        earlier->first.recipe.then->model == wanted.model) {
        const Model& model = *earlier->second->runner->program().model;
        const auto size = withRecipeSize(model, earlier->first.recipe.then->recipe, {});
        if (size && *size == TRY(withRecipeSize(model, wanted.recipe, {})))
            runner = earlier->second->runner;
    }
    if (!runner)
        runner = TRY(loadSecondModel(wanted, options));
    Recipe recipe = TRY(chooseRecipe(runner->program(), wanted.recipe));
    if (recipe.then)
        return unsupported("the second model's recipe cannot name a third");
    return Stage::create(std::move(runner), std::move(recipe));
}

void addHeapCalls(PredictedBatch& batch, std::uint64_t calls) {
    if (heapIsTracked())
        batch.heapCalls = batch.heapCalls.value_or(0) + calls;
}

} // namespace

Result<Chain> Chain::create(std::shared_ptr<ModelRunner> runner, Recipe recipe,
                            const CompileOptions& options, const Chain* earlier) {
    Stage stage = TRY(Stage::create(std::move(runner), std::move(recipe)));
    Chain chain{std::move(stage)};
    std::filesystem::path photo = chain.first.recipe.reference;
    if (chain.first.recipe.then) {
        chain.second = TRY(secondStage(chain.first, options, earlier));
        if (photo.empty())
            photo = chain.second->recipe.reference;
    }
    if (!photo.empty())
        chain.reference = TRY(inFile(photo.native(), chain.embeddingOf(photo)));
    return chain;
}

/// The photo goes the way of any frame, so a face in it is found and aligned too.
Result<std::vector<float>> Chain::embeddingOf(const std::filesystem::path& photo) {
    if ((second ? *second : first).recipe.decoding.kind != ResultKind::Embedding)
        return invalid("a reference photo is for a recipe that gives embeddings");
    const Image image = TRY(readImage(photo));
    PredictedBatch batch{.frames = {{photo, 0, image}}};
    TRY(predict(
        batch,
        [&](std::size_t, const TensorView& row) { return first.preprocessor.prepare(image, row); },
        {}));
    const Prediction prediction = TRY(batch.predictions.front());
    if (!second)
        return prediction.embedding;
    if (prediction.boxes.empty())
        return invalid("the first model finds nothing in the reference photo");
    return prediction.boxes.front().second->embedding;
}

Result<Prediction> Chain::interpret(const Stage& stage, Index row,
                                    const Placement& placement) const {
    Prediction prediction = TRY(stage.interpret(row, placement));
    prediction.similarity = cosineSimilarity(prediction.embedding, reference);
    return prediction;
}

Status Chain::predict(PredictedBatch& batch,
                      const std::function<Placement(std::size_t, const TensorView&)>& fill,
                      const RunControl& control) {
    std::vector<std::size_t> readable;
    for (const Frame& frame : batch.frames) {
        batch.seconds.decode += frame.decodeSeconds;
        if (frame.image)
            readable.push_back(batch.predictions.size());
        batch.predictions.push_back(frame.image ? Result<Prediction>()
                                                : Failure(frame.image.error()));
    }
    batch.images = std::ssize(readable);
    addHeapCalls(batch, 0);

    ModelRunner& runner = *first.runner;
    std::vector<Placement> placements;
    const auto sizeAt = [&](Index at) {
        return first.preprocessor.sizeFor(*batch.frames[readable[at]].image);
    };
    for (Index begin = 0, images = 0; begin < batch.images; begin += images) {
        // The images of one run have one size.
        const Index most = std::min(runner.capacity(), batch.images - begin);
        for (images = 1; images < most && sizeAt(begin + images) == sizeAt(begin);)
            ++images;
        TRY(runner.resize(first.preprocessor.input(), sizeAt(begin)));
        LapTimer timer;
        placements.resize(images);
        for (Index row = 0; row < images; ++row)
            placements[row] = fill(readable[begin + row], runner.inputRow(row));
        lastRow = images - 1;
        batch.seconds.prepare += timer.lap();

        addHeapCalls(batch, TRY(runner.run(images, control)));
        batch.seconds.infer += timer.lap();

        for (Index row = 0; row < images; ++row) {
            const std::size_t position = readable[begin + row];
            batch.predictions[position] =
                inFile(batch.frames[position].source, interpret(first, row, placements[row]));
        }
        batch.seconds.interpret += timer.lap();
    }
    return second ? predictCrops(batch, control.stop) : Status();
}

Status Chain::predictCrops(PredictedBatch& batch, const std::stop_token& stop) {
    struct Crop {
        std::size_t position;
        Box* box;
        Placement placement;
    };
    LapTimer timer;
    std::vector<Crop> crops;
    for (std::size_t position = 0; position < batch.frames.size(); ++position)
        if (Result<Prediction>& prediction = batch.predictions[position])
            for (Box& box : prediction->boxes)
                crops.push_back({position, &box});
    batch.crops = std::ssize(crops);

    ModelRunner& runner = *second->runner;
    std::map<std::size_t, Error> faults;
    for (std::span<Crop> rest = crops; !rest.empty();) {
        const Index count = std::min(runner.capacity(), std::ssize(rest));
        for (Index row = 0; row < count; ++row)
            rest[row].placement = second->preprocessor.prepareCrop(
                *batch.frames[rest[row].position].image,
                cropOf(*rest[row].box, *first.recipe.then, second->preprocessor),
                runner.inputRow(row));
        addHeapCalls(batch, TRY(runner.run(count, {stop})));
        for (Index row = 0; row < count; ++row) {
            if (Result<Prediction> result = interpret(*second, row, rest[row].placement))
                rest[row].box->second = std::make_shared<const Prediction>(std::move(*result));
            else
                faults.try_emplace(rest[row].position, result.error());
        }
        rest = rest.subspan(count);
    }
    for (const auto& [position, error] : faults)
        batch.predictions[position] =
            inFile<Prediction>(batch.frames[position].source, Failure(error));
    batch.seconds.second += timer.lap();
    return {};
}

} // namespace arenascope
