#pragma once

#include "app/gui/main_window.h"

namespace arenascope {

/// What the command line asks of the window.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// An error is wrong usage. `arguments` start with the program's name.
    static tl::expected<Launch, QString> parse(const QStringList& arguments);

    /// Opens the model, and starts what is to play.
    void applyTo(MainWindow& window) const;

    QString answer;     ///< For `--help` and `--version`: print this, and open no window.
    ModelRequest model; ///< With no source, it has only the setting.
    std::string host;
    QString source;
    QString recipe;
    PageId page = PageId::Graph;
    std::optional<ThemeChoice> theme;
    std::optional<QString> language; ///< As `installLanguage` takes it.
    QString screenshot;
    QString graphFile;
    QString compared;
};

/// Opens the model and writes its graph, with no window. Returns why that failed, or nothing.
QString saveGraph(const Launch& launch);

QString versionText();

/// Gives the current page its content, waits for it, and saves the window. Returns why that
/// failed, or nothing.
QString saveScreenshot(MainWindow& window, const QString& file);

} // namespace arenascope
