#pragma once

#include "engine/graph/constant.h"

#include <map>
#include <variant>

namespace arenascope {

struct WrittenGraph;

/// A kind of attribute that no supported operator has, such as a type or a list of graphs.
struct UnreadAttribute {
    std::string encoded; ///< As the file has it, so that two can be compared.

    bool operator==(const UnreadAttribute&) const = default;
};

/// In a function's body: stands for that attribute of the call.
struct AttributeReference {
    std::string name;
    int type = 0; ///< As the file numbers it.
};

using Attribute =
    std::variant<Index, float, std::string, std::vector<Index>, std::vector<float>,
                 std::vector<std::string>, Constant, std::shared_ptr<const WrittenGraph>,
                 AttributeReference, UnreadAttribute>;
using Attributes = std::map<std::string, Attribute, std::less<>>;

/// For display: a tensor or a graph is summed up, not listed.
std::string attributeText(const Attribute& attribute);

/// A number, a symbol's name, or nothing.
using DeclaredDim = std::variant<std::monostate, Index, std::string>;

class Dim;
/// An expression becomes a symbol that is named by its text.
DeclaredDim toDeclared(const std::optional<Dim>& extent);

/// What a file says about a tensor, which may be little or wrong.
struct DeclaredTensor {
    std::string name;
    DataType dtype = DataType::Undefined;
    std::optional<std::vector<DeclaredDim>> shape;
    bool anyRank = false;  ///< The shape is a reader's guess, and one of another rank may do too.
    std::string otherType; ///< That of a sequence, a map or the like, as the file has it.
};

/// What a tensor's integers stand for: (code − zero point)·scale.
struct Quantization {
    std::vector<float> scales; ///< One, or one for each place along `axis`.
    std::vector<Index> zeroPoints;
    int axis = 0;
};

struct WrittenNode {
    std::string name; ///< Never empty: the reader names a node that has no name.
    std::string op;
    std::string domain;              ///< Empty for the format's own operators.
    std::vector<std::string> inputs; ///< An optional input that was left out is empty.
    std::vector<std::string> outputs;
    Attributes attributes;
    std::optional<Index> opset; ///< In a function that has another version of the domain.
};

/// A graph in its file's own terms. Nothing about it has been checked.
struct WrittenGraph {
    std::string name;
    std::vector<WrittenNode> nodes;
    std::vector<DeclaredTensor> inputs; ///< Without those that have a weight.
    std::vector<DeclaredTensor> outputs;
    std::vector<DeclaredTensor> intermediates;
    std::map<std::string, Constant, std::less<>> weights;
    /// Weights that the file names, but whose elements and perhaps shapes are not to be had.
    std::vector<DeclaredTensor> absentWeights;
    /// By tensor, in a format that has no nodes to say it.
    std::map<std::string, Quantization, std::less<>> quantization;
    /// Sizes for the inputs' named dimensions, where the user gives none.
    std::map<std::string, Index> defaultDims;
};

/// An operator that the file defines itself.
struct WrittenFunction {
    WrittenGraph body;
    Attributes defaults;
    std::map<std::string, Index, std::less<>> opsets; ///< Those that differ from the model's.
};
/// By `qualifiedName`.
using WrittenFunctions = std::map<std::string, WrittenFunction, std::less<>>;

/// "Op", or "domain.Op".
std::string qualifiedName(std::string_view domain, std::string_view op);

/// A node's index in the model's WrittenGraph: what every later form of it refers back to.
using SourceId = int;

} // namespace arenascope
