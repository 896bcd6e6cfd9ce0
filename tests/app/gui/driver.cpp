#include "tests/app/gui/driver.h"

#include "app/gui/session/messages.h"
#include "widgets/cards.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

namespace arenascope::test {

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

void DrivenWindow::click(const QString& button) const {
    QTest::mouseClick(&child<QPushButton>(button), Qt::LeftButton);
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
