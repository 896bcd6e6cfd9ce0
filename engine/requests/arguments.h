#pragma once

#include "engine/requests/field.h"
#include "engine/requests/request.h"

namespace arenascope {

/// The arguments of arenascope-cli that give `request` back, without what is at its default. This
/// is how a request is saved, handed to another process and copied as a command.
Words argumentsOf(Request request);

/// The program and those arguments, quoted for a POSIX shell.
std::string commandLine(const Words& arguments);

} // namespace arenascope
