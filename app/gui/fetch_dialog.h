#pragma once

#include "app/gui/session/worker.h"
#include "engine/hub/fetch.h"
#include "engine/load/input_shapes.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QProgressBar;

namespace arenascope {

class Banner;
class ElidedLabel;

/// Downloads a listed model or a repository's, and closes once it has one. Closing it cancels.
class FetchDialog : public QDialog {
    Q_OBJECT

public:
    FetchDialog(Worker& worker, QWidget* parent);

    /// Gets that listed model at once, and offers no other.
    void getOnly(const std::string& name);
    void done(int result) override;

signals:
    void listedFetched(const QString& path, const arenascope::ShapeChoices& shapes);
    void repositoryFetched(const QString& path);
    void sampleWanted();

private:
    struct Request {
        std::string name;
        std::string file;
        std::optional<ShapeChoices> listedShapes; ///< Null for a repository.
    };

    QWidget* makeList(const std::vector<hub::ListedModel>& models);
    QWidget* makeRepositoryForm();
    QWidget* makeProgressRow();
    void start(const Request& request);
    void showProgress(const hub::Progress& progress);
    void conclude(const Result<hub::FetchOutcome>& outcome);

    Job job_;
    Request request_; ///< The latest, for a retry.
    std::map<std::string, Request> listed_;
    QWidget* choices_;
    QLineEdit* repository_;
    QComboBox* file_;
    Banner* banner_;
    ElidedLabel* status_;
    QProgressBar* bar_;
    QPushButton* sample_ = nullptr;
};

} // namespace arenascope
