#include "app/gui/help.h"

#include "app/gui/launch.h"
#include "app/gui/session/messages.h"
#include "engine/core/system.h"
#include "engine/measure/machine.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>

namespace arenascope {
namespace {

struct Reader {
    QTextBrowser* text = new QTextBrowser;
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    Reader(QMainWindow& window, const QString& title, QSize size) {
        auto* dialog = new QDialog(&window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(title);
        text->setObjectName("help");
        text->setAccessibleName(title);
        text->setOpenExternalLinks(true);
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(text);
        column->addWidget(buttons);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        dialog->resize(size.boundedTo(window.size()));
        dialog->show();
    }
    QPushButton* addButton(const QString& name) const {
        return buttons->addButton(name, QDialogButtonBox::ActionRole);
    }
};

} // namespace

void Help::showManual(QMainWindow& window) {
    const Reader reader(window, tr("Manual"), {1000, 700});
    QObject::connect(reader.addButton(tr("Back")), &QPushButton::clicked, reader.text,
                     &QTextBrowser::backward);
    QObject::connect(reader.text, &QTextBrowser::sourceChanged, reader.text,
                     [text = reader.text](const QUrl& page) {
                         text->setSearchPaths({QFileInfo(page.toLocalFile()).path()});
                     });
    reader.text->setSource(
        QUrl::fromLocalFile(qt((installPrefix() / "share/doc/arenascope/README.md").native())));
}

void Help::showKeys(QMainWindow& window) {
    QString rows;
    const auto add = [&rows](const QString& keys, const QString& meaning) {
        rows += "<tr><td><b>" + keys.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped() +
                "</td></tr>";
    };
    for (const QAction* menu : window.menuBar()->actions())
        for (const QAction* action : menu->menu()->actions())
            if (!action->shortcut().isEmpty())
                add(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    add(tr("Space"), tr("On the picture: pause, or go on"));
    add("← →", tr("On the picture: one frame back, or on"));
    add("+ − 0", tr("On the picture: zoom in, zoom out, or show it all"));
    add(tr("Esc"), tr("Leave the full screen"));
    Reader(window, tr("Keys"), {560, 700})
        .text->setHtml("<table cellpadding=3>" + rows + "</table>");
}

void Help::showSystem(QMainWindow& window) {
    const Machine machine = describeMachine();
    const QScreen* screen = window.screen();
    const QString report =
        versionText().replace(QDir::homePath() + '/', "~/") +
        tr("Processor: %1, %2 cores\nSystem: %3, kernel %4\nDisplay: %5, %6×%7 at %8%\n")
            .arg(qt(machine.processor), QString::number(machine.cores),
                 QSysInfo::prettyProductName(), QSysInfo::kernelVersion(),
                 QGuiApplication::platformName(), QString::number(screen->size().width()),
                 QString::number(screen->size().height()),
                 QString::number(qRound(100 * screen->devicePixelRatio())));
    const Reader reader(window, tr("This system"), {720, 420});
    reader.text->setPlainText(report);
    QObject::connect(reader.addButton(tr("Copy")), &QPushButton::clicked,
                     [report] { QGuiApplication::clipboard()->setText(report); });
}

} // namespace arenascope
