#include "app/gui/input_sizes_dialog.h"

#include "app/gui/session/messages.h"
#include "engine/graph/ops/read_size.h"
#include "engine/requests/values.h"
#include "widgets/cards.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

#include <set>

namespace arenascope {
namespace {

QString declaredShapeText(const DeclaredTensor& input) {
    QStringList extents;
    for (const DeclaredDim& dim : input.shape.value_or(std::vector<DeclaredDim>())) {
        if (const auto* size = std::get_if<Index>(&dim))
            extents << QString::number(*size);
        else
            extents << (std::holds_alternative<std::string>(dim) ? qt(get<std::string>(dim)) : "?");
    }
    return extents.join("×");
}

/// Without the batch, which the top bar sets.
std::set<std::string> namedDimensions(const Inspection& inspection) {
    std::set<std::string> names;
    for (const DeclaredTensor& input : inspection.model->graph.inputs) {
        for (const DeclaredDim& dim : input.shape.value_or(std::vector<DeclaredDim>())) {
            if (const auto* name = std::get_if<std::string>(&dim))
                names.insert(*name);
        }
    }
    if (const auto& batch = inspection.inputShapes.batch;
        batch && std::holds_alternative<std::string>(*batch))
        names.erase(std::get<std::string>(*batch));
    return names;
}

} // namespace

InputSizesDialog::InputSizesDialog(const Document& document, QWidget* parent)
    : QDialog(parent), sizeCap_(new QLineEdit), error_(new Banner) {
    setWindowTitle(tr("Input sizes"));
    setMinimumWidth(440);
    auto* form = new QFormLayout(this);
    const auto addField = [&](const std::string& name, const QString& placeholder) {
        auto* field = new QLineEdit;
        field->setObjectName(qt(name));
        field->setAccessibleName(qt(name));
        field->setPlaceholderText(placeholder);
        form->addRow(plainLabel(qt(name)), field);
        return field;
    };
    form->addRow(plainLabel(tr("An empty field keeps what the model declares."), Look::Muted));

    const WrittenGraph& graph = document.model().graph;
    for (const std::string& name : namedDimensions(document.inspection)) {
        if (dims_.empty())
            form->addRow(plainLabel(tr("Open dimensions"), Look::Strong));
        dims_[name] = addField(name, tr("a size, such as 224"));
        if (graph.defaultDims.contains(name) && document.shapes.shapes.empty())
            dims_[name]->setText(QString::number(graph.defaultDims.at(name)));
        if (const auto size = document.shapes.dims.find(name); size != document.shapes.dims.end())
            dims_[name]->setText(QString::number(size->second));
    }
    form->addRow(plainLabel(tr("Whole shapes, such as 1x3x224x224"), Look::Strong));
    for (const DeclaredTensor& input : graph.inputs)
        shapes_[input.name] = addField(input.name, declaredShapeText(input));
    for (const auto& [name, shape] : document.shapes.shapes) {
        if (const auto field = name.empty() ? shapes_.begin() : shapes_.find(name);
            field != shapes_.end())
            field->second->setText(qt(toText(shape)));
    }

    form->addRow(plainLabel(tr("Sizes that a run computes from values"), Look::Strong));
    sizeCap_->setObjectName("sizeCap");
    sizeCap_->setAccessibleName(tr("Size cap"));
    sizeCap_->setPlaceholderText(QString::number(kDefaultSizeCap));
    if (document.shapes.sizeCap)
        sizeCap_->setText(QString::number(*document.shapes.sizeCap));
    form->addRow(plainLabel(tr("Size cap")), sizeCap_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(error_);
    form->addRow(buttons);
}

Result<ShapeChoices> InputSizesDialog::read() const {
    ShapeChoices choices;
    for (const auto& [name, field] : dims_) {
        if (!field->text().trimmed().isEmpty())
            choices.dims.emplace(name, TRY(parseExtent(field->text().toStdString())));
    }
    for (const auto& [name, field] : shapes_) {
        if (!field->text().trimmed().isEmpty())
            choices.shapes.emplace(name, TRY(parseShape(field->text().toStdString())));
    }
    if (!sizeCap_->text().trimmed().isEmpty())
        choices.sizeCap = TRY(parseExtent(sizeCap_->text().toStdString()));
    return choices;
}

void InputSizesDialog::accept() {
    const Result<ShapeChoices> choices = read();
    if (!choices) {
        error_->present(Banner::Tone::Warning, translated(choices.error()));
        return;
    }
    emit chosen(*choices);
    QDialog::accept();
}

} // namespace arenascope
