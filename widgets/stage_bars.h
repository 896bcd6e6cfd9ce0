#pragma once

#include <QWidget>

#include <vector>

namespace arenascope {

struct StageTime {
    QString name;
    double milliseconds = 0;
    int colour = 0; ///< For `Theme::series`.
};

/// One line for each stage: its name, a bar, and its time.
class StageBars : public QWidget {
    Q_OBJECT

public:
    void setStages(std::vector<StageTime> stages);
    const std::vector<StageTime>& stages() const { return stages_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 5; }

    std::vector<StageTime> stages_;
};

} // namespace arenascope
