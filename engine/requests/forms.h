#pragma once

#include "engine/requests/field.h"
#include "engine/requests/request.h"

namespace arenascope {

/// A kind of request as a command: its one list of fields, by which it is both read and written.
struct RequestForm {
    std::string command;
    std::string summary;
    std::vector<Field> fields;
    std::string otherSpelling;
};

/// Its fields refer to `request`.
RequestForm formOf(Request& request);

} // namespace arenascope
