#include "engine/vision/stage.h"

#include "engine/vision/port_coding.h"
#include "engine/vision/recipes/guess_evidence.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

Status checkLabelCount(const Labels& labels, std::optional<Index> classes) {
    if (classes == 0)
        return invalid("the recipe gives no classes, so labels do not apply");
    if (classes && std::ssize(labels) != *classes)
        return invalid("there are {} labels, but the model has {} classes", labels.size(),
                       *classes);
    return {};
}

/// The user's file and the model's own names must fit. Those of a recipe, which serves a whole
/// family of models, are left out with a notice where they do not.
Result<Labels> chooseLabels(const Recipe& recipe, const Model& model, std::optional<Index> classes,
                            std::vector<Message>& notices) {
    const auto required = [&](const std::string& file, Labels labels) -> Result<Labels> {
        labels = fittedLabels(std::move(labels), classes);
        TRY(inFile(file, checkLabelCount(labels, classes)));
        return labels;
    };
    const auto optional = [&](const Labels& labels) {
        if (checkLabelCount(labels, classes))
            return labels;
        notices.push_back(
            Message("the recipe's {} labels are left out, as the model has {} classes",
                    labels.size(), *classes));
        return Labels();
    };
    const bool builtIn = std::ranges::count(labelSetNames(), recipe.labels) > 0;
    if (!recipe.labels.empty() && !builtIn)
        return required(recipe.labels, TRY(readLabels(recipe.labels)));
    if (classes == 0 || model.untrained)
        return Labels();

    Labels labels;
    for (const std::string& name : recipe.classNames)
        labels.push_back({name});
    labels = fittedLabels(std::move(labels), classes);
    if (!labels.empty() && !optional(labels).empty())
        return labels;
    if (labels = labelsInMetadata(model); !labels.empty())
        return required(model.source, labels);
    const bool imagenet =
        recipe.decoding.kind == ResultKind::Classes && isImagenetClassCount(*classes);
    if (!builtIn && !imagenet)
        return Labels();

    labels = TRY(builtInLabels(builtIn ? recipe.labels : "imagenet"));
    if (std::ssize(labels) + 1 == classes)
        labels.insert(labels.begin(), {"background"});
    return optional(labels);
}

} // namespace

Result<Stage> Stage::create(std::shared_ptr<ModelRunner> runner, Recipe recipe) {
    const Model& model = *runner->program().model;
    TRY(checkRecipe(recipe));
    const ImageInput input =
        TRY(inFile(model.source, imageInput(runner->program(), recipe.preprocessing.layout)));
    const ModelFacts facts = runner->facts(input);
    recipe = TRY(inFile(model.source, confirmGuess(std::move(recipe), facts)));
    Decoder decoder = TRY(inFile(model.source, makeDecoder(recipe, facts)));

    std::vector<Message> notices;
    if (model.untrained)
        notices.push_back(Message("the model is untrained, so its predictions mean nothing"));
    if (!recipe.guess.empty())
        notices.push_back(recipe.guess);
    Labels labels = TRY(chooseLabels(recipe, model, decoder.classes, notices));
    const PortCoding coding =
        PortCoding::of(model, runner->program().inputs.front().name).value_or(PortCoding());
    Preprocessor preprocessor(coding.inCodes(recipe.preprocessing), input);
    return Stage{std::move(runner),  std::move(recipe), std::move(preprocessor),
                 std::move(decoder), std::move(labels), std::move(notices)};
}

Status Stage::setScoring(bool scores) {
    scoringDecoder.reset();
    if (!scores ||
        (recipe.decoding.kind != ResultKind::Classes && recipe.decoding.kind != ResultKind::Boxes))
        return {};
    // Average precision goes over all thresholds. This is the lowest that Ultralytics goes to.
    constexpr float kFaintestScore = 0.001F;
    Recipe generous = recipe;
    generous.decoding.top = 5;
    generous.decoding.threshold = std::min(recipe.decoding.threshold, kFaintestScore);
    scoringDecoder = TRY(makeDecoder(generous, runner->facts(preprocessor.input())));
    return {};
}

Result<Prediction> Stage::interpret(Index row, const Placement& placement) const {
    const Outputs outputs = runner->outputsOf(row);
    const Status fits = decoder.check && !recipe.guess.empty() ? decoder.check(outputs) : Status();
    Prediction prediction;
    if (fits)
        prediction = TRY(decoder.decode(outputs, placement));
    else
        prediction.contradiction = contradictionOf(recipe, fits.error());
    if (fits && scoringDecoder)
        prediction.forScoring =
            std::make_shared<const Prediction>(TRY(scoringDecoder->decode(outputs, placement)));
    if (recipe.decoding.kind != ResultKind::Classes)
        std::ranges::transform(outputs, std::back_inserter(prediction.outputs), statisticsOf);

    const auto name = [&](ScoredClass& scored) {
        if (scored.index < std::ssize(labels))
            scored.label = labels[scored.index].name;
    };
    std::ranges::for_each(prediction.top, name);
    std::ranges::for_each(prediction.shares, name);
    std::ranges::for_each(prediction.boxes, name, &Box::scored);
    return prediction;
}

} // namespace arenascope
