#pragma once

#include "engine/requests/field.h"
#include "engine/requests/request.h"

namespace arenascope {

/// MODEL, then a command's `own` fields, then those that every command on a model has. One of `own`
/// replaces the common field of its name.
std::vector<Field> withModelFields(ModelRequest& model, std::vector<Field> own = {});

/// `--input` and `--image`.
Field arraysField(InputFiles& inputs);
Field imageField(InputFiles& inputs);
/// A `--dim` that takes a list too. A single size goes where the common field puts it.
Field dimListsField(ModelRequest& model, DimLists& lists);

/// What MODEL may be.
std::string modelHelp();

} // namespace arenascope
