#pragma once

#include "app/gui/live/prediction_loop.h"
#include "engine/vision/sources/cameras.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace arenascope {

/// How the machine's cameras and files are reached. Both are called on workers.
struct FrameDevices {
    std::function<std::vector<Camera>()> list = listCameras;
    std::function<Result<std::unique_ptr<FrameSource>>(const std::string&, const SourceOptions&,
                                                       const std::stop_token&)>
        open = openFrameSource;
};

/// The buttons that choose where frames come from, and a camera's settings.
class SourceBar : public QWidget {
    Q_OBJECT

public:
    explicit SourceBar(Worker& lister);

    void setDevices(FrameDevices devices) { devices_ = std::move(devices); }
    void chooseFolder();
    /// The first camera, or our clip if there is none.
    void chooseDemo();
    /// Empty for a model that has none.
    void offerSamples(const QString& folder);

    /// Makes it the current source.
    void setSource(const QString& source);
    const QString& source() const { return source_; }
    SourceOptions options() const;
    OpenSource opener(bool decodesAhead) const;

signals:
    void chosen(const QString& source);

private:
    bool onCamera() const { return source_.startsWith("camera:"); }
    /// The source, with a number for `kFirstCamera` once the cameras are known.
    std::string numberedSource() const;
    void chooseStream();
    void findCameras();
    void fillCameraMenu();
    void addResolutions(const Camera& camera);
    void showCameraName();

    FrameDevices devices_;
    Job listing_;
    Job choosing_;
    std::optional<std::vector<Camera>> cameras_; ///< Null until they have been listed.
    QString source_;
    QString sampleFolder_;
    QString address_;
    std::map<std::string, std::optional<FrameSize>> sizes_; ///< By camera.
    bool mirror_ = false;

    QPushButton* camera_ = nullptr;
    QMenu* cameraMenu_ = nullptr;
    QPushButton* samples_ = nullptr;
};

} // namespace arenascope
