#include "engine/score/grade.h"

#include "engine/vision/sources/image_file.h"

#include <utility>

namespace arenascope {
namespace {

/// Of a crowd, it is the share of the box that lies within.
double overlapWith(const TrueBox& truth, const Rectangle& box) {
    const double width = std::min<double>(box.right, truth.left + truth.width) -
                         std::max<double>(box.left, truth.left);
    const double height = std::min<double>(box.bottom, truth.top + truth.height) -
                          std::max<double>(box.top, truth.top);
    if (width <= 0 || height <= 0)
        return 0;
    const double own = (double{box.right} - box.left) * (double{box.bottom} - box.top);
    const double shared = width * height;
    return shared / (truth.isCrowd ? own : own + truth.width * truth.height - shared);
}

Status checkSize(FrameSize labelled, const Image& photo) {
    if (labelled != FrameSize{photo.width, photo.height})
        return invalid("the label is for {}×{} pixels, and the upright photo has {}×{}",
                       labelled.width, labelled.height, photo.width, photo.height);
    return {};
}

/// White is the object where there is only one class, and else what Pascal VOC leaves out.
Status interpretWhite(ClassImage& mask, std::optional<Index> classCount) {
    constexpr std::uint16_t kWhite = 255;
    const Index classes = classCount.value_or(kVoidClass);
    const Index white = std::ranges::count(mask.classes, kWhite);
    const bool isBinary =
        white > 0 && white + std::ranges::count(mask.classes, 0) == std::ssize(mask.classes);
    if (isBinary && classCount > 2 && classCount <= kWhite)
        return invalid("the mask is black and white, and the model has {} classes", classes);
    for (std::uint16_t& pixel : mask.classes) {
        if (pixel == kWhite && classCount.value_or(0) <= kWhite)
            pixel = isBinary ? 1 : kVoidClass;
        else if (std::cmp_greater_equal(pixel, classes) && pixel != kVoidClass)
            return invalid("the mask has the class {}, and the model has only {}", pixel, classes);
    }
    return {};
}

Grade gradeClasses(std::span<const Index> truth, std::span<const ScoredClass> top) {
    Grade grade{.truth = truth.front(), .loss = 1};
    if (top.empty())
        return grade;
    grade.answer = top.front().index;
    if (const auto hit = std::ranges::find_first_of(top, truth, {}, &ScoredClass::index);
        hit != top.end())
        grade.rank = static_cast<int>(hit - top.begin());
    grade.loss = grade.rank == 0 ? 0 : std::max(top.front().score, 1e-9F);
    return grade;
}

Grade gradeBoxes(std::span<const TrueBox> truth, std::span<const Box> all,
                 std::span<const Box> shown) {
    constexpr int kMostOfAClass = 100;
    Grade grade{.loss = static_cast<double>(BoxMatches::of(truth, shown).mistakes(truth))};
    std::map<Index, int> counts;
    std::ranges::copy_if(
        BoxMatches::of(truth, all).boxes, std::back_inserter(grade.boxes),
        [&](const MatchedBox& box) { return ++counts[box.classIndex] <= kMostOfAClass; });
    grade.boxes.shrink_to_fit();
    for (const TrueBox& box : truth)
        if (!box.isCrowd)
            grade.objects.push_back(box.classIndex);
    return grade;
}

Grade gradeMask(const ClassImage& truth, const std::optional<Mask>& mask) {
    const ClassImage given = onPhoto(mask.value_or(Mask()), truth.width, truth.height);
    std::vector<ClassOverlap> overlaps;
    const auto of = [&](std::uint16_t index) -> ClassOverlap& {
        while (overlaps.size() <= index)
            overlaps.push_back({std::ssize(overlaps)});
        return overlaps[index];
    };
    Index counted = 0;
    Index wrong = 0;
    for (std::size_t pixel = 0; pixel < truth.classes.size(); ++pixel) {
        const std::uint16_t expected = truth.classes[pixel];
        const std::uint16_t actual = given.classes[pixel];
        if (expected == kVoidClass)
            continue;
        ++counted;
        ++of(expected).either;
        of(expected).shared += actual == expected;
        wrong += actual != expected;
        if (actual != expected && actual != kVoidClass)
            ++of(actual).either;
    }
    Grade grade{.loss =
                    static_cast<double>(wrong) / static_cast<double>(std::max<Index>(counted, 1))};
    std::ranges::copy_if(overlaps, std::back_inserter(grade.overlaps), &ClassOverlap::either);
    return grade;
}

} // namespace

BoxMatches BoxMatches::of(std::span<const TrueBox> truth, std::span<const Box> boxes) {
    BoxMatches matches;
    std::vector<std::uint16_t> taken(truth.size());
    std::vector<std::pair<std::size_t, double>> near;
    for (const Box& box : boxes) {
        MatchedBox& matched = matches.boxes.emplace_back(
            MatchedBox{box.scored.score, static_cast<std::int32_t>(box.scored.index)});
        near.clear();
        for (std::size_t index = 0; index < truth.size(); ++index)
            if (truth[index].classIndex == box.scored.index)
                near.emplace_back(index, overlapWith(truth[index], box.area));
        for (int level = 0; level < kOverlapLevels; ++level) {
            const auto bit = static_cast<std::uint16_t>(1U << level);
            const double least = 0.5 + 0.05 * level;
            double closest = least;
            std::optional<std::size_t> match;
            bool inCrowd = false;
            for (const auto& [index, overlap] : near) {
                if (truth[index].isCrowd) {
                    inCrowd = inCrowd || overlap >= least;
                } else if ((taken[index] & bit) == 0 && overlap >= closest) {
                    closest = overlap;
                    match = index;
                }
            }
            if (match) {
                taken[*match] |= bit;
                matched.hits |= bit;
            } else if (inCrowd) {
                matched.ignored |= bit;
            }
        }
    }
    for (const std::uint16_t levels : taken)
        matches.found.push_back((levels & 1U) != 0);
    return matches;
}

Index BoxMatches::misses(std::span<const TrueBox> truth) const {
    return std::ranges::count(found, false) - std::ranges::count_if(truth, &TrueBox::isCrowd);
}

Result<PhotoTruth> PhotoTruth::of(const Truth& truth, const Image& photo,
                                  std::optional<Index> classCount) {
    PhotoTruth placed{truth.classes, truth.boxes};
    if (truth.size)
        TRY(checkSize(*truth.size, photo));
    for (TrueBox& box : std::span(placed.boxes).first(truth.size ? 0 : placed.boxes.size())) {
        box.left *= photo.width;
        box.width *= photo.width;
        box.top *= photo.height;
        box.height *= photo.height;
    }
    if (!truth.maskFile.empty()) {
        placed.mask = TRY(readClassImage(truth.maskFile));
        TRY(checkSize({placed.mask->width, placed.mask->height}, photo));
        TRY(inFile(truth.maskFile, interpretWhite(*placed.mask, classCount)));
    }
    return placed;
}

std::optional<PhotoTruth> truthToGrade(const Example& example, const Frame& frame,
                                       const Result<Prediction>& prediction,
                                       std::optional<Index> classCount, DataFaults& faults) {
    if (!prediction || !prediction->contradiction.empty()) {
        faults.add(DataFaults::Kind::Unusable,
                   prediction ? Message("{}: {}", frame.source, prediction->contradiction)
                              : prediction.error().described());
        return std::nullopt;
    }
    Result<PhotoTruth> truth =
        inFile(frame.source, PhotoTruth::of(example.truth, *frame.image, classCount));
    if (truth)
        return std::move(*truth);
    faults.add(DataFaults::Kind::BadLabel, truth.error().described());
    return std::nullopt;
}

Grade gradeOf(ResultKind task, const PhotoTruth& truth, const Prediction& prediction) {
    const Prediction& whole = prediction.forScoring ? *prediction.forScoring : prediction;
    if (task == ResultKind::Classes)
        return gradeClasses(truth.classes, whole.top);
    if (task == ResultKind::Boxes)
        return gradeBoxes(truth.boxes, whole.boxes, prediction.boxes);
    return gradeMask(*truth.mask, prediction.mask);
}

ClassImage onPhoto(const Mask& mask, int width, int height) {
    ClassImage image{width, height,
                     std::vector(static_cast<std::size_t>(width) * height, kVoidClass)};
    // A first model's mask is never turned. What a crop has left out stays void.
    const auto cellsAlong = [](int pixels, int cells, float scale, float origin) {
        std::vector<int> places(pixels);
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const float place = (static_cast<float>(pixel) + 0.5F - origin) / scale;
            const bool isNear = cells > 0 && place > -1 && place < static_cast<float>(cells + 1);
            places[pixel] = isNear ? std::clamp(static_cast<int>(place), 0, cells - 1) : -1;
        }
        return places;
    };
    const std::vector<int> columns =
        cellsAlong(width, mask.width, mask.toFrame.xx, mask.toFrame.dx);
    auto next = image.classes.begin();
    for (const Index row : cellsAlong(height, mask.height, mask.toFrame.yy, mask.toFrame.dy)) {
        for (const Index column : columns) {
            if (row >= 0 && column >= 0)
                *next = mask.cells[row * mask.width + column];
            ++next;
        }
    }
    return image;
}

} // namespace arenascope
