#pragma once

#include "engine/core/data_type.h"
#include "engine/core/shape.h"
#include "engine/core/source_file.h"

#include <map>

namespace arenascope::safetensors {

struct StoredTensor {
    DataType type = DataType::Undefined; ///< Stays so for a type that no tensor of ours can hold.
    Shape shape;
    std::uint64_t offset = 0; ///< From the start of the file.
};

/// The tensors by name. Each lies inside the file.
using Header = std::map<std::string, StoredTensor, std::less<>>;

bool hasSignature(std::string_view head);

/// `head` is the start of a file of `fileBytes`, and must reach to the header's end.
Result<Header> parseHeader(std::string_view head, std::uint64_t fileBytes);
Result<Header> readHeader(const SourceFile& file);

} // namespace arenascope::safetensors
