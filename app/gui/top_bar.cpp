#include "app/gui/top_bar.h"

#include "app/gui/backend_menu.h"
#include "app/gui/machine_menu.h"
#include "app/gui/model_switcher.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

namespace arenascope {
namespace {

constexpr Index kSliderBatches = 32;

} // namespace

TopBar::TopBar(Session& session)
    : session_(session), untrained_(plainLabel(tr("untrained"), Look::Badge)), tabs_(new QTabBar),
      threads_(new QSpinBox), batch_(new QSlider(Qt::Horizontal)), batchText_(plainLabel()),
      run_(new QPushButton(tr("Run"))) {
    setObjectName("topBar");
    auto* open = new QPushButton(tr("Open…"));
    connect(open, &QPushButton::clicked, this, &TopBar::openWanted);
    auto* models = new ModelSwitcher(session);
    connect(models, &ModelSwitcher::closeWanted, this, &TopBar::closeWanted);
    untrained_->setObjectName("untrained");
    untrained_->setToolTip(tr("Its weights are seeded: right for timing, useless for predicting"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    threads_->setKeyboardTracking(false);
    threads_->setMinimumWidth(56);
    batch_->setObjectName("batch");
    batch_->setFixedWidth(80);
    batch_->setPageStep(4);
    batchText_->setMinimumWidth(fontMetrics().horizontalAdvance("000"));
    run_->setObjectName("run");
    run_->setToolTip(tr("Run on seeded inputs, and time each node"));
    setLook(run_, Look::Primary);

    auto* left = new QHBoxLayout;
    left->addWidget(open);
    left->addWidget(models);
    left->addWidget(untrained_, 0, Qt::AlignVCenter);
    left->addStretch();
    auto* right = new QHBoxLayout;
    right->setSpacing(kCardGap / 2);
    right->addStretch();
    right->addWidget(new MachineMenu(session.machine()));
    right->addWidget(new BackendMenu(session));
    for (const auto& [name, control] :
         {std::pair<QString, QWidget*>{tr("Threads"), threads_}, {tr("Batch"), batch_}}) {
        QLabel* label = plainLabel(name, Look::Muted);
        label->setBuddy(control);
        right->addWidget(label);
        right->addWidget(control);
    }
    right->addWidget(batchText_);
    right->addWidget(run_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kCardGap, 0, kCardGap, 0);
    row->setSpacing(kCardGap);
    row->addLayout(left, 1);
    row->addWidget(tabs_);
    row->addLayout(right, 1);

    connectControls();
    showSession();
}

void TopBar::connectControls() {
    connect(threads_, &QSpinBox::valueChanged, &session_.machine(), &MachineChoice::setThreads);
    connect(batch_, &QSlider::valueChanged, this,
            [this](int steps) { session_.setBatch(steps * batchStep_); });
    connect(run_, &QPushButton::clicked, &session_, &Session::run);
    connect(&session_.machine(), &MachineChoice::settingChanged, this, &TopBar::showSession);
    for (const auto change : {&Session::compiledChanged, &Session::measuringChanged})
        connect(&session_, change, this, &TopBar::showSession);
}

void TopBar::showSession() {
    const Document* document = session_.document();
    untrained_->setVisible(document != nullptr && document->model().untrained);

    const CompileOptions& options = session_.options();
    const QSignalBlocker threadsBlocker(threads_);
    const QSignalBlocker batchBlocker(batch_);
    const int threads = session_.machine().setting().threads;
    threads_->setRange(1, std::max(session_.machine().cores(), threads));
    threads_->setValue(threads);

    if (const auto& compiled = session_.compiled()) {
        batchStep_ = compiled->program().batchStep;
        batch_->setEnabled(compiled->program().batching != Batching::None);
    } else if (document == nullptr) {
        batch_->setEnabled(false);
    }
    const Index most = std::max(kSliderBatches, options.maxBatch.value_or(1) / batchStep_);
    batch_->setRange(1, static_cast<int>(most));
    batch_->setValue(static_cast<int>(session_.batch() / batchStep_));
    batchText_->setText(Units::exact(session_.batch()));
    run_->setEnabled(session_.compiled() && !session_.measuring());
}

} // namespace arenascope
