#pragma once

#include "app/gui/session/document.h"

#include <QDialog>

class QLineEdit;

namespace arenascope {

class Banner;

/// Asks for the sizes that a model leaves open: by dimension, or as an input's whole shape.
class InputSizesDialog : public QDialog {
    Q_OBJECT

public:
    InputSizesDialog(const Document& document, QWidget* parent);

    /// Stays open, and says why, if a field cannot be read.
    void accept() override;

signals:
    void chosen(const arenascope::ShapeChoices& shapes);

private:
    Result<ShapeChoices> read() const;

    std::map<std::string, QLineEdit*> dims_;
    std::map<std::string, QLineEdit*> shapes_;
    QLineEdit* sizeCap_;
    Banner* error_;
};

} // namespace arenascope
