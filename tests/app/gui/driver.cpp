#include "tests/app/gui/driver.h"

#include "app/gui/graph/graph_page.h"
#include "app/gui/session/messages.h"
#include "widgets/cards.h"
#include "widgets/graph_view.h"

#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace arenascope::test {
namespace {

void triggerNamed(const QMenu& menu, const QString& text) {
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    if (found == actions.end())
        qFatal("The menu has no %s", qPrintable(text));
    (*found)->trigger();
}

} // namespace

QString pathText(const std::filesystem::path& path) {
    return qt(path.string());
}

DrivenWindow::DrivenWindow(Preferences preferences) : MainWindow(std::move(preferences)) {
    show();
}

bool DrivenWindow::open(const QString& source) {
    session().open(source);
    return settle() && openSource() == source;
}

bool DrivenWindow::settle() {
    return QTest::qWaitFor([this] { return !session().busy(); }, kPatienceMs);
}

bool DrivenWindow::rests() const {
    return QTest::qWaitFor(
        [this] { return std::ranges::none_of(findChildren<Job*>(), &Job::running); }, kPatienceMs);
}

bool DrivenWindow::answer(QMessageBox::StandardButton button) const {
    const QList<QMessageBox*> questions = findChildren<QMessageBox*>();
    const auto open = std::ranges::find_if(questions, &QWidget::isVisible);
    if (open != questions.end())
        (*open)->button(button)->click();
    return open != questions.end();
}

QString DrivenWindow::openSource() {
    return session().document() == nullptr ? QString() : qt(session().document()->model().source);
}

QMenu& DrivenWindow::switcherMenu() const {
    QMenu& menu = *child<QPushButton>("models").menu();
    emit menu.aboutToShow();
    return menu;
}

QStringList DrivenWindow::modelNames() const {
    QStringList names;
    for (const QAction* action : switcherMenu().actions())
        if (action->isCheckable())
            names << action->text();
    return names;
}

void DrivenWindow::switchTo(const QString& name) const {
    triggerNamed(switcherMenu(), name);
}

void DrivenWindow::closeModel(const QString& name) const {
    triggerNamed(*switcherMenu().actions().back()->menu(), name);
}

void DrivenWindow::click(const QString& button) const {
    QTest::mouseClick(&child<QAbstractButton>(button), Qt::LeftButton);
}

bool DrivenWindow::chooseInGraphMenu(const QString& entry) const {
    QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&graphPage().view(), &key);
    QMenu* menu = findChildren<QMenu*>("graphMenu").back();
    auto* action = menu->findChild<QAction*>(entry);
    menu->close();
    if (action != nullptr)
        action->trigger();
    return action != nullptr && rests();
}

void DrivenWindow::drop(const QString& path) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path)});
    QDropEvent event({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    dropEvent(&event);
}

QString DrivenWindow::banners() const {
    QStringList lines;
    for (const Banner* banner : findChildren<Banner*>()) {
        if (banner->isVisible())
            lines << banner->text();
    }
    return lines.join('\n');
}

void DrivenWindow::startSweep(const QString& batches, const QString& timeForEach) {
    showPage(PageId::Benchmark);
    child<QLineEdit>("batches").clear();
    QTest::keyClicks(&child<QLineEdit>("batches"), batches);
    child<QComboBox>("duration").setCurrentText(timeForEach);
    click("sweep");
}

} // namespace arenascope::test
