#pragma once

#include <QImage>
#include <QWidget>

#include <vector>

namespace arenascope {

struct FeatureMap {
    QImage picture;
    QString toolTip;
};

/// Small pictures of one size, in as many rows as they need.
class FeatureMaps : public QWidget {
    Q_OBJECT

public:
    void setMaps(std::vector<FeatureMap> maps, const QString& placeholder = {});
    const std::vector<FeatureMap>& maps() const { return maps_; }

    /// The colour of a value from 0 to 1. Lightness rises with it, so it reads in grey too. NaN
    /// stands out.
    static QRgb colourOf(double value);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect cell(int index, int width) const;

    std::vector<FeatureMap> maps_;
    QString placeholder_;
};

} // namespace arenascope
