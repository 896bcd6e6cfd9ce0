#pragma once

#include "app/gui/live/gallery_model.h"
#include "app/gui/live/thumbnails.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QPushButton;

namespace arenascope {

class ElidedLabel;
class FaultLine;

/// A folder's results as a grid of thumbnails, with the means to sort and filter them.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(Worker& thumbnailer);
    ~Gallery() override;

    /// The same folder again keeps its thumbnails, and its chosen image.
    void start(const SourceInfo& folder);
    void clear() { start({}); }
    /// Chooses this image when it comes, in place of the first.
    void prefer(const std::string& file) { chosen_ = file; }
    void append(const std::vector<SharedRow>& rows, const PhotoMarks& marks);
    void showScore(const FolderScore& score);
    /// Whether the images in sight have their thumbnails.
    bool filled() const { return thumbnails_.idle(); }

signals:
    void chosen(const std::string& file);
    void scoreWanted();

private:
    QLayout* makeTools();
    void showCount();

    Thumbnails thumbnails_;
    GalleryModel model_;
    GalleryOrder order_{model_};
    std::string folder_;
    std::string chosen_;
    QListView* grid_;
    ElidedLabel* accuracy_;
    FaultLine* faults_;
    QLabel* count_;
    QPushButton* details_ = nullptr;
    QLineEdit* filter_ = nullptr;
    QComboBox* subset_ = nullptr;
};

} // namespace arenascope
