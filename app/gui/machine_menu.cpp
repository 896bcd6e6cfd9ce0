#include "app/gui/machine_menu.h"

#include "app/gui/controls/controls.h"
#include "app/gui/session/messages.h"
#include "engine/remote/ssh.h"

#include <QAbstractItemView>
#include <QInputDialog>
#include <QMessageBox>

namespace arenascope {

MachineMenu::MachineMenu(MachineChoice& machine) : machine_(machine) {
    setObjectName("machine");
    setAccessibleName(tr("Machine"));
    setToolTip(tr("Where sweeps, capacity runs and profiles are measured"));
    addItem(MachineChoice::nameOf({}), QString());
    addItem(tr("Another host…"));
    connect(this, &QComboBox::activated, this, &MachineMenu::chooseItem);
    connect(&machine, &MachineChoice::changed, this, &MachineMenu::showChoice);
    connect(&machine, &MachineChoice::lacksProgram, this, &MachineMenu::offerCopy);
    listHosts();
}

void MachineMenu::showPopup() {
    listHosts();
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    QComboBox::showPopup();
}

QSize MachineMenu::sizeHint() const {
    return sizeForCurrentText(*this);
}

void MachineMenu::listHosts() {
    for (const std::string& host : remote::configuredHosts())
        offer(host);
}

void MachineMenu::offer(const std::string& host) {
    if (findData(qt(host)) < 0 && !host.empty())
        insertItem(count() - 1, qt(host), qt(host));
}

void MachineMenu::chooseItem(int index) {
    if (index < count() - 1) {
        choose(itemData(index).toString());
        return;
    }
    showChoice();
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Another host"));
    dialog->setLabelText(tr("Its name as ssh takes it, such as me@server:"));
    connect(dialog, &QInputDialog::textValueSelected, this, &MachineMenu::choose);
    dialog->open();
}

void MachineMenu::choose(const QString& host) {
    CompileOptions wanted = machine_.setting();
    wanted.threads = 0; // The other machine's own default.
    machine_.choose(host.trimmed().toStdString(), wanted);
    showChoice();
}

void MachineMenu::offerCopy(const std::string& host, const CompileOptions& wanted) {
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Another host"),
                        tr("%1 lacks this version of arenascope-cli. Copy it into ~/%2 there?")
                            .arg(qt(host), qt(remote::copyFolder())),
                        QMessageBox::Yes | QMessageBox::No, window());
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No); // It may appear while the user is typing.
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, host, wanted](int answer) {
        if (answer == QMessageBox::Yes)
            machine_.copyAndChoose(host, wanted);
    });
    question->open();
}

void MachineMenu::showChoice() {
    offer(machine_.host());
    setCurrentIndex(machine_.isRemote() ? findData(qt(machine_.host())) : 0);
    updateGeometry();
}

} // namespace arenascope
