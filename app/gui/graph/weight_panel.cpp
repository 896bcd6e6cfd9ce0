#include "app/gui/graph/weight_panel.h"

#include "app/gui/controls/controls.h"
#include "app/gui/files.h"
#include "app/gui/graph/tensor_preview.h"
#include "app/gui/session/messages.h"
#include "engine/formats/npy/npy.h"
#include "widgets/histogram.h"
#include "widgets/labels.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace arenascope {

WeightPanel::WeightPanel(Workers& workers)
    : reading_(workers.loader, this), saving_(workers.loader, this, Job::Order::InTurn),
      choice_(makeChoice("weight")), histogram_(new Histogram), facts_(new FactList) {
    facts_->setObjectName("weightFacts");
    auto* title = new QHBoxLayout;
    title->addWidget(plainLabel(tr("Weights"), Look::Strong));
    title->addWidget(choice_, 1);
    auto* buttons = new QHBoxLayout;
    read_ = addButton(buttons, "readWeight", {}, [this] { read(); });
    addButton(buttons, "saveWeight", tr("Save as .npy…"), [this] {
        askWhereToSave(this, tr("Save the weight"), qt(weights_[choice_->currentIndex()].name),
                       {{tr("NumPy array"), "npy"}}, [this](const QString& file) { save(file); });
    });
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(title);
    column->addWidget(histogram_);
    column->addWidget(facts_);
    column->addLayout(buttons);
    connect(choice_, &QComboBox::currentIndexChanged, this, &WeightPanel::choose);
    hide();
}

void WeightPanel::offer(std::span<const TensorSummary> tensors) {
    const QString chosen = choice_->currentText();
    choice_->clear();
    weights_.clear();
    std::ranges::copy_if(tensors, std::back_inserter(weights_),
                         [](const TensorSummary& tensor) { return tensor.elements.has_value(); });
    for (const TensorSummary& weight : weights_)
        choice_->addItem(qt(weight.name));
    choice_->setCurrentText(chosen);
    setVisible(!weights_.empty());
}

void WeightPanel::choose(int index) {
    constexpr std::size_t kMostReadUnasked = std::size_t{64} << 20;
    reading_.cancel();
    histogram_->setCounts({}, {}, {});
    facts_->setFacts({});
    if (index < 0)
        return;
    const std::size_t bytes = weights_[index].elements->bytes();
    read_->setText(tr("Read %1").arg(Units::bytes(static_cast<double>(bytes))));
    read_->show();
    if (bytes <= kMostReadUnasked)
        read();
}

void WeightPanel::read() {
    read_->hide();
    reading_.start(
        tr("Reading a weight"),
        [weight = *weights_[choice_->currentIndex()].elements](const JobContext&) {
            return weight.read().map([](const Tensor& tensor) { return TensorPreview(tensor); });
        },
        [this](const Result<TensorPreview>& report) {
            facts_->setFacts(report ? report->facts()
                                    : Facts{Fact::problem(translated(report.error()))});
            if (report)
                report->drawOn(*histogram_);
        });
}

void WeightPanel::save(const QString& file) {
    if (choice_->currentIndex() < 0)
        return;
    saving_.start(
        tr("Saving a weight"),
        [weight = *weights_[choice_->currentIndex()].elements, path = file.toStdString()](
            const JobContext&) -> Status { return writeNpy(path, TRY(weight.read())); },
        [this](const Status& saved) {
            if (!saved)
                emit failed(translated(saved.error()));
        });
}

} // namespace arenascope
