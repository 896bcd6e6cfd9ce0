#pragma once

#include <QWidget>

namespace arenascope {

/// Stands in for every page until a model is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome();

signals:
    void openWanted();
    void fetchWanted();
    void sampleChosen(const QString& source);
};

} // namespace arenascope
