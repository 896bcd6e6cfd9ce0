#include "engine/vision/recipes/guess_evidence.h"

#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/decoder.h"
#include "engine/vision/decoders/ultralytics_metadata.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/objectness.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

Status checkAgainstTask(const Recipe& guess, const Decoder& decoder, const ModelFacts& facts,
                        const UltralyticsMetadata& metadata) {
    if (guess.decoding.kind != ResultKind::Boxes) {
        const auto grid = facts.outputs.front().grid(facts.input);
        if (!grid || grid->height * facts.input.width != grid->width * facts.input.height)
            return invalid("its output does not have the input's proportions");
        return {};
    }
    const bool hasMasks = facts.outputs.size() == 2 && facts.outputs[1].tensor.rank() == 4;
    if ((metadata.task == "segment" && !hasMasks) ||
        (metadata.task == "pose" && decoder.landmarks == 0))
        return invalid("its outputs are not those of its task, {}", metadata.task);
    if (metadata.finished && decoder.classes &&
        guess.decoding.format != BoxFormat::UltralyticsRtdetr)
        return invalid("its metadata promises finished boxes, and its output has none");
    return {};
}

/// `blank` is null if the model was not run.
Status checkGuess(const Recipe& guess, const ModelFacts& facts, std::optional<Outputs> blank) {
    const Decoder decoder = TRY(makeDecoder(guess, facts));
    const auto metadata = UltralyticsMetadata::of(*facts.model);
    if (metadata.isExport)
        TRY(checkAgainstTask(guess, decoder, facts, metadata));
    const bool hasOwnLabels =
        !guess.labels.empty() && std::ranges::count(labelSetNames(), guess.labels) == 0;
    if (!hasOwnLabels && metadata.classes > 0 && decoder.classes > 0 &&
        decoder.classes != metadata.classes)
        return invalid("it would have {} classes, but its metadata names {}", *decoder.classes,
                       metadata.classes);
    return blank && decoder.check ? decoder.check(*blank) : Status();
}

/// The family's outputs have the same names and shapes, whichever way they score.
Result<BoxFormat> detrFormatOf(const Model& model, std::optional<Outputs> blank) {
    if (selectsQueries(model))
        return BoxFormat::Rtdetr;
    if (const auto shown = blank ? detrFormatShownBy(*blank) : std::nullopt)
        return *shown;
    return invalid("its logits do not show whether the last class stands for no object");
}

/// Keeps the size, and what the user may have asked for, such as labels and a threshold.
Result<Recipe> asRelative(Recipe guess, std::string_view name) {
    Recipe relative = TRY(builtInRecipe(name));
    relative.preprocessing.size = guess.preprocessing.size;
    guess.name = relative.name;
    guess.preprocessing = relative.preprocessing;
    guess.decoding.format = relative.decoding.format;
    guess.guess = {"the recipe \"{}\" is a guess, from the model's outputs", guess.name};
    return guess;
}

/// Before exports named their head, only its values told RT-DETR from YOLO.
Result<Recipe> asUnnamedRtdetr(Recipe guess, const ModelFacts& facts,
                               std::optional<Outputs> blank) {
    const auto metadata = UltralyticsMetadata::of(*facts.model);
    const Output& output = facts.outputs.front();
    if (guess.name != "yolov8" || metadata.task != "detect" || !metadata.head.empty() ||
        metadata.finished || !blank || !output.table() ||
        !pyramidCells(facts.input, output.table()->columns).empty())
        return invalid("its outputs are not those of its task, {}", metadata.task);
    guess = TRY(asRelative(std::move(guess), "ultralytics-rtdetr"));
    TRY(checkGuess(guess, facts, blank));
    return guess;
}

/// Several families have a row for each cell. Only YOLOX leaves its boxes relative to the cells.
Result<Recipe> familyOfCellRows(Recipe guess, const ModelFacts& facts, const Table& blank) {
    const bool inPixels = areCentresInPixels(blank, facts.input);
    if (guess.name == "yolov8" && !inPixels)
        return invalid("its boxes are not in pixels");
    if (guess.name != "yolox" || !inPixels || hasObjectness(facts).value_or(false))
        return guess;
    for (Index row = 0; row < blank.rows; ++row)
        if (blank.at(row, 4) != 1)
            return invalid("its graph does not show whether its fifth column is an objectness or "
                           "a class; name the recipe yolox, yolov5 or yolov8");
    // A column of ones is no class: it is there so that YOLOv5's code can read the rows.
    return asRelative(std::move(guess), "yolov5");
}

Result<Recipe> borneOut(Recipe guess, const ModelFacts& facts) {
    const bool detects = guess.decoding.kind == ResultKind::Boxes;
    std::optional<Outputs> blank;
    // A model that fails on a blank input may still run on photos, each of which is checked too.
    if (const Result<Outputs> outputs = detects ? facts.probe() : cancelled())
        blank = *outputs;
    if (const auto table = blank ? blank->front().table() : std::nullopt;
        table && table->columns > 4 && !pyramidCells(facts.input, table->rows).empty() &&
        !UltralyticsMetadata::of(*facts.model).isExport)
        guess = TRY(familyOfCellRows(std::move(guess), facts, *table));
    BoxFormat& format = guess.decoding.format;
    if (detects && (format == BoxFormat::Detr || format == BoxFormat::Rtdetr))
        format = TRY(detrFormatOf(*facts.model, blank));
    const Status fits = checkGuess(guess, facts, blank);
    if (fits)
        return guess;
    if (Result<Recipe> rtdetr = asUnnamedRtdetr(guess, facts, blank))
        return rtdetr;
    return Failure(fits.error());
}

} // namespace

Result<Recipe> confirmGuess(Recipe guess, const ModelFacts& facts) {
    const ResultKind kind = guess.decoding.kind;
    const bool isExportedGrid = (kind == ResultKind::Mask || kind == ResultKind::Depth) &&
                                UltralyticsMetadata::of(*facts.model).isExport;
    if (guess.guess.empty() || (kind != ResultKind::Boxes && !isExportedGrid))
        return guess;
    Result<Recipe> confirmed = borneOut(guess, facts);
    if (confirmed)
        return confirmed;
    if (guess.then)
        return invalid("a second model takes the crops of boxes, and {}",
                       contradictionOf(guess, confirmed.error()));
    return withStatisticsOnly(guess, contradictionOf(guess, confirmed.error()));
}

Message contradictionOf(const Recipe& guess, const Error& cause) {
    return {"the result is only statistics, as the model does not fit the guessed recipe "
            "\"{}\": {}",
            guess.name, cause.message};
}

Recipe withStatisticsOnly(const Recipe& guess, Message why) {
    return {.name = "generic", .preprocessing = guess.preprocessing, .guess = std::move(why)};
}

bool selectsQueries(const Model& model) {
    return std::ranges::count(model.graph.nodes, "TopK", &WrittenNode::op) > 0;
}

} // namespace arenascope
