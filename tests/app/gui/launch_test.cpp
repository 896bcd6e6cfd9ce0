#include "app/gui/session/messages.h"
#include "tests/app/gui/driver.h"
#include "tests/support/files.h"
#include "tests/widgets/support/suites.h"

#include <QProcess>
#include <QTest>
#include <QTranslator>

namespace arenascope::test {
namespace {

struct Exit {
    int status;
    QString output;
    QString errors;
};

/// Runs the real program, with no display.
Exit launchProgram(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/arenascope", arguments);
    const bool ended =
        process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

class ReorderingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        return QString(context) == "Engine" && QString(source) == "{} before {}" ? "{1} after {0}"
                                                                                 : QString();
    }
};

} // namespace

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenshotOrAGraphReplacesNoInput() {
        const TemporaryFolder folder;
        const std::string bytes = readFile(sourcePath("resources/samples/digits/7.png"));
        const QString photo = pathText(folder.write("7.png", bytes));
        for (const char* flag : {"--screenshot", "--export-graph"}) {
            const Exit exit = launchProgram({"sample:digits", "--source", photo, flag, photo});
            QVERIFY2(exit.errors.contains("one of the inputs"), qPrintable(exit.errors));
        }
        QVERIFY(readFile(folder.path() / "7.png") == bytes);
    }

    void exitStatus_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("help") << "--help" << 0 << "--screenshot";
        QTest::newRow("version") << "--version" << 0 << "cpu-plain";
        QTest::newRow("no display") << "sample:digits" << 1 << "no display";
        QTest::newRow("unknown flag") << "--colour red" << 2 << "colour";
        QTest::newRow("unknown page") << "sample:digits --page cake" << 2 << "cake";
        QTest::newRow("two models") << "a.onnx b.onnx" << 2 << "one model";
        QTest::newRow("no shape") << "sample:digits --shape big" << 2 << "big";
        QTest::newRow("missing model") << "gone.onnx --screenshot PNG" << 1 << "gone.onnx";
        QTest::newRow("wrong shape")
            << "sample:digits --shape 1x2 --screenshot PNG" << 1 << "image";
        QTest::newRow("missing source")
            << "sample:digits --source gone --screenshot PNG" << 1 << "gone";
        QTest::newRow("recipe of no model") << "--recipe yunet" << 2 << "MODEL";
        QTest::newRow("unknown recipe")
            << "sample:digits --page live --recipe cake --screenshot PNG" << 1 << "cake";
        QTest::newRow("graph of no model") << "--export-graph PNG" << 2 << "MODEL";
        QTest::newRow("graph as what") << "sample:digits --export-graph PNG.pdf" << 2 << ".svg";
        QTest::newRow("missing graph") << "gone.onnx --export-graph PNG" << 1 << "gone.onnx";
        QTest::newRow("missing other")
            << "sample:digits --compare gone.onnx --screenshot PNG" << 1 << "gone.onnx";
        QTest::newRow("unwritable") << "--screenshot PNG/below.png" << 1 << "below.png";
    }
    void exitStatus() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const TemporaryFolder folder;
        const Exit exit = launchProgram(
            arguments.split(' ').replaceInStrings("PNG", pathText(folder.path() / "shot.png")));
        QCOMPARE(exit.status, status);
        QVERIFY2((status == 0 ? exit.output : exit.errors).contains(words),
                 qPrintable(exit.errors));
        QVERIFY(is_empty(folder.path()));
    }

    void eachPageHasAScreenshotInTheThemeAskedFor() {
        const TemporaryFolder folder;
        const QString file = pathText(folder.path() / "shot.png");
        QList<QImage> pictures;
        for (const char* page : {"graph", "memory", "benchmark", "optimise", "live"}) {
            const bool dark = pictures.size() % 2 == 0;
            const Exit exit = launchProgram({"sample:digits", "--page", page, "--screenshot", file,
                                             "--theme", dark ? "dark" : "light"});
            QVERIFY2(exit.status == 0, qPrintable(exit.errors));
            const QImage picture(file);
            QCOMPARE(picture.size(), QSize(1280, 720));
            QCOMPARE(picture.pixelColor(2, 400).lightness() < 128, dark);
            QVERIFY(!pictures.contains(picture));
            pictures.append(picture);
        }
    }

    void aGraphIsExportedWithNoDisplay() {
        const TemporaryFolder folder;
        const QString png = pathText(folder.path() / "graph.png");
        QCOMPARE(launchProgram({"sample:resnet18", "--export-graph", png}).status, 0);
        const QImage picture(png);
        QVERIFY(picture.height() > 5 * picture.width() && picture.width() > 300);
    }

    void preferencesOfVersion1AreRead() {
        const Preferences preferences(
            pathText(sourcePath("tests/app/gui/data/preferences-v1.ini")));
        QCOMPARE(preferences.theme, ThemeChoice::Dark);
        QCOMPARE(preferences.recentFiles, QStringList({"/models/newer.onnx", "/models/a, b.onnx"}));
        QCOMPARE(preferences.geometry, QByteArray::fromHex("01d9d0cb"));
    }

    void newerPreferencesAreLeftAlone() {
        const TemporaryFolder folder;
        const std::string newer = "[General]\nversion=2\ntheme=dark\n";
        const auto file = folder.write("window.ini", newer);
        const Preferences preferences(pathText(file));
        preferences.save();
        QCOMPARE(preferences.theme, ThemeChoice::System);
        QCOMPARE(readFile(file), newer);
    }

    void theWindowRemembersItsFilesAndItsHeight() {
        const TemporaryFolder folder;
        const QString file = pathText(folder.path() / "window.ini");
        const QString model = pathText(sourcePath("resources/samples/digits.onnx"));
        DrivenWindow window{Preferences(file)};
        QVERIFY(window.open(model));
        window.resize(window.width(), 650);
        window.close();
        QCOMPARE(Preferences(file).recentFiles, QStringList{model});
        QCOMPARE(MainWindow(Preferences(file)).height(), 650);
    }

    void engineMessagesAreTranslatedThroughTheirPattern() {
        ReorderingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const Error error{.message = Message("{} before {}", "%1", 2), .file = "a.onnx"};
        QCOMPARE(translated(error), "a.onnx: 2 after %1");
    }
};

const bool kLaunchSuite = addSuite<LaunchTest>("launch");

} // namespace arenascope::test

#include "launch_test.moc"
