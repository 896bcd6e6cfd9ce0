#include "app/gui/optimise/data_button.h"

#include "app/gui/files.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <QDir>
#include <QMenu>

namespace arenascope {

DataButton::DataButton() {
    setObjectName("data");
    auto* choices = new QMenu(this);
    choices->addAction(tr("A folder of photos or of .npz files…"), this,
                       [this] { chooseFolder(); });
    choices->addAction(tr("An Ultralytics or COCO label file…"), this, [this] {
        askForFile(this, tr("Choose the labels"), tr("Labels (*.yaml *.yml *.json)"),
                   [this](const QString& file) { setData({file.toStdString()}); });
    });
    choices->addSeparator();
    const auto addPlace = [&](const QString& text, std::string DataRequest::* place) {
        return choices->addAction(text, this, [this, place] {
            askForFolder(this, tr("Choose a folder"), [this, place](const QString& folder) {
                DataRequest changed = data_;
                changed.*place = folder.toStdString();
                setData(changed);
            });
        });
    };
    images_ = addPlace(tr("The label file's photos are elsewhere…"), &DataRequest::imageFolder);
    masks_ = addPlace(tr("The masks are elsewhere…"), &DataRequest::maskFolder);
    setMenu(choices);
    setData({});
}

void DataButton::setData(DataRequest data) {
    constexpr int kWidestName = 200;
    data_ = std::move(data);
    const QFileInfo place(QDir::cleanPath(qt(data_.path)));
    const QString name =
        fontMetrics().elidedText(oneLine(place.fileName()), Qt::ElideMiddle, kWidestName);
    setText(data_.path.empty() ? tr("Choose photos") : buttonText(tr("Photos: %1").arg(name)));
    setToolTip(plainToolTip(qt(data_.path)));
    images_->setEnabled(place.isFile());
    masks_->setEnabled(!data_.path.empty() && place.isDir());
    declareInputs(*this, {data_.path, data_.imageFolder, data_.maskFolder});
}

void DataButton::chooseFolder(const std::function<void()>& then) {
    askForFolder(this, tr("Choose a folder of photos"), [this, then](const QString& folder) {
        setData({folder.toStdString()});
        if (then)
            then();
    });
}

} // namespace arenascope
