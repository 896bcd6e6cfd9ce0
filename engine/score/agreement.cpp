#include "engine/score/agreement.h"

#include "engine/vision/decoders/decoder.h"

#include <numeric>

namespace arenascope {
namespace {

template <class Numbers>
double shareEqual(const Numbers& a, const Numbers& b) {
    if (a.size() != b.size() || a.empty())
        return a.size() == b.size() ? 1 : 0;
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), std::equal_to()) /
           static_cast<double>(a.size());
}

double cosineAgreement(std::span<const float> a, std::span<const float> b) {
    return std::ranges::equal(a, b) ? 1
                                    : std::clamp(cosineSimilarity(a, b).value_or(0), 0.0F, 1.0F);
}

/// The share of all their boxes that have a partner, at an IoU of 0.5.
double boxAgreement(std::span<const Box> first, std::span<const Box> second) {
    std::vector<TrueBox> truth;
    for (const Box& box : first)
        truth.push_back({box.scored.index, box.area.left, box.area.top,
                         double{box.area.right} - box.area.left,
                         double{box.area.bottom} - box.area.top});
    // One that clipping has left with no area overlaps nothing, not even itself.
    const auto isFlat = [](const Box& box) { return box.area.area() == 0; };
    const Index flat = std::ranges::count_if(first, isFlat) + std::ranges::count_if(second, isFlat);
    const auto all = static_cast<double>(std::ssize(first) + std::ssize(second) - flat);
    return all == 0
               ? 1
               : 1 - static_cast<double>(BoxMatches::of(truth, second).mistakes(truth) - flat) /
                         all;
}

/// One less the mean distance, in diagonals of the rectangle around the first's points.
double pointAgreement(std::span<const KeyPoint> first, std::span<const KeyPoint> second) {
    if (first.size() != second.size() || first.empty())
        return first.size() == second.size() ? 1 : 0;
    Rectangle around = Rectangle::around(first.front().at, 1, 1);
    double distances = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        const Position at = first[index].at;
        around = {std::min(around.left, at.x), std::min(around.top, at.y),
                  std::max(around.right, at.x), std::max(around.bottom, at.y)};
        distances += std::hypot(second[index].at.x - at.x, second[index].at.y - at.y);
    }
    const double error =
        distances / static_cast<double>(first.size()) / std::hypot(around.width(), around.height());
    return error < 1 ? 1 - error : 0;
}

double pictureAgreement(const Image& first, const Image& second) {
    if (first.width != second.width || first.height != second.height)
        return 0;
    const std::size_t bytes = first.rowBytes() * first.height;
    const Index errors =
        std::inner_product(first.pixels.get(), first.pixels.get() + bytes, second.pixels.get(),
                           Index{0}, std::plus(), [](int a, int b) { return std::abs(a - b); });
    return 1 - static_cast<double>(errors) /
                   (255 * static_cast<double>(std::max<std::size_t>(bytes, 1)));
}

template <class Number>
std::vector<Number> numbersOf(const TensorView& tensor) {
    std::vector<Number> numbers(tensor.elements());
    convertElements(tensor, {numbers.data(), kDataTypeOf<Number>, tensor.shape});
    return numbers;
}

} // namespace

std::optional<double> agreementOf(ResultKind task, const Prediction& first,
                                  const Prediction& second, const Image& photo) {
    using enum ResultKind;
    switch (task) {
    case Classes:
        return !first.top.empty() && !second.top.empty() &&
                       first.top[0].index == second.top[0].index
                   ? 1
                   : 0;
    case Boxes: return boxAgreement(first.boxes, second.boxes);
    case Mask:
        return first.mask && second.mask
                   ? shareEqual(onPhoto(*first.mask, photo.width, photo.height).classes,
                                onPhoto(*second.mask, photo.width, photo.height).classes)
                   : 0;
    case KeyPoints: return pointAgreement(first.points, second.points);
    case Embedding: return cosineAgreement(first.embedding, second.embedding);
    case Image:
    case Depth:
        return first.picture && second.picture
                   ? pictureAgreement(first.picture->image, second.picture->image)
                   : 0;
    case Statistics: break;
    }
    return std::nullopt;
}

double agreementOf(std::span<const TensorView> first, std::span<const TensorView> second) {
    double least = first.size() == second.size() ? 1 : 0;
    for (std::size_t index = 0; index < first.size() && least > 0; ++index) {
        const TensorView& a = first[index];
        const TensorView& b = second[index];
        if (isInteger(a.type) || a.type == DataType::Bool) {
            least = std::min(least, shareEqual(numbersOf<Index>(a), numbersOf<Index>(b)));
        } else if (a.elements() == 1) { // Any two numbers of one sign have a cosine of 1.
            const double error = relativeError(b, a);
            least = std::min(least, error < 1 ? 1 - error : 0);
        } else {
            least = std::min(least, cosineAgreement(numbersOf<float>(a), numbersOf<float>(b)));
        }
    }
    return least;
}

void AgreementTally::add(ChangedAnswer answer) {
    losses_.push_back(answer.agreement - 1);
    sum_ += losses_.back();
    if (answer.agreement >= 1)
        return;
    ++changedCount_;
    const auto rank = [](const ChangedAnswer& one) { return std::pair(one.agreement, one.doubt); };
    const auto place = std::ranges::upper_bound(changed_, rank(answer), {}, rank);
    changed_.insert(place, std::move(answer));
    changed_.resize(std::min(changed_.size(), kMostChanged));
}

Difference AgreementTally::difference(ResultKind task) const {
    Difference difference = Difference::ofMeans(losses_, task == ResultKind::Classes);
    difference.interval.high = std::min(difference.interval.high, 0.0);
    return difference;
}

} // namespace arenascope
