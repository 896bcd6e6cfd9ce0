#pragma once

#include "engine/formats/onnx/wire.h"
#include "engine/graph/constant.h"

#include <map>

namespace arenascope::onnx {

/// Turns the TensorProtos of one file into constants, without reading their elements.
class TensorParser {
public:
    /// Every message that is parsed lies in `file`.
    TensorParser(std::shared_ptr<const SourceFile> file, Index irVersion)
        : file_(std::move(file)), irVersion_(irVersion) {}

    /// Gives the tensor's name too. Throws as `parsing` expects.
    std::pair<std::string, Constant> parse(const Encoded& message);
    /// The same for a SparseTensorProto, whose constant is dense.
    std::pair<std::string, Constant> parseSparse(const Encoded& message);

    /// Why some tensors cannot be had. Reading their constants fails in the same way.
    const std::vector<Error>& missing() const { return missing_; }
    /// The files of the external data that could be had, by their locations.
    const auto& externalFiles() const { return externalFiles_; }

private:
    struct Header;

    Result<Constant> external(const Header& header);
    Result<std::shared_ptr<const SourceFile>> openBeside(const std::string& location);
    Constant orMissing(const Result<Constant>& constant, DataType type, const Shape& shape);

    std::shared_ptr<const SourceFile> file_;
    Index irVersion_;
    std::size_t sparseBytes_ = 0; ///< Of the sparse tensors so far, once they are dense.
    std::map<std::string, std::shared_ptr<const SourceFile>> externalFiles_;
    std::vector<Error> missing_;
};

} // namespace arenascope::onnx
