#include "app/gui/activity_bar.h"

#include "widgets/labels.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace arenascope {

ActivityBar::ActivityBar(const QList<Job*>& jobs)
    : description_(new ElidedLabel), progress_(new QProgressBar) {
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    auto* button = new QPushButton(tr("Cancel"));
    connect(button, &QPushButton::clicked, this, &ActivityBar::cancel);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(description_);
    row->addWidget(progress_);
    row->addWidget(button);

    // The status bar keeps its height, so that the page does not jump whenever a job starts.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);

    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &ActivityBar::refresh);
    for (Job* job : jobs) {
        connect(job, &Job::changed, this, [this, job] {
            running_.removeAll(job);
            if (job->running())
                running_.append(job);
            refresh();
        });
    }
    refresh();
}

void ActivityBar::cancel() {
    if (!running_.empty())
        running_.back()->cancel();
}

void ActivityBar::refresh() {
    setVisible(!running_.empty());
    if (running_.empty()) {
        poll_.stop();
        return;
    }
    const std::optional<float> share = running_.back()->progress();
    description_->setText(running_.back()->description());
    progress_->setVisible(share.has_value());
    progress_->setValue(static_cast<int>(std::min(share.value_or(0), 1.0F) * 100));
    poll_.start();
}

} // namespace arenascope
