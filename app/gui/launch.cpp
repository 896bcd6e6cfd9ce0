#include "app/gui/launch.h"

#include "app/gui/files.h"
#include "app/gui/graph/graph_export.h"
#include "app/gui/graph/graph_page.h"
#include "app/gui/languages.h"
#include "app/gui/live/live_page.h"
#include "app/gui/optimise/optimise_page.h"
#include "app/gui/session/messages.h"
#include "engine/core/output_checks.h"
#include "engine/load/format_table.h"
#include "engine/load/output_guard.h"
#include "engine/measure/machine.h"
#include "engine/remote/ssh.h"
#include "engine/requests/model_fields.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QEventLoop>
#include <QFileInfo>

namespace arenascope {
namespace {

void declareFlags(QCommandLineParser& parser) {
    parser.setApplicationDescription(Launch::tr(
        "Shows a neural network's graph, memory and speed, and runs it on a camera or on images."));
    parser.addPositionalArgument(
        "MODEL", Launch::tr("%1, sample:NAME, or a project.").arg(qt(toText(formatSummaries()))),
        "[MODEL]");
    parser.addOptions({
        {{"h", "help"}, Launch::tr("Print this help.")},
        {"version", Launch::tr("Print the version, the back ends and the libraries.")},
        {"page", Launch::tr("graph, memory, benchmark, optimise or live."), "PAGE"},
        {"source",
         Launch::tr("camera:first, camera:N, a folder, an image, a video or a stream to run on; "
                    "with the page optimise, its photos."),
         "SOURCE"},
        {"recipe", Launch::tr("What happens before and after the model on the Live page."),
         "NAME|FILE"},
        {"screenshot", Launch::tr("Save the window once the page has its content, and exit."),
         "FILE.png"},
        {"export-graph", Launch::tr("Write every node of the graph, and exit."), "FILE.svg|png"},
        {"compare", Launch::tr("Show how this model differs from MODEL."), "OTHER"},
        {"theme", Launch::tr("system, light or dark."), "THEME"},
        {"language", Launch::tr("system, or one of %1.").arg(languages().join(", ")), "LANGUAGE"},
        {"shape", Launch::tr("Set an input's shape; repeatable."), "[NAME=]1x3x224x224"},
        {"dim", Launch::tr("Set a named dimension in every input; repeatable."), "NAME=N"},
        {"epoch", Launch::tr("Which of an MXNet model's checkpoints; the default is the newest."),
         "N"},
        {"params", Launch::tr("An MXNet model's weights, in place of a checkpoint beside it."),
         "FILE"},
        {"signature", Launch::tr("Which of a TFLite file's signatures; the default is the first."),
         "NAME"},
        {"backend",
         Launch::tr("One of %1; the default is %2.")
             .arg(qt(toText(backendNames())), qt(kDefaultBackend)),
         "NAME"},
        {"backend-option", Launch::tr("Such as precision=fp16 or device=1; repeatable."),
         "KEY=VALUE"},
        {"on", Launch::tr("The machine to benchmark on, through ssh."), "HOST"},
        {"threads", Launch::tr("The default is one for each physical performance core."), "N"},
    });
}

Status readLanguage(const QCommandLineParser& parser, Launch& launch) {
    if (!parser.isSet("language"))
        return {};
    const QString name = parser.value("language");
    if (name != "system" && !languages().contains(name))
        return invalid("'{}' is not a language: use system, {}", name.toStdString(),
                       languages().join(", ").toStdString());
    launch.language = name == "system" ? QString() : name;
    return {};
}

Status readFlags(const QCommandLineParser& parser, Launch& launch) {
    if (parser.positionalArguments().size() > 1)
        return invalid("the window opens one model at a time");
    launch.model.source = parser.positionalArguments().value(0).toStdString();
    launch.source = parser.value("source");
    if (parser.isSet("on"))
        launch.host = TRY(remote::parseHost(parser.value("on").toStdString()));
    launch.recipe = parser.value("recipe");
    launch.screenshot = parser.value("screenshot");
    if (parser.isSet("screenshot") && launch.screenshot.isEmpty())
        return invalid("--screenshot needs a file's name");
    launch.graphFile = parser.value("export-graph");
    if (parser.isSet("export-graph") && !isGraphFormat(launch.graphFile))
        return invalid("a graph is exported as .svg or as .png");
    launch.compared = parser.value("compare");
    for (const char* flag : {"export-graph", "compare", "source", "recipe", "shape", "dim", "epoch",
                             "params", "signature"}) {
        if (parser.isSet(flag) && launch.model.source.empty())
            return invalid("--{} needs a MODEL", flag);
    }

    const QString page = parser.isSet("page")      ? parser.value("page")
                         : launch.source.isEmpty() ? "graph"
                                                   : "live";
    const qsizetype index =
        QStringList{"graph", "memory", "benchmark", "optimise", "live"}.indexOf(page);
    if (index < 0)
        return invalid("'{}' is not a page: use graph, memory, benchmark, optimise or live",
                       page.toStdString());
    launch.page = static_cast<PageId>(index);

    launch.theme = themeNamed(parser.value("theme"));
    if (parser.isSet("theme") && !launch.theme) {
        return invalid("'{}' is not a theme: use system, light or dark",
                       parser.value("theme").toStdString());
    }
    for (const Field& field : withModelFields(launch.model))
        if (const QString flag = qt(field.name).mid(2); parser.optionNames().contains(flag))
            for (const QString& text : parser.values(flag))
                TRY(field.access.read(text.toStdString()));
    return {};
}

void processEventsUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (done())
            loop.quit();
    });
    poll.start(20);
    loop.exec();
}

} // namespace

tl::expected<Launch, QString> Launch::parse(const QStringList& arguments) {
    QCommandLineParser parser;
    declareFlags(parser);
    if (!parser.parse(arguments))
        return tl::unexpected(parser.errorText());
    Launch launch;
    if (const Status read = readLanguage(parser, launch); !read)
        return tl::unexpected(translated(read.error()));
    if (parser.isSet("help"))
        launch.answer = parser.helpText();
    else if (parser.isSet("version"))
        launch.answer = versionText();
    else if (const Status read = readFlags(parser, launch); !read)
        return tl::unexpected(translated(read.error()));
    return launch;
}

void Launch::applyTo(MainWindow& window) const {
    MachineChoice& machine = window.session().machine();
    if (!host.empty()) {
        machine.choose(host, model.compile);
    } else {
        machine.setBackend(model.compile);
        if (model.compile.threads > 0)
            machine.setThreads(model.compile.threads);
    }
    window.showPage(page);
    window.livePage().presetRecipe(recipe);
    if (const QString path = qt(model.source);
        roleOf(path) != FileRole::Model && roleOf(path) != FileRole::Frames) {
        window.openAny(path);
    } else if (!path.isEmpty()) {
        if (QFileInfo::exists(path))
            noteWorkWith(path, window);
        window.session().open(path, model.compile.shapes, model.weights);
    }
    if (!compared.isEmpty())
        QObject::connect(
            &window.session(), &Session::opened, &window,
            [&window, other = compared] {
                window.graphPage().navigator().comparer().compareWith(other);
            },
            Qt::SingleShotConnection);
    if (!source.isEmpty() && page == PageId::Optimise)
        window.optimisePage().useData(source);
    else if (!source.isEmpty() && isProjectFile(model.source)) // Opening one stops what plays.
        QObject::connect(
            &window.project(), &ProjectKeeper::opened, &window,
            [&window, source = source] { window.livePage().play(source); },
            Qt::SingleShotConnection);
    else if (!source.isEmpty())
        window.livePage().play(source);
}

QString saveGraph(const Launch& launch) {
    const auto save = [&]() -> Status {
        const auto model = TRY(modelFor(launch.model, {}));
        const std::string file = launch.graphFile.toStdString();
        TRY(checkOutput(file, *model));
        TRY(checkSparesInputs(file, {launch.source.toStdString(), launch.compared.toStdString()}));
        Inspection inspection = TRY(inspect(model, launch.model.compile.shapes));
        const Document document(std::move(inspection), launch.model.compile.shapes);
        return exportGraph({document, QApplication::font()}, launch.graphFile);
    };
    const Status saved = save();
    return saved ? QString() : translated(saved.error());
}

QString versionText() {
    const Machine machine = describeMachine();
    std::vector<std::string> libraries{std::string("Qt ") + qVersion()};
    for (const auto& [name, version] : machine.engine.libraries)
        libraries.emplace_back(name).append(" ").append(version);
    QString notes;
    for (const auto& [name, whyUnusable, caveat, precisions] : listBackends()) {
        if (whyUnusable)
            notes += Launch::tr("Not usable: %1: %2\n").arg(qt(name), translated(*whyUnusable));
        else if (caveat)
            notes += Launch::tr("Note: %1: %2\n").arg(qt(name), translated(*caveat));
        for (const auto& [precision, whyNot] : precisions)
            if (whyNot)
                notes += Launch::tr("Not usable: %1: %2\n")
                             .arg(qt(backendText(name, precision)), translated(*whyNot));
    }
    return Launch::tr(
               "Arenascope %1\nBuild: %2\nBack ends: %3\nInstruction set: %4\nLibraries: %5\n")
               .arg(qt(machine.version), qt(machine.build), qt(toText(usableBackends())),
                    qt(machine.engine.instructionSet), qt(toText(libraries))) +
           notes;
}

QString saveScreenshot(MainWindow& window, const QString& file) {
    if (const Status writable = checkWritable(file.toStdString()); !writable)
        return translated(writable.error());
    processEventsUntil([&] {
        return !window.project().busy() && window.graphPage().filled() &&
               !window.session().machine().connecting();
    });
    if (!window.error().isEmpty())
        return window.error();
    if (window.session().document() != nullptr) {
        Page& page = window.currentPage();
        if (!window.session().model()->hasResults())
            page.fill();
        processEventsUntil([&] { return page.filled(); });
        if (!page.failure().isEmpty())
            return page.failure();
        window.focus().rest();
    }

    // A layout that changes asks the one around it, which hears of it only in the next pass.
    constexpr int kDeepestLayout = 10;
    for (int pass = 0; pass < kDeepestLayout; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QBuffer png;
    window.grab().save(&png, "PNG");
    const Status written = checkSparesInputs(file.toStdString(), window).and_then([&] {
        return saveBytes(file, png.data().toStdString());
    });
    return written ? QString() : translated(written.error());
}

} // namespace arenascope
