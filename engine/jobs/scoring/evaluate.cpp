#include "engine/jobs/scoring/evaluate.h"

#include "engine/core/stop_scope.h"
#include "engine/jobs/scoring/judge.h"

#include <numeric>

namespace arenascope {
namespace {

/// Its file's name, or its whole path if another has that name too.
Message nameAmong(const std::string& source, std::span<const std::string> all) {
    const auto nameOf = [](const std::string& path) {
        return std::filesystem::path(path).filename().native();
    };
    return {"{}", std::ranges::count(all, nameOf(source), nameOf) > 1 ? source : nameOf(source)};
}

Failure noLabels(ResultKind task) {
    switch (task) {
    case ResultKind::Classes:
        return invalid("no subfolder is named after one of the model's classes, so there is "
                       "nothing to score; without labels, compare it with another model");
    case ResultKind::Boxes:
        return invalid("there is no data.yaml or COCO .json for these photos, so there is nothing "
                       "to score; without labels, compare it with another model");
    case ResultKind::Mask:
        return invalid("there is no folder of masks beside these photos, so there is nothing to "
                       "score; without labels, compare it with another model");
    default:
        return invalid("only classes, boxes and masks can be scored against labels; compare it "
                       "with another model");
    }
}

} // namespace

Result<EvaluateReport> perform(const EvaluateRequest& request, const JobControl& control,
                               const std::function<void(const EvaluateReport&)>& listener) {
    const StopScope scope(control.stop);
    const auto model = TRY(modelFor(request.model, control));
    const auto data =
        TRY(TestData::open(model, request.model.compile, request.recipe, request.data, control));
    if (!data->isLabelled && request.others.empty())
        return inFile<EvaluateReport>(request.data.path, noLabels(data->task));
    std::vector<Index> samples(data->size());
    std::iota(samples.begin(), samples.end(), 0);
    std::vector<std::string> sources = request.others;
    sources.push_back(model->source);

    EvaluateReport report;
    WorkMeter work(control.onProgress);
    Judge judge(*data, request.heldOut ? data->samplesHeldOut() : samples,
                nameAmong(model->source, sources), report.board, work, [&] {
                    if (listener)
                        listener(report);
                });
    for (const std::string& source : request.others) {
        const auto other = TRY(otherModelFor(request.model, source, control));
        CompileOptions options = request.model.compile;
        if (const auto& chosen = control.otherShapes) // Its file may have changed since.
            options.shapes = resolveInputShapes(*other, *chosen) ? *chosen : ShapeChoices();
        judge.enter(ScoreboardEntry::Kind::Other, nameAmong(source, sources),
                    TRY(data->prepare({other, std::move(options), request.othersRecipe})));
    }
    work.expect(judge.workFor(std::ssize(sources), request.timed));
    if (request.timed)
        TRY(judge.time(request.batch));
    TRY(inFile(request.data.path, judge.score()));
    if (request.timed)
        TRY(judge.timeOnPeers());
    return report;
}

std::vector<Message> answerOf(const EvaluateReport& report, DecimalWriter write) {
    const Scoreboard& board = report.board;
    const ScoreboardEntry& first = board.entries.front();
    std::vector<Message> sentences;
    if (board.isLabelled)
        sentences.push_back(Message("{} scores {}% in {} on {} photos.", first.name,
                                    write(100 * first.standing->value(), 1), board.metricName(),
                                    board.samples));
    for (const ScoreboardEntry& other : std::span(board.entries).subspan(1)) {
        sentences.push_back(
            board.isLabelled
                ? Message("{} {}.", other.name, lossText(board, other, write))
                : Message("{} agrees with {} to {}% on {} samples, which have no labels.",
                          other.name, first.name, write(100 * other.standing->value(), 1),
                          board.samples));
    }
    return sentences;
}

Json jsonOf(const EvaluateReport& report) {
    const Scoreboard& board = report.board;
    const std::optional<Score>& score = board.entries.front().standing->score;
    const Score none;
    const Score& own = score ? *score : none;
    const Standing other = board.entries.size() > 1 ? *board.entries[1].standing : Standing();
    Json json = jsonOf(board);
    for (const char* key : {"top_1", "map", "mean_iou"})
        json[key] = board.metricKey() == key ? Json(own.value) : Json();
    json["top_5"] = orNull(own.top5);
    json["map_50"] = orNull(own.map50);
    json["precision"] = own.precisions.empty() ? Json() : Json(own.precisions);
    json["classes"] = classesTable(board, own).json();
    json["confusions"] = confusionsTable(own).json();
    json["worst"] = arrayOf(board.worst, [](const WrongAnswer& one) {
        return Json{{"source", one.path}, {"loss", one.loss}};
    });
    json["agreement"] = orNull(other.agreement);
    json["difference"] = other.agreement ? Json(json["models"][1]["difference"]) : Json();
    json["changed"] = changedTable(other).json();
    return json;
}

} // namespace arenascope
