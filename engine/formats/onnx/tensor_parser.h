#pragma once

#include "engine/graph/constant.h"

#include <map>

namespace arenascope::onnx {

/// Turns the TensorProtos of one file into constants, without reading their elements.
class TensorParser {
public:
    /// `mapped` is all of `file`, and every message that is parsed lies in it.
    TensorParser(std::shared_ptr<const SourceFile> file, std::string_view mapped)
        : file_(std::move(file)), mapped_(mapped) {}

    /// Gives the tensor's name too. Throws as `parsing` expects.
    std::pair<std::string, Constant> parse(std::string_view message);

    /// The external data that could not be had. Reading its constants fails in the same way.
    const std::vector<Error>& missing() const { return missing_; }

private:
    struct Header;

    Result<Constant> external(const Header& header);
    Result<std::shared_ptr<const SourceFile>> openBeside(const std::string& location);
    std::uint64_t offsetOf(std::string_view part) const { return part.data() - mapped_.data(); }

    std::shared_ptr<const SourceFile> file_;
    std::string_view mapped_;
    std::map<std::string, std::shared_ptr<const SourceFile>> externalFiles_;
    std::vector<Error> missing_;
};

} // namespace arenascope::onnx
