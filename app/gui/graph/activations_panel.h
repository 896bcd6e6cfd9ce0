#pragma once

#include "app/gui/graph/navigator.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace arenascope {

class ElidedLabel;
class FactList;
class FeatureMaps;
class Histogram;

/// The elements of the selected node's output, in a run on the user's own input. It works only
/// while it is in sight, and in programs of its own.
class ActivationsPanel : public QWidget {
    Q_OBJECT

public:
    ActivationsPanel(Session& session, Navigator& navigator);

    /// An image or an .npy file. Inputs that it does not fill are seeded.
    void useInput(const QString& file);
    void findNonFinite();
    void findFirstDivergence(const std::string& backend);
    /// Of the fault that the last search found.
    void saveSmallestPart(const QString& file);
    /// For the tensor on show, or else for all.
    TensorsRequest request() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Where a search ended, and what to say of it.
    struct Verdict {
        std::string tensor;
        QString text;
    };

    VerifyRequest comparisonWith(const std::string& backend) const;
    TensorsRequest requestOn(const QString& file) const;
    /// `backend` is the one that ours is held to, should the fault be reduced.
    void search(const QString& description, const std::string& backend,
                const std::function<Result<Verdict>(const JobContext&, const JobControl&)>& find);
    /// That of the model on show; empty for seeded inputs.
    QString& inputFile() const;
    void showInput();
    void listTensors();
    void look();
    void say(const QString& text, bool isError = false);

    Session& session_;
    Navigator& navigator_;
    Job looking_;
    Job searching_;
    ElidedLabel* source_;
    QComboBox* tensors_;
    FactList* verdict_;
    FactList* facts_;
    Histogram* histogram_;
    FeatureMaps* maps_;
    QPushButton* reduce_ = nullptr;
    std::string otherBackend_;
};

} // namespace arenascope
