#pragma once

#include "app/gui/graph/layer_table.h"
#include "app/gui/graph/navigator.h"

#include <QWidget>

class QTableView;

namespace arenascope {

/// The table of layers, which follows the search and shares the selection.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Navigator& navigator);

    /// Of the navigator's document. Ids that are no nodes are left out.
    void showOnly(std::vector<int> ids);
    void save(const QString& file);

signals:
    void failed(const QString& message);

private:
    void showSelection();

    Navigator& navigator_;
    LayerTable* layers_;
    QTableView* table_;
    bool following_ = false;
};

} // namespace arenascope
