#include "app/gui/languages.h"
#include "app/gui/launch.h"
#include "engine/backends/tf32_override.h"

#include <QApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QTextStream>

namespace arenascope {
namespace {

constexpr int kBadInput = 1;
constexpr int kWrongUsage = 2;

int fail(int status, QString message) {
    // A name from a model must not be able to drive the terminal.
    message.replace(QRegularExpression(R"([^\P{Cc}\n])"), "?");
    QTextStream(stderr) << "arenascope: " << message << '\n';
    return status;
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// In an application of its own, since `--help` and wrong usage must not need a display.
tl::expected<Launch, QString> readCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    installLanguage();
    auto launch = Launch::parse(QCoreApplication::arguments());
    if (!launch)
        return tl::unexpected(launch.error() + '\n' + Launch::tr("--help lists the flags."));
    if (!launch->language || launch->answer.isEmpty())
        return launch;
    installLanguage(*launch->language);
    return Launch::parse(QCoreApplication::arguments());
}

int runWindow(const Launch& launch, int argc, char** argv) {
    const bool interactive = launch.screenshot.isEmpty() && launch.graphFile.isEmpty();
    if (!hasDisplay() || (!interactive && launch.screenshot.isEmpty())) {
        if (interactive) {
            const QCoreApplication application(argc, argv);
            installLanguage(launch.language.value_or(QString()));
            return fail(kBadInput, Launch::tr("there is no display; use --screenshot FILE.png, or "
                                              "arenascope-cli"));
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    forbidTf32UnlessWanted(launch.model.compile.backendOptions);
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("arenascope");
    neutraliseCLocale();

    // A screenshot is the same for every user, and leaves no trace.
    const Preferences preferences(interactive ? Preferences::usualFile() : QString());
    installLanguage(launch.language.value_or(preferences.language));
    applyTheme(launch.theme.value_or(preferences.theme));
    if (!launch.graphFile.isEmpty()) {
        if (const QString failure = saveGraph(launch); !failure.isEmpty())
            return fail(kBadInput, failure);
        if (launch.screenshot.isEmpty())
            return 0;
    }
    MainWindow window(preferences);
    // On a small screen the title bar would push the status bar out of sight.
    constexpr int kTitleBar = 40;
    if (const QSize room = window.screen()->availableSize();
        interactive && preferences.geometry.isEmpty() &&
        (room.width() < window.width() || room.height() < window.height() + kTitleBar))
        window.setWindowState(Qt::WindowMaximized);
    launch.applyTo(window);
    window.show();
    if (interactive)
        return QApplication::exec();
    const QString failure = saveScreenshot(window, launch.screenshot);
    return failure.isEmpty() ? 0 : fail(kBadInput, failure);
}

} // namespace
} // namespace arenascope

int main(int argc, char** argv) {
    using namespace arenascope;
    const auto launch = readCommandLine(argc, argv);
    if (!launch)
        return fail(kWrongUsage, launch.error());
    if (launch->answer.isEmpty())
        return runWindow(*launch, 1, argv);
    QTextStream(stdout) << launch->answer;
    return 0;
}
