#include "app/gui/fetch_dialog.h"

#include "app/gui/session/messages.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace arenascope {
namespace {

constexpr int kDownloadSteps = 1000;

QPushButton* fetchButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

FetchDialog::FetchDialog(Worker& worker, QWidget* parent)
    : QDialog(parent), job_(worker, this), choices_(new QWidget), repository_(new QLineEdit),
      file_(new QComboBox), banner_(new Banner), status_(new ElidedLabel(Look::Muted)),
      bar_(new QProgressBar) {
    setWindowTitle(tr("Get a model"));
    const auto models = hub::settingsFromEnvironment().and_then(hub::readModelList);

    auto* cards = new QVBoxLayout(choices_);
    cards->setContentsMargins(0, 0, 0, 0);
    cards->setSpacing(kCardGap);
    if (models)
        cards->addWidget(new Card(tr("Ready to run on the camera"), makeList(*models)));
    cards->addWidget(new Card(tr("From Hugging Face"), makeRepositoryForm()));

    auto* column = new QVBoxLayout(this);
    column->setSpacing(kCardGap);
    column->addStrut(640);
    column->addWidget(choices_);
    column->addWidget(banner_);
    column->addWidget(makeProgressRow());
    column->setSizeConstraint(QLayout::SetFixedSize); // It grows and shrinks with the banner.
    // Enter belongs to the repository's field.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    if (!models)
        banner_->present(Banner::Tone::Error, translated(models.error()));

    connect(banner_, &Banner::actionChosen, this, [this] { start(request_); });
    connect(&job_, &Job::cancelled, this, [this] {
        banner_->present(Banner::Tone::Note, tr("Cancelled. What has arrived is kept."),
                         tr("Resume"));
    });
}

QWidget* FetchDialog::makeList(const std::vector<hub::ListedModel>& models) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(2 * kCardGap);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const hub::ListedModel& model : models) {
        QPushButton* get = fetchButton(tr("Get"), "get " + qt(model.name));
        get->setAccessibleName(tr("Get %1").arg(qt(model.title)));
        ShapeChoices shapes;
        shapes.dims.insert(model.dims.begin(), model.dims.end());
        listed_[model.name] = {model.name, "", shapes};
        connect(get, &QPushButton::clicked, this,
                [this, name = model.name] { start(listed_[name]); });
        grid->addWidget(plainLabel(qt(model.title), Look::Strong), row, 0);
        grid->addWidget(plainLabel(QCoreApplication::translate("ListedModel", model.task.c_str())),
                        row, 1);
        grid->addWidget(plainLabel(Units::bytes(model.file.bytes), Look::Muted), row, 2,
                        Qt::AlignRight);
        grid->addWidget(plainLabel(qt(model.licence), Look::Muted), row, 3);
        grid->addWidget(get, row++, 4);
    }
    return list;
}

QWidget* FetchDialog::makeRepositoryForm() {
    repository_->setObjectName("repository");
    repository_->setAccessibleName(tr("Repository"));
    repository_->setPlaceholderText(tr("owner/repository"));
    file_->setObjectName("repository file");
    file_->setAccessibleName(tr("File"));
    file_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    file_->hide();
    QPushButton* get = fetchButton(tr("Get"), "get repository");
    get->setEnabled(false);

    connect(repository_, &QLineEdit::textChanged, this, [this, get](const QString& text) {
        get->setEnabled(!text.trimmed().isEmpty());
        file_->clear();
        file_->hide();
    });
    connect(repository_, &QLineEdit::returnPressed, get, &QPushButton::click);
    connect(get, &QPushButton::clicked, this, [this] {
        start({repository_->text().trimmed().toStdString(), file_->currentText().toStdString()});
    });

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(repository_, 0, 0);
    grid->addWidget(get, 0, 1);
    grid->addWidget(file_, 1, 0);
    grid->addWidget(
        plainLabel(tr("It needs an ONNX or TFLite file, or the safetensors of a ResNet-18 or "
                      "ResNet-50. Its page gives its licence."),
                   Look::Muted),
        2, 0, 1, 2);
    return form;
}

QWidget* FetchDialog::makeProgressRow() {
    bar_->setTextVisible(false);
    bar_->setFixedWidth(200);
    bar_->setAccessibleName(tr("Download"));
    bar_->hide();
    QPushButton* leave = fetchButton(tr("Close"), "leave");
    connect(leave, &QPushButton::clicked, this,
            [this] { job_.running() ? job_.cancel() : reject(); });
    connect(&job_, &Job::changed, this, [this, leave] {
        const bool running = job_.running();
        leave->setText(running ? tr("Cancel") : tr("Close"));
        status_->setText(running ? job_.description() : QString());
        bar_->setVisible(running);
        choices_->setEnabled(!running);
        if (!running && !file_->isHidden())
            file_->setFocus();
    });

    sample_ = fetchButton(tr("Try the built-in sample"), "try the sample");
    sample_->hide();
    connect(sample_, &QPushButton::clicked, this, [this] {
        reject();
        emit sampleWanted();
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(kCardGap);
    layout->addWidget(status_, 1);
    layout->addWidget(bar_);
    layout->addWidget(sample_);
    layout->addWidget(leave);
    return row;
}

void FetchDialog::getOnly(const std::string& name) {
    if (const auto found = listed_.find(name); found != listed_.end()) {
        choices_->hide();
        start(found->second);
    }
}

void FetchDialog::start(const Request& request) {
    sample_->hide();
    request_ = request;
    banner_->dismiss();
    bar_->setRange(0, 0);
    job_.start(
        tr("Looking for %1").arg(qt(request.name)),
        [this, request](const JobContext& job) -> Result<hub::FetchOutcome> {
            const auto report = [&](const hub::Progress& progress) {
                job.report([this, progress] { showProgress(progress); });
            };
            const auto reportWait = [&](std::chrono::seconds wait) {
                job.report([this, wait] {
                    job_.setDescription(tr("Waiting %1 s, as the server asks").arg(wait.count()));
                });
            };
            const hub::Settings settings = TRY(hub::settingsFromEnvironment());
            return hub::fetch(request.name, request.file,
                              {settings, job.stop(), report, reportWait});
        },
        [this](const Result<hub::FetchOutcome>& outcome) { conclude(outcome); });
}

void FetchDialog::showProgress(const hub::Progress& progress) {
    bar_->setRange(0, kDownloadSteps);
    bar_->setValue(kDownloadSteps * progress.bytes / std::max<std::uint64_t>(progress.total, 1));
    job_.setDescription(
        tr("%1: %2 of %3")
            .arg(qt(progress.file), Units::bytes(progress.bytes), Units::bytes(progress.total)));
}

void FetchDialog::conclude(const Result<hub::FetchOutcome>& outcome) {
    if (!outcome) {
        banner_->present(
            Banner::Tone::Error,
            tr("The model could not be downloaded: %1").arg(translated(outcome.error())),
            tr("Retry"));
        sample_->setVisible(request_.listedShapes.has_value());
    } else if (const auto* choices = std::get_if<hub::FileChoices>(&*outcome)) {
        file_->clear();
        for (const std::string& path : choices->paths)
            file_->addItem(qt(path));
        file_->show();
        banner_->present(Banner::Tone::Note,
                         tr("This repository has several models. Choose one, and press Get."));
    } else {
        const QString path = qt(std::get<hub::Fetched>(*outcome).model.native());
        accept();
        if (request_.listedShapes)
            emit listedFetched(path, *request_.listedShapes);
        else
            emit repositoryFetched(path);
    }
}

void FetchDialog::done(int result) {
    job_.cancel();
    QDialog::done(result);
}

} // namespace arenascope
