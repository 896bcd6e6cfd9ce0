#pragma once

#include "engine/core/error.h"

#include <QString>

#include <functional>

class QWidget;

namespace arenascope {

struct FileKind {
    QString name;
    QString extension; ///< Without its dot.
};

/// Calls `save` unless the user cancels. A name with no extension gets that of the chosen kind.
/// `suggestion` may be any text, such as a name from a model.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileKind>& kinds, const std::function<void(const QString&)>& save);

/// A failure leaves what was there.
Status saveBytes(const QString& file, std::string_view bytes);

} // namespace arenascope
