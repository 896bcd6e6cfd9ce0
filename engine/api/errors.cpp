#include "engine/api/states.h"

namespace arenascope::v1 {
namespace {

Error::Kind publicKind(ErrorKind kind) {
    switch (kind) {
    case ErrorKind::Invalid: return Error::Kind::Invalid;
    case ErrorKind::Unsupported: return Error::Kind::Unsupported;
    case ErrorKind::OverLimit: return Error::Kind::OverLimit;
    case ErrorKind::Cancelled: return Error::Kind::Cancelled;
    case ErrorKind::System: break;
    }
    return Error::Kind::System;
}

} // namespace

Error::Error(Kind kind, const std::string& text) : std::runtime_error(text), kind_(kind) {}

Error::~Error() = default;

void raise(const arenascope::Error& error) {
    throw Error(publicKind(error.kind), error.text());
}

} // namespace arenascope::v1
