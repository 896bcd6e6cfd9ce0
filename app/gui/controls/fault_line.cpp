#include "app/gui/controls/fault_line.h"

#include "app/gui/session/messages.h"
#include "widgets/labels.h"
#include "widgets/text.h"

namespace arenascope {

FaultLine::FaultLine(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    setLook(this, Look::Muted);
    hide();
}

void FaultLine::showFaults(const DataFaults& faults, QStringList notes) {
    constexpr int kMostCharacters = 400;
    QStringList details = notes;
    std::ranges::transform(faults.counts(), std::back_inserter(notes), sentence);
    std::ranges::transform(faults.sentences(), std::back_inserter(details), sentence);
    setText(oneLine(notes.join(' ')).left(kMostCharacters));
    setToolTip(plainToolTip(details.join('\n')));
    setVisible(!notes.isEmpty());
}

} // namespace arenascope
