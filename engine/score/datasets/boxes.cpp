#include "engine/score/datasets/readers.h"

namespace arenascope {

Result<ClassMap> ClassMap::of(const std::map<Index, std::string>& names, const Labels& labels) {
    if (names.empty())
        return invalid("the file names no class");
    const bool isNamed = std::ranges::count(labels, Label()) < std::ssize(labels);
    // Some files start with a background, or with Roboflow's parent of all classes.
    const Index spare = std::ssize(names) - std::ssize(labels);
    if (!isNamed && !labels.empty() && spare != 0 && spare != 1)
        return invalid("it has {} classes and the model {}, which have no names to match; give the "
                       "model's recipe labels",
                       names.size(), labels.size());
    const ClassNames known(labels);
    ClassMap map;
    bool anyKnown = false;
    for (const auto& [id, name] : names) {
        std::optional<Index> own;
        if (labels.empty())
            own = id;
        else if (const Index place = std::ssize(map.classes_) - spare; !isNamed && place >= 0)
            own = place;
        else if (const auto found = known.named(name); !found.empty())
            own = found.front();
        map.classes_[id] = {name, own};
        anyKnown = anyKnown || own;
    }
    if (!anyKnown)
        return invalid("none of its classes, such as {}, is one of the model's, such as {}; give "
                       "the model's recipe labels with the same names",
                       names.begin()->second, labels.back().name);
    return map;
}

void ClassMap::add(TrueBox box, Truth& truth, DataFaults& faults) const {
    const auto& [name, own] = classes_.at(box.classIndex);
    if (!own) {
        faults.add(DataFaults::Kind::UnknownClass, name);
        return;
    }
    box.classIndex = *own;
    truth.boxes.push_back(box);
}

Status checkBoxes(const Example& example, DataFaults& faults) {
    constexpr double kRounding = 0.01;
    const FrameSize size = example.truth.size.value_or(FrameSize{1, 1});
    Index pastEdge = 0;
    for (const TrueBox& box : example.truth.boxes) {
        if (box.width < 0 || box.height < 0)
            return invalid("a box has a negative size");
        const double left = box.left / size.width;
        const double top = box.top / size.height;
        const double right = left + box.width / size.width;
        const double bottom = top + box.height / size.height;
        if (std::max(left, top) > 1 || std::min(right, bottom) < 0)
            return example.truth.size ? invalid("a box lies outside the photo")
                                      : invalid("a box lies outside the photo; its numbers must be "
                                                "fractions from 0 to 1");
        pastEdge += std::min(left, top) < -kRounding || std::max(right, bottom) > 1 + kRounding;
    }
    while (pastEdge-- > 0)
        faults.add(DataFaults::Kind::BoxPastEdge, example.path);
    return {};
}

} // namespace arenascope
