#pragma once

#include <QWidget>

#include <vector>

namespace arenascope {

/// Counts in equal steps, with the two ends of their range under them.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram();

    /// With no counts, it takes no room.
    void setCounts(std::vector<std::int64_t> counts, const QString& low, const QString& high);
    const std::vector<std::int64_t>& counts() const { return counts_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int64_t> counts_;
    QString low_;
    QString high_;
};

} // namespace arenascope
