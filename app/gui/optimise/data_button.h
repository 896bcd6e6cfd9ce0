#pragma once

#include "engine/requests/request.h"

#include <QPushButton>

namespace arenascope {

/// Names the photos that models are scored on, and has a menu to choose others.
class DataButton : public QPushButton {
    Q_OBJECT

public:
    DataButton();

    const DataRequest& data() const { return data_; }
    void setData(DataRequest data);
    /// `then` follows unless the user cancels.
    void chooseFolder(const std::function<void()>& then = {});

private:
    DataRequest data_;
    QAction* images_ = nullptr;
    QAction* masks_ = nullptr;
};

} // namespace arenascope
