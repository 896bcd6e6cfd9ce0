#pragma once

#include "engine/core/error.h"

#include <QStringList>

namespace arenascope {

/// Bytes that are not UTF-8 become replacement characters.
inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QStringList qt(const std::vector<std::string>& words);

/// The engine's words in the user's language.
QString translated(const Message& message);
/// "FILE: node NAME: message", with one more line for each cause.
QString translated(const Error& error);

/// Whole sentences, one after another.
QString translated(std::span<const Message> sentences);

/// For a message that stands alone: with a capital and a full stop.
QString sentence(const Message& message);

} // namespace arenascope
