#pragma once

#include <QCoreApplication>

class QMainWindow;

namespace arenascope {

/// What the Help menu shows. None of it holds up the window.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showManual(QMainWindow& window);
    /// Those of its menus, and of the picture.
    static void showKeys(QMainWindow& window);
    /// For a bug report. It names no user, host or file of theirs.
    static void showSystem(QMainWindow& window);
};

} // namespace arenascope
