#pragma once

#include "app/gui/controls/link_table.h"
#include "app/gui/live/tile_painter.h"
#include "app/gui/optimise/layer_list.h"

#include <QStringListModel>

class QTabBar;

namespace arenascope {

class BubblePlot;
class Card;
class Plot;

/// All of the Optimise page below its answer: the chart, the details, the photos and the table.
class ScoreboardView : public QWidget {
    Q_OBJECT

public:
    explicit ScoreboardView(Worker& thumbnailer);
    ~ScoreboardView() override;

    /// It may still be growing, or be a mere scoring, with no layers.
    void showReport(QuantizeReport report, const std::set<std::string>& keptInFloat,
                    const QString& placeholder);
    LayerList& layers() const { return *layers_; }
    bool filled() const { return thumbnails_.idle(); }

signals:
    void graphWanted();

private:
    enum Detail { Layers, Classes, Confusions, Precision };

    QWidget* makeDetails();
    QWidget* makePhotos();
    void choose(int entry);
    /// The one whose details and photos are on show. Null while there is none with a standing.
    const ScoreboardEntry* chosen() const;
    void showChart();
    void showDetails();
    void showPhotos();

    QuantizeReport report_;
    QString placeholder_;
    std::optional<std::size_t> picked_;
    Thumbnails thumbnails_;
    std::vector<Tile> tiles_;
    QStringListModel tileNames_;
    LinkTable entries_;
    LinkTable classes_;
    LinkTable confusions_;

    BubblePlot* chart_;
    Card* chartCard_;
    QTabBar* tabs_;
    LayerList* layers_;
    Plot* precision_;
    QListView* photos_;
    Card* photosCard_ = nullptr;
    QWidget* showOnGraph_ = nullptr;
    QWidget* table_ = nullptr;
};

} // namespace arenascope
