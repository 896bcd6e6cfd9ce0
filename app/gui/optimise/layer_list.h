#pragma once

#include "engine/jobs/scoring/quantize.h"

#include <QListWidget>

namespace arenascope {

/// A bar for each layer's sensitivity, the longest first, with a tick that keeps it in float.
class LayerList : public QListWidget {
    Q_OBJECT

public:
    LayerList();

    void showLayers(const QuantizeReport& report, const std::set<std::string>& keptInFloat);

signals:
    void kept(const std::string& layer, bool inFloat);
    void opened(arenascope::SourceId node);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QuantizeReport::Layer> layers_;
};

} // namespace arenascope
