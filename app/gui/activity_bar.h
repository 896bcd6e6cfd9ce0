#pragma once

#include "app/gui/session/worker.h"

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace arenascope {

class ElidedLabel;

/// Shows the job that began last of those that are running, with its progress, and can cancel it.
class ActivityBar : public QWidget {
    Q_OBJECT

public:
    explicit ActivityBar(const QList<Job*>& jobs);

    void cancel();

private:
    void refresh();

    QList<Job*> running_;
    ElidedLabel* description_;
    QProgressBar* progress_;
    QTimer poll_;
};

} // namespace arenascope
