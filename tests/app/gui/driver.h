#pragma once

#include "app/gui/main_window.h"

#include <QMessageBox>

#include <filesystem>

namespace arenascope::test {

inline constexpr int kPatienceMs = 120'000;

QString pathText(const std::filesystem::path& path);

/// The real window, shown, with the means to use it as a person would.
class DrivenWindow : public MainWindow {
public:
    explicit DrivenWindow(Preferences preferences = Preferences());

    /// Waits for the outcome, and says whether `source` is then the open model.
    bool open(const QString& source);
    bool settle();
    /// Waits until no job is running.
    bool rests() const;
    QString openSource();

    // These use the switcher's menu.
    QStringList modelNames() const;
    void switchTo(const QString& name) const;
    void closeModel(const QString& name) const;

    template <class Widget>
    Widget& child(const QString& name) const {
        auto* found = findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("The window has no %s", qPrintable(name));
        return *found;
    }
    void click(const QString& button) const;
    /// Opens the context menu of the selection, and waits for what the entry starts. False if it
    /// has none.
    bool chooseInGraphMenu(const QString& entry) const;
    void drop(const QString& path);
    /// Returns false if no question is open.
    bool answer(QMessageBox::StandardButton button) const;
    /// What the banners on show say, a line for each.
    QString banners() const;

    /// Types the batches on the Benchmark page, and presses its button.
    void startSweep(const QString& batches, const QString& timeForEach);

private:
    QMenu& switcherMenu() const;
};

} // namespace arenascope::test
