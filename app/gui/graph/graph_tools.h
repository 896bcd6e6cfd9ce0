#pragma once

#include "app/gui/graph/colouring.h"
#include "app/gui/graph/navigator.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace arenascope {

class ElidedLabel;
class GraphView;

/// The row above the drawing: search, which graph, its colours, and what is traced. It keeps the
/// view showing what these and the Navigator say.
class GraphTools : public QWidget {
    Q_OBJECT

public:
    GraphTools(Session& session, Navigator& navigator, GraphView& view);

    void focusSearch();
    void colourBy(ColourBy by);

signals:
    /// Ids of the navigator's document; all its nodes while nothing is searched for.
    void found(const std::vector<int>& ids);

private:
    void showDrawing(std::optional<int> before, std::optional<int> now);
    void showColours();
    void showSelection();
    void search();
    void showMatches();
    void goToMatch(int step);

    Session& session_;
    Navigator& navigator_;
    GraphView& view_;
    QLineEdit* query_;
    ElidedLabel* count_;
    std::vector<QPushButton*> views_; ///< By Navigator::View.
    QComboBox* colours_;
    QComboBox* trace_;
    bool coloursAreChosen_ = false;
    std::vector<int> matches_; ///< Empty while nothing is searched for.
};

} // namespace arenascope
