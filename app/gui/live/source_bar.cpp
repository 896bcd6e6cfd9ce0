#include "app/gui/live/source_bar.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/samples.h"
#include "app/gui/session/messages.h"
#include "engine/core/secrets.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace arenascope {
namespace {

void addTick(QMenu* menu, const QString& text, bool ticked, std::function<void()> action) {
    QAction* added = menu->addAction(text);
    added->setCheckable(true);
    added->setChecked(ticked);
    QObject::connect(added, &QAction::triggered, menu, std::move(action));
}

} // namespace

SourceBar::SourceBar(Worker& lister) : listing_(lister, this), choosing_(lister, this) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    camera_ = addButton(row, "camera", tr("Camera"), [] {});
    camera_->setMinimumWidth(camera_->sizeHint().width() + 20); // A name may be cut short.
    cameraMenu_ = new QMenu(camera_);
    cameraMenu_->setObjectName("cameras");
    camera_->setMenu(cameraMenu_);
    connect(cameraMenu_, &QMenu::aboutToShow, this, [this] {
        fillCameraMenu();
        findCameras();
    });
    addButton(row, "folder", tr("Folder…"), [this] { chooseFolder(); });
    addButton(row, "file", tr("Image or video…"), [this] {
        askForFile(this, tr("Run on an image or a video"), {},
                   [this](const QString& file) { emit chosen(file); });
    });
    addButton(row, "stream", tr("Stream…"), [this] { chooseStream(); });
    samples_ =
        addButton(row, "samples", tr("Sample images"), [this] { emit chosen(sampleFolder_); });
    setLook(samples_, Look::Primary);
    setFocusProxy(camera_);
}

void SourceBar::offerSamples(const QString& folder) {
    sampleFolder_ = folder;
    samples_->setVisible(!folder.isEmpty());
}

void SourceBar::chooseFolder() {
    askForFolder(this, tr("Run on a folder of images"),
                 [this](const QString& folder) { emit chosen(folder); });
}

void SourceBar::chooseDemo() {
    choosing_.start(
        tr("Looking for cameras"), [list = devices_.list](const JobContext&) { return list(); },
        [this](const std::vector<Camera>& cameras) {
            emit chosen(cameras.empty() ? sampleClip() : QString(kFirstCamera));
        });
}

void SourceBar::chooseStream() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Run on a stream"));
    dialog->setLabelText(tr("The stream's address, such as rtsp://host/path or http://host/video"));
    const QString shown = qt(withoutSecrets(address_.toStdString()));
    dialog->setTextValue(shown);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, shown](const QString& text) {
        if (text.trimmed() != shown)
            address_ = text.trimmed();
        if (!address_.isEmpty())
            emit chosen(address_);
    });
    dialog->open();
}

void SourceBar::setSource(const QString& source) {
    source_ = source;
    declareInputs(*this, {source.toStdString()});
    showCameraName();
    if (onCamera())
        findCameras();
}

std::string SourceBar::numberedSource() const {
    const std::string source = source_.toStdString();
    return source == kFirstCamera && cameras_ ? firstCamera(*cameras_).value_or(source) : source;
}

SourceOptions SourceBar::options() const {
    if (!onCamera())
        return {};
    const auto size = sizes_.find(numberedSource());
    return {.size = size == sizes_.end() ? std::nullopt : size->second, .mirror = mirror_};
}

OpenSource SourceBar::opener(bool decodesAhead) const {
    SourceOptions options = this->options();
    options.decodesAhead = decodesAhead;
    return [devices = devices_, source = source_.toStdString(),
            options](const std::stop_token& stop) -> Result<std::unique_ptr<FrameSource>> {
        return devices.open(source == kFirstCamera ? TRY(firstCamera(devices.list())) : source,
                            options, stop);
    };
}

void SourceBar::findCameras() {
    listing_.start(
        tr("Looking for cameras"), [list = devices_.list](const JobContext&) { return list(); },
        [this](const std::vector<Camera>& cameras) {
            cameras_ = cameras;
            showCameraName();
            fillCameraMenu();
        });
}

void SourceBar::fillCameraMenu() {
    qDeleteAll(cameraMenu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    cameraMenu_->clear();
    if (!cameras_) {
        cameraMenu_->addAction(tr("Looking for cameras…"))->setEnabled(false);
        return;
    }
    // Trying gives a message, and a Retry.
    if (cameras_->empty())
        cameraMenu_->addAction(tr("None found; try again"), this,
                               [this] { emit chosen(kFirstCamera); });
    for (const Camera& camera : *cameras_) {
        const QString source = qt(camera.source);
        addTick(cameraMenu_, buttonText(qt(camera.name)), camera.source == numberedSource(),
                [this, source] { emit chosen(source); });
    }
    cameraMenu_->addSeparator();
    for (const Camera& camera : *cameras_) {
        if (camera.source == numberedSource() && !camera.sizes.empty())
            addResolutions(camera);
    }
    addTick(cameraMenu_, tr("Mirror"), mirror_, [this] {
        mirror_ = !mirror_;
        if (onCamera())
            emit chosen(source_);
    });
}

void SourceBar::addResolutions(const Camera& camera) {
    QMenu* menu = cameraMenu_->addMenu(tr("Resolution"));
    const auto add = [&](const QString& text, std::optional<FrameSize> size) {
        addTick(menu, text, options().size == size, [this, source = camera.source, size] {
            sizes_[source] = size;
            emit chosen(qt(source));
        });
    };
    add(tr("The camera's default"), std::nullopt);
    for (const FrameSize& size : camera.sizes)
        add(QString("%1×%2").arg(size.width).arg(size.height), size);
}

void SourceBar::showCameraName() {
    constexpr int kWidestName = 110;
    QString text = tr("Camera");
    for (const Camera& camera : cameras_.value_or(std::vector<Camera>())) {
        if (camera.source == numberedSource())
            text = tr("Camera: %1")
                       .arg(fontMetrics().elidedText(qt(camera.name), Qt::ElideRight, kWidestName));
    }
    camera_->setText(buttonText(text));
}

} // namespace arenascope
