#include "app/gui/graph/graph_export.h"

#include "app/gui/files.h"
#include "app/gui/graph/colouring.h"
#include "widgets/graph_picture.h"
#include "widgets/text.h"

namespace arenascope {

bool isGraphFormat(const QString& file) {
    return file.endsWith(".svg", Qt::CaseInsensitive) || file.endsWith(".png", Qt::CaseInsensitive);
}

Status exportGraph(const DrawingContext& context, const QString& file) {
    if (!isGraphFormat(file))
        return inFile<void>(file.toStdString(), invalid("a graph is exported as .svg or as .png"));
    const NeutralLocale neutral;
    const std::shared_ptr<const Drawing> drawing = TRY(drawEveryNode(context));
    const GraphMarks marks{.notes = Colouring(ColourBy::Operator, context.document, *drawing,
                                              nullptr, nullptr, nullptr)
                                        .notes};
    const QByteArray bytes = file.endsWith(".png", Qt::CaseInsensitive)
                                 ? graphAsPng(*drawing->scene, marks)
                                 : graphAsSvg(*drawing->scene, marks, context.document.name());
    if (bytes.isEmpty())
        return inFile<void>(file.toStdString(),
                            overLimit("the graph is too large for a picture that can be read; "
                                      "export it as SVG"));
    return saveBytes(file, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace arenascope
