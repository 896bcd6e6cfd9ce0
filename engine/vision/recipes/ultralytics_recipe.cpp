#include "engine/vision/recipes/ultralytics_recipe.h"

namespace arenascope {
namespace {

struct KnownHead {
    std::string_view head;
    std::string_view task;
    std::string_view recipe;
};

/// A task's first head serves exports that name none.
constexpr auto kKnownHeads = std::to_array<KnownHead>({
    {"Detect", "detect", "yolov8"},
    {"v10Detect", "detect", "yolov8"},
    {"WorldDetect", "detect", "yolov8"},
    {"YOLOEDetect", "detect", "yolov8"},
    {"RTDETRDecoder", "detect", "ultralytics-rtdetr"},
    {"Segment", "segment", "yolov8"},
    {"Segment26", "segment", "yolov8"},
    {"YOLOESegment", "segment", "yolov8"},
    {"YOLOESegment26", "segment", "yolov8"},
    {"Pose", "pose", "yolov8"},
    {"Pose26", "pose", "yolov8"},
    {"OBB", "obb", "ultralytics-obb"},
    {"OBB26", "obb", "ultralytics-obb"},
    {"Classify", "classify", "ultralytics-classify"},
    {"SemanticSegment", "semantic", "ultralytics-semantic"},
    {"Depth", "depth", "ultralytics-depth"},
});

} // namespace

Result<std::string_view> ultralyticsRecipeName(const UltralyticsMetadata& metadata) {
    const auto* byTask = std::ranges::find(kKnownHeads, metadata.task, &KnownHead::task);
    const auto* byHead = std::ranges::find(kKnownHeads, metadata.head, &KnownHead::head);
    const auto unknown = [](const char* key, const std::string& value) {
        return unsupported("the result is only statistics, as no recipe is known for the model's "
                           "{}, \"{}\"",
                           key, value);
    };
    if (byTask == kKnownHeads.end() && (!metadata.task.empty() || metadata.head.empty()))
        return unknown("task", metadata.task);
    if (metadata.head.empty())
        return byTask->recipe;
    if (byHead == kKnownHeads.end())
        return unknown("head", metadata.head);
    if (!metadata.task.empty() && byHead->task != metadata.task)
        return invalid("the result is only statistics, as the model's head, \"{}\", is not for its "
                       "task, \"{}\"",
                       metadata.head, metadata.task);
    return byHead->recipe;
}

} // namespace arenascope
