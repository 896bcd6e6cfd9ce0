#include "tests/app/gui/live_driver.h"

#include "app/gui/live/result_text.h"
#include "app/gui/live/source_bar.h"
#include "engine/vision/sources/image_file.h"
#include "engine/vision/sources/streams.h"
#include "tests/support/files.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace arenascope::test {

struct FakeCamera::State {
    std::mutex mutex;
    std::vector<Image> images;
    std::optional<Failure> fault;
    PacedCapture::Script script;
    Opening opening;

    Result<std::unique_ptr<FrameSource>> open(const std::string& source,
                                              const SourceOptions& options) {
        const std::scoped_lock lock(mutex);
        opening = {source, options};
        if (const std::optional<Failure> failure = std::exchange(fault, std::nullopt))
            return *failure;
        return captureSource(isAddress(source) ? SourceKind::Stream : SourceKind::Camera, source,
                             std::make_unique<PacedCapture>(images, std::exchange(script, {})),
                             options);
    }
};

FakeCamera::FakeCamera(LivePage& page, const std::vector<std::filesystem::path>& pictures)
    : state_(std::make_shared<State>()) {
    state_->images.reserve(pictures.size());
    for (const std::filesystem::path& picture : pictures)
        state_->images.push_back(readImage(picture).value());
    page.sources().setDevices(
        {.list = [] { return std::vector<Camera>{{"camera:2", kName, {{640, 480}, {1280, 720}}}}; },
         .open =
             [state = state_](const std::string& source, const SourceOptions& options,
                              const std::stop_token& stop) {
                 return isAddress(source) || source.starts_with("camera:")
                            ? state->open(source, options)
                            : openFrameSource(source, options, stop);
             }});
}

void FakeCamera::failWith(const Failure& fault) {
    const std::scoped_lock lock(state_->mutex);
    state_->fault = fault;
}

void FakeCamera::follow(PacedCapture::Script script) {
    const std::scoped_lock lock(state_->mutex);
    state_->script = std::move(script);
}

FakeCamera::Opening FakeCamera::lastOpening() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->opening;
}

LiveWindow::LiveWindow(Preferences preferences) : DrivenWindow(std::move(preferences)) {
    showPage(PageId::Live);
}

QString LiveWindow::headline() const {
    return results().shown && results().shown->prediction
               ? ResultText::headline(prediction(), results().shown->kind)
               : QString();
}

bool LiveWindow::rest() {
    return QTest::qWaitFor(
        [this] {
            return livePage().settled() &&
                   (!livePage().playing() || child<QPushButton>("pause").isChecked());
        },
        kPatienceMs);
}

bool LiveWindow::playThrough(const std::filesystem::path& source) {
    livePage().play(pathText(source));
    return rest() && livePage().failure().isEmpty();
}

bool LiveWindow::awaitFrames(Index count) const {
    const Index wanted = results().timings.frames() + count;
    return QTest::qWaitFor([&] { return results().shown && results().timings.frames() >= wanted; },
                           kPatienceMs);
}

void LiveWindow::pick(const QString& choice, const QString& item) const {
    auto& box = child<QComboBox>(choice);
    const int index = box.findText(item);
    if (index < 0 || !box.isVisible())
        qFatal("%s does not offer %s", qPrintable(choice), qPrintable(item));
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void LiveWindow::type(const QString& field, const QString& text) const {
    auto& line = child<QLineEdit>(field);
    line.selectAll();
    QTest::keyClicks(&line, text + '\r');
}

void LiveWindow::nameFile(const std::filesystem::path& file) const {
    const QList<QFileDialog*> dialogs = findChildren<QFileDialog*>();
    const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
    if (open == dialogs.end())
        qFatal("No file dialog is open");
    (*open)->findChild<QLineEdit*>("fileNameEdit")->setText(pathText(file));
    static_cast<QDialog*>(*open)->accept();
}

bool LiveWindow::takeOffer(const QString& action) const {
    for (QPushButton* button : findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == action) {
            button->click();
            return true;
        }
    }
    return false;
}

std::filesystem::path sampleDigit(int digit) {
    return sourcePath("resources/samples/digits") / (std::to_string(digit) + ".png");
}

} // namespace arenascope::test
