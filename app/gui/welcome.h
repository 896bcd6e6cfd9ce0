#pragma once

#include "app/gui/samples.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace arenascope {

/// Stands in for every page until a model is open.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome();

    /// `previous` is the project that the last window left, or empty.
    void offer(const QString& previous, const QStringList& recentFiles);

signals:
    void openWanted();
    void fetchWanted();
    /// A file, or a sample's name.
    void chosen(const QString& source);
    void demoChosen(const arenascope::DemoChoice& demo);

private:
    QBoxLayout* makeDemos();
    QPushButton* addChoice(QBoxLayout* row, const QString& name, const QString& text,
                           const QString& source);

    QString previous_;
    QPushButton* resume_ = nullptr;
    QWidget* recent_;
};

} // namespace arenascope
