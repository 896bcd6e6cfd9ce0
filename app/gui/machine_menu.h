#pragma once

#include "app/gui/session/machine_choice.h"

#include <QComboBox>

namespace arenascope {

/// Offers this machine, the hosts of the user's ssh config, and one to be typed.
class MachineMenu : public QComboBox {
    Q_OBJECT

public:
    explicit MachineMenu(MachineChoice& machine);

    /// The config may have been edited since.
    void showPopup() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void listHosts();
    void offer(const std::string& host);
    void chooseItem(int index);
    void choose(const QString& host);
    void showChoice();
    void offerCopy(const std::string& host, const CompileOptions& wanted);

    MachineChoice& machine_;
};

} // namespace arenascope
