#include "app/gui/live/truth_overlay.h"

#include "app/gui/live/result_text.h"
#include "app/gui/session/messages.h"
#include "engine/score/agreement.h"
#include "engine/score/score.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

enum MarkColour { RightColour = 0, MissedColour = 1, WrongColour = 5, LabelColour = 6 };

void markClass(OverlayCaption& best, Overlay& overlay, Index answer, std::span<const Index> truth,
               const Labels& labels) {
    const bool isRight = std::ranges::count(truth, answer) > 0;
    best = {(isRight ? "✓ " : "✗ ") + best.text, isRight ? RightColour : WrongColour};
    if (!isRight)
        overlay.captions.push_back(
            {ResultText::tr("truth: %1").arg(qt(classText(labels, truth.front()))), LabelColour});
}

void markBoxes(Overlay& overlay, std::span<const Box> boxes, std::span<const TrueBox> truth,
               const Labels& labels) {
    const BoxMatches matches = BoxMatches::of(truth, boxes);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        OverlayBox& drawn = overlay.boxes[index];
        const bool isFalse = matches.boxes[index].isFalse();
        drawn.colour = isFalse ? WrongColour : RightColour;
        for (QString* label : {&drawn.label, &drawn.briefLabel})
            label->prepend(isFalse ? "✗ " : "");
    }
    for (std::size_t index = 0; const TrueBox& box : truth) {
        const bool isMissed = !matches.found[index++] && !box.isCrowd;
        const QString name = qt(classText(labels, box.classIndex));
        overlay.boxes.push_back({.area = {box.left, box.top, box.width, box.height},
                                 .label = isMissed      ? ResultText::tr("missed: %1").arg(name)
                                          : box.isCrowd ? ResultText::tr("crowd: %1").arg(name)
                                                        : QString(),
                                 .briefLabel = isMissed ? "?" : "",
                                 .colour = isMissed ? MissedColour : LabelColour,
                                 .isDashed = true});
    }
}

/// Stripes, since any one colour could be a class's.
void markPixels(Overlay& overlay, const Mask& mask, const ClassImage& truth) {
    const ClassImage given = onPhoto(mask, truth.width, truth.height);
    const int stripe = std::max(2, std::max(truth.width, truth.height) / 120);
    const QRgb colour = overlayColour(WrongColour).rgb();
    QImage image(truth.width, truth.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < truth.height; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < truth.width; ++x) {
            const std::size_t at = static_cast<std::size_t>(y) * truth.width + x;
            const bool isWrong =
                truth.classes[at] != kVoidClass && truth.classes[at] != given.classes[at];
            line[x] = isWrong && (x + y) / stripe % 2 == 0 ? colour : 0;
        }
    }
    overlay.layers.push_back({image});
}

/// Two models may number their classes differently.
bool isSameClass(const ScoredClass& a, const ScoredClass& b) {
    return a.label.empty() || b.label.empty() ? a.index == b.index : a.label == b.label;
}

void markLoneBoxes(Overlay& overlay, std::span<const Box> boxes, std::span<const Box> others) {
    constexpr double kLeastOverlap = 0.5;
    std::vector<Box> free(others.begin(), others.end());
    for (std::size_t index = 0; const Box& box : boxes) {
        const auto likeness = [&](const Box& other) {
            return isSameClass(box.scored, other.scored) ? box.area.overlap(other.area) : 0;
        };
        const auto partner = std::ranges::max_element(free, {}, likeness);
        const bool isLone = partner == free.end() || !(likeness(*partner) >= kLeastOverlap);
        OverlayBox& drawn = overlay.boxes[index++];
        drawn.colour = isLone ? WrongColour : RightColour;
        for (QString* label : {&drawn.label, &drawn.briefLabel})
            label->prepend(isLone ? "≠ " : "");
        if (!isLone)
            free.erase(partner);
    }
}

} // namespace

void addTruth(Overlay& overlay, const Prediction& prediction, const PhotoTruth& truth,
              const Labels& labels, bool untrained) {
    if (!truth.classes.empty() && !prediction.top.empty()) {
        markClass(overlay.captions[untrained ? 1 : 0], overlay, prediction.top.front().index,
                  truth.classes, labels);
    } else if (truth.mask && prediction.mask) {
        markPixels(overlay, *prediction.mask, *truth.mask);
        overlay.captions.push_back({ResultText::tr("striped: not as in the mask"), WrongColour});
    } else if (truth.classes.empty() && !truth.mask &&
               overlay.boxes.size() == prediction.boxes.size()) {
        markBoxes(overlay, prediction.boxes, truth.boxes, labels);
    }
}

void addDisagreements(Overlay& overlay, ResultKind task, const Prediction& prediction,
                      const Prediction& other, const Image& frame) {
    constexpr double kLeastAgreement = 0.9;
    if (!prediction.top.empty() && !other.top.empty()) {
        if (!isSameClass(prediction.top.front(), other.top.front()))
            overlay.captions.push_back({"≠ " + ResultText::label(other.top.front()), WrongColour});
    } else if (task == ResultKind::Boxes && overlay.boxes.size() == prediction.boxes.size()) {
        markLoneBoxes(overlay, prediction.boxes, other.boxes);
    } else if (prediction.mask && other.mask) {
        markPixels(overlay, *prediction.mask, onPhoto(*other.mask, frame.width, frame.height));
        overlay.captions.push_back(
            {ResultText::tr("striped: not as on the other side"), WrongColour});
    } else if (const auto agreement = agreementOf(task, prediction, other, frame)) {
        overlay.captions.push_back({ResultText::tr("agreement %1").arg(Units::percent(*agreement)),
                                    *agreement < kLeastAgreement ? WrongColour : RightColour});
    }
}

} // namespace arenascope
