#include "app/gui/page.h"

#include "app/gui/session/messages.h"
#include "widgets/cards.h"
#include "widgets/text.h"

#include <QBoxLayout>

namespace arenascope {

QString Page::failure() const {
    return session_.compileError() ? translated(*session_.compileError()) : QString();
}

QBoxLayout* Page::makeColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(kCardGap);
    return column;
}

void Page::presentWarnings(Banner& banner, std::span<const Message> warnings) {
    QStringList sentences;
    for (const Message& warning : warnings)
        sentences << sentence(warning);
    if (sentences.empty())
        banner.dismiss();
    else
        banner.present(Banner::Tone::Warning, sentences.join(' '));
}

QString Page::machineText(const Machine& machine, const std::string& host) {
    return joinParts({qt(host), qt(machine.processor),
                      machine.cores > 0 ? tr("%n core(s)", nullptr, machine.cores) : QString(),
                      qt(machine.engine.instructionSet), qt(machine.build)});
}

std::function<void(const WorkProgress&)> Page::progressInto(Job& job, const JobContext& context) {
    return [&job, context](const WorkProgress& progress) {
        context.progress() = static_cast<float>(progress.share);
        context.report([&job, progress] {
            job.setDescription(
                joinParts({translated(progress.stage),
                           progress.secondsLeft
                               ? tr("about %1 left").arg(Units::duration(*progress.secondsLeft))
                               : QString()}));
        });
    };
}

} // namespace arenascope
