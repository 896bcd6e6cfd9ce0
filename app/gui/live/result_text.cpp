#include "app/gui/live/result_text.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace arenascope {

QString ResultText::label(const ScoredClass& scored) {
    return scored.label.empty() ? tr("class %1").arg(scored.index) : oneLine(qt(scored.label));
}

bool ResultText::isBackground(const ScoredClass& scored) {
    static const QRegularExpression kNames(
        "^[_\\s]*(|back.?ground|bg|unlabell?ed|void|none)[_\\s]*$",
        QRegularExpression::CaseInsensitiveOption);
    return scored.index == 0 && kNames.match(qt(scored.label)).hasMatch();
}

QString ResultText::score(float value) {
    return QLocale().toString(value, 'f', 2);
}

QString ResultText::range(double low, double high) {
    return tr("%1 to %2").arg(Units::number(low), Units::number(high));
}

QString ResultText::headline(const Prediction& prediction) {
    if (!prediction.top.empty())
        return joinParts({label(prediction.top[0]), Units::percent(prediction.top[0].score)});
    if (!prediction.boxes.empty()) {
        const ScoredClass& best = prediction.boxes.front().scored;
        const std::size_t others = prediction.boxes.size() - 1;
        return joinParts({label(best) + ' ' + score(best.score),
                          others > 0 ? tr("%1 more").arg(others) : QString()});
    }
    if (!prediction.shares.empty()) {
        // The background is the largest in most photos.
        const auto object = std::ranges::find_if_not(prediction.shares, isBackground);
        const ScoredClass& best =
            object == prediction.shares.end() ? prediction.shares[0] : *object;
        return joinParts({label(best), Units::percent(best.score)});
    }
    if (prediction.similarity)
        return tr("similarity %1").arg(score(*prediction.similarity));
    if (prediction.presence)
        return tr("presence %1").arg(score(*prediction.presence));
    if (!prediction.points.empty())
        return tr("points: %1").arg(prediction.points.size());
    if (!prediction.embedding.empty())
        return tr("embedding of %1").arg(prediction.embedding.size());
    if (const auto& depth = prediction.depth)
        return tr("depth %1").arg(range(depth->minimum, depth->maximum));
    if (const auto& picture = prediction.picture)
        return tr("output %1×%2").arg(picture->image.width).arg(picture->image.height);
    if (prediction.outputs.empty())
        return tr("nothing found");
    // Among several outputs, a single number is the likeliest to be the answer.
    const auto single = std::ranges::find_if(prediction.outputs, [](const OutputStatistics& one) {
        return std::ranges::all_of(one.shape, [](Index extent) { return extent == 1; });
    });
    const OutputStatistics& output =
        single == prediction.outputs.end() ? prediction.outputs.front() : *single;
    return output.minimum == output.maximum ? Units::number(output.mean)
                                            : range(output.minimum, output.maximum);
}

QString ResultText::headline(const Prediction& prediction, ResultKind kind) {
    return kind == ResultKind::Boxes && prediction.boxes.empty() && prediction.contradiction.empty()
               ? tr("nothing found")
               : headline(prediction);
}

void ResultText::addBoxes(const std::vector<Box>& boxes, Facts& facts) {
    constexpr std::size_t kMostListed = 50;
    facts.push_back({tr("Boxes"), Units::exact(std::ssize(boxes))});
    for (const Box& box : std::span(boxes).first(std::min(boxes.size(), kMostListed))) {
        facts.push_back({label(box.scored), score(box.scored.score), box.scored.score});
        if (box.second)
            facts.push_back({.name = headline(*box.second), .depth = 1});
    }
    if (boxes.size() > kMostListed)
        facts.push_back(Fact::paragraph(tr("%1 more").arg(boxes.size() - kMostListed)));
}

Facts ResultText::details(const Result<Prediction>& prediction, ResultKind kind) {
    if (!prediction)
        return {Fact::problem(translated(prediction.error()))};
    Facts facts;
    for (const auto* classes : {&prediction->top, &prediction->shares}) {
        for (const ScoredClass& scored : *classes)
            facts.push_back({label(scored), Units::percent(scored.score), scored.score});
    }
    if (!prediction->contradiction.empty())
        facts.push_back(Fact::problem(sentence(prediction->contradiction)));
    else if (kind == ResultKind::Boxes)
        addBoxes(prediction->boxes, facts);
    if (const auto& depth = prediction->depth) {
        facts.push_back({tr("Least depth, in black"), Units::number(depth->minimum)});
        facts.push_back({tr("Most depth, in white"), Units::number(depth->maximum)});
    }
    if (!prediction->points.empty())
        facts.push_back({tr("Points"), Units::exact(std::ssize(prediction->points))});
    if (prediction->presence)
        facts.push_back({tr("Presence"), score(*prediction->presence), *prediction->presence});
    if (prediction->similarity)
        facts.push_back(
            {tr("Similarity"), score(*prediction->similarity), *prediction->similarity});
    if (!prediction->embedding.empty())
        facts.push_back(
            {tr("Embedding's length"), Units::exact(std::ssize(prediction->embedding))});
    // The raw outputs help where the recipe has made nothing of them.
    if (kind == ResultKind::Boxes ? !prediction->boxes.empty() : !facts.empty())
        return facts;
    for (const OutputStatistics& output : prediction->outputs) {
        facts.push_back(Fact::heading(qt(output.name)));
        facts.push_back({tr("Shape"), qt(toText(output.shape))});
        facts.push_back({tr("Range"), range(output.minimum, output.maximum)});
        facts.push_back({tr("Mean"), Units::number(output.mean)});
        if (output.nonFinite > 0)
            facts.push_back({tr("NaN or infinite"), Units::exact(output.nonFinite)});
    }
    if (facts.empty())
        facts.push_back(Fact::paragraph(headline(*prediction)));
    return facts;
}

QString ResultText::inputCaption(const Preprocessor& preprocessor) {
    const Preprocessing& steps = preprocessor.steps();
    const ImageInput& input = preprocessor.input();
    std::vector<float> ends;
    for (Index channel = 0; channel < input.channels; ++channel) {
        for (const float value : {0.0F, 255.0F})
            ends.push_back((value * steps.scale - steps.mean[channel]) / steps.deviation[channel]);
    }
    const auto [low, high] = std::ranges::minmax(ends);
    const QLocale locale;
    const std::array fits{tr("stretched"), tr("cropped"),   tr("letterboxed"),
                          tr("padded"),    tr("stretched"), tr("stretched and cropped")};
    const QString colours = steps.order == ChannelOrder::Rgb ? "RGB" : "BGR";
    const bool varies = steps.fit == Fit::Flexible && input.flexible;
    return joinParts(
        {varies ? tr("short side %1").arg(steps.sides[0])
                : QString("%1×%2").arg(input.width).arg(input.height),
         input.channels == 1 ? tr("grey") : colours,
         tr("%1 to %2").arg(locale.toString(low, 'g', 3), locale.toString(high, 'g', 3)),
         varies ? QString() : fits[static_cast<int>(steps.fit)]});
}

} // namespace arenascope
