#include "engine/vision/predictor.h"

#include "engine/runtime/bindings.h"
#include "engine/vision/decoders.h"
#include "engine/vision/lap_timer.h"
#include "engine/vision/preprocess.h"

namespace arenascope {
namespace {

TensorView imageRow(TensorView batch, Index row) {
    batch.shape[0] = 1;
    batch.data = batch.raw() + row * batch.bytes();
    return batch;
}

Result<Index> requiredClassCount(const Program& program) {
    if (const std::optional<Index> classes = classCount(program))
        return *classes;
    return inFile<Index>(program.model->source,
                         invalid("the recipe is for a classifier, but the model's first output is "
                                 "not one score for each class"));
}

Status checkLabelCount(const Labels& labels, Index classes) {
    if (!labels.empty() && std::ssize(labels) != classes)
        return invalid("there are {} labels, but the model has {} classes", labels.size(), classes);
    return {};
}

Result<Labels> defaultLabels(const Model& model, Index classes) {
    if (model.untrained)
        return Labels();
    if (Labels labels = labelsInMetadata(model); !labels.empty() || !isImagenetClassCount(classes))
        return labels;
    Labels labels = TRY(builtInLabels("imagenet"));
    if (std::ssize(labels) < classes)
        labels.insert(labels.begin(), Label{"background"});
    return labels;
}

Result<Labels> chooseLabels(const Program& program, const Recipe& recipe,
                            const std::filesystem::path& file) {
    if (recipe.decoding != Decoding::Classes) {
        if (file.empty())
            return Labels();
        return inFile<Labels>(file.string(),
                              invalid("the model is no classifier, so labels do not apply"));
    }
    const Index classes = TRY(requiredClassCount(program));
    Labels labels = TRY(file.empty() ? defaultLabels(*program.model, classes) : readLabels(file));
    TRY(inFile(file.empty() ? program.model->source : file.string(),
               checkLabelCount(labels, classes)));
    return labels;
}

/// One, unless every output can be taken apart again by image.
Index imagesPerRun(const Program& program) {
    const bool separable = std::ranges::all_of(
        program.outputs, [&](const Port& output) { return hasRowPerImage(program, output); });
    return separable ? largest(program.inputs.front().type.shape)[0] : 1;
}

} // namespace

struct Predictor::State {
    Recipe recipe;
    Labels labels;
    bool independentScores = false;
    Preprocessor preprocessor;
    Bindings bindings;
    std::unique_ptr<Executor> executor;

    /// Runs the model once, on the frames at `positions`.
    Status predictGroup(std::span<const Frame> frames, std::span<const std::size_t> positions,
                        const RunControl& control, PredictedBatch& batch) {
        const Program& program = executor->program();
        const Index images = std::ssize(positions);
        LapTimer timer;

        if (program.batching != Batching::None)
            TRY(bindings.setBatch(roundUp(images, program.batchStep)));
        for (Index row = 0; row < images; ++row)
            preprocessor.prepare(*frames[positions[row]].image,
                                 imageRow(bindings.inputs().front(), row));
        batch.seconds.prepare += timer.lap();

        TRY(bindings.runOn(*executor, control));
        batch.seconds.infer += timer.lap();

        for (Index row = 0; row < images; ++row)
            batch.predictions[positions[row]] =
                inFile(frames[positions[row]].source, interpret(row));
        batch.seconds.interpret += timer.lap();
        return {};
    }

    Result<Prediction> interpret(Index row) const {
        const Program& program = executor->program();
        const auto outputAt = [&](std::size_t index) {
            const TensorView& whole = bindings.outputs()[index];
            return hasRowPerImage(program, program.outputs[index]) ? imageRow(whole, row) : whole;
        };

        Prediction prediction;
        switch (recipe.decoding) {
        case Decoding::Classes:
            prediction.top =
                TRY(topClasses(outputAt(0), independentScores, labels, recipe.topClasses));
            break;
        case Decoding::Statistics:
            for (std::size_t index = 0; index < program.outputs.size(); ++index)
                prediction.outputs.push_back(
                    statisticsOf(program.outputs[index].name, outputAt(index)));
            break;
        }
        return prediction;
    }
};

Result<Predictor> Predictor::create(std::shared_ptr<const Program> program,
                                    const PredictorOptions& options) {
    Recipe recipe = TRY(chooseRecipe(*program, options.recipe));
    recipe.topClasses = options.topClasses.value_or(recipe.topClasses);
    Labels labels = TRY(chooseLabels(*program, recipe, options.labelsFile));
    return create(std::move(program), std::move(recipe), std::move(labels));
}

Result<Predictor> Predictor::create(std::shared_ptr<const Program> program, Recipe recipe,
                                    Labels labels) {
    const std::string& source = program->model->source;
    const ImageInput input = TRY(inFile(source, imageInput(*program, recipe.preprocessing.layout)));
    auto preprocessor = TRY(inFile(source, Preprocessor::create(recipe.preprocessing, input)));

    bool independentScores = false;
    if (recipe.decoding == Decoding::Classes) {
        if (recipe.topClasses < 1)
            return invalid("the number of top classes must be at least 1");
        TRY(checkLabelCount(labels, TRY(requiredClassCount(*program))));
        independentScores = endsInSigmoid(*program->model, program->outputs.front().name);
    }

    Bindings bindings = TRY(Bindings::create(program));
    auto executor = TRY(Executor::create(std::move(program)));
    return Predictor(std::make_unique<State>(State{std::move(recipe), std::move(labels),
                                                   independentScores, std::move(preprocessor),
                                                   std::move(bindings), std::move(executor)}));
}

Predictor::Predictor(std::unique_ptr<State> state) : state_(std::move(state)) {}
Predictor::Predictor(Predictor&&) noexcept = default;
Predictor& Predictor::operator=(Predictor&&) noexcept = default;
Predictor::~Predictor() = default;

const Program& Predictor::program() const {
    return state_->executor->program();
}

const Recipe& Predictor::recipe() const {
    return state_->recipe;
}

std::vector<Message> Predictor::notices() const {
    std::vector<Message> messages;
    if (program().model->untrained)
        messages = {Message("the model is untrained, so its predictions mean nothing")};
    if (!recipe().guess.empty())
        messages.push_back(recipe().guess);
    return messages;
}

Result<PredictedBatch> Predictor::predict(std::span<const Frame> frames,
                                          const RunControl& control) {
    PredictedBatch batch;
    batch.predictions.resize(frames.size());
    std::vector<std::size_t> readable;
    for (std::size_t position = 0; position < frames.size(); ++position) {
        const Frame& frame = frames[position];
        batch.seconds.decode += frame.decodeSeconds;
        if (frame.image)
            readable.push_back(position);
        else
            batch.predictions[position] = Failure(frame.image.error());
    }
    batch.images = std::ssize(readable);

    const std::size_t most = imagesPerRun(program());
    for (std::span<const std::size_t> rest = readable; !rest.empty();) {
        const auto group = rest.first(std::min(most, rest.size()));
        TRY(inFile(program().model->source, state_->predictGroup(frames, group, control, batch)));
        rest = rest.subspan(group.size());
    }
    return batch;
}

} // namespace arenascope
