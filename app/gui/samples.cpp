#include "app/gui/samples.h"

#include "app/gui/session/messages.h"
#include "engine/core/system.h"

#include <QCoreApplication>

namespace arenascope {

std::vector<SampleChoice> sampleChoices() {
    return {
        {"sample:digits", QCoreApplication::translate("Samples", "Handwritten digits")},
        {"sample:resnet18", QCoreApplication::translate("Samples", "ResNet-18 (untrained)")},
        {"sample:resnet50", QCoreApplication::translate("Samples", "ResNet-50 (untrained)")},
        {"sample:char-rnn", QCoreApplication::translate("Samples", "Character LSTM (untrained)")},
    };
}

std::vector<DemoChoice> demoChoices() {
    return {{"yunet", QCoreApplication::translate("Samples", "Faces")},
            {"yolox-nano", QCoreApplication::translate("Samples", "Objects")},
            {"movenet", QCoreApplication::translate("Samples", "Pose")},
            {"deeplab", QCoreApplication::translate("Samples", "Cut out a person"), true},
            {"resnet18", QCoreApplication::translate("Samples", "Classes")}};
}

QString DemoChoice::picture() const {
    return qt((resourceFolder() / "samples/cards" / (model + ".jpg")).native());
}

QString sampleClip() {
    return qt((resourceFolder() / "samples/clip.mp4").native());
}

QString sampleImages(const Model& model) {
    constexpr std::string_view kPrefix = "sample:";
    if (!model.source.starts_with(kPrefix))
        return {};
    const auto folder = resourceFolder() / "samples" / model.source.substr(kPrefix.size());
    std::error_code ignored;
    return is_directory(folder, ignored) ? qt(folder.string()) : QString();
}

} // namespace arenascope
