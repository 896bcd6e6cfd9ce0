#pragma once

#include <cstdint>

// The field numbers of onnx.proto. Those left out only describe a model, or train or place it.
// `Last` is the highest that a message has in the newest version.

namespace arenascope::onnx {

using FieldNumber = std::uint32_t;

inline constexpr std::int64_t kNewestIrVersion = 14;

enum class ModelField : FieldNumber {
    IrVersion = 1,
    ProducerName = 2,
    ProducerVersion = 3,
    Graph = 7,
    OpsetImport = 8,
    Metadata = 14,
    Function = 25,
    Last = 26,
};

enum class OpsetField : FieldNumber { Domain = 1, Version = 2 };

enum class EntryField : FieldNumber { Key = 1, Value = 2 };

enum class GraphField : FieldNumber {
    Node = 1,
    Name = 2,
    Initializer = 5,
    Input = 11,
    Output = 12,
    ValueInfo = 13,
    SparseInitializer = 15,
    Last = 16,
};

enum class FunctionField : FieldNumber {
    Name = 1,
    Input = 4,
    Output = 5,
    Attribute = 6,
    Node = 7,
    OpsetImport = 9,
    Domain = 10,
    DefaultAttribute = 11,
    Overload = 13,
    Last = 14,
};

enum class NodeField : FieldNumber {
    Input = 1,
    Output = 2,
    Name = 3,
    OpType = 4,
    Attribute = 5,
    Domain = 7,
    Overload = 8,
    Last = 10,
};

enum class AttributeField : FieldNumber {
    Name = 1,
    Float = 2,
    Int = 3,
    String = 4,
    Tensor = 5,
    Graph = 6,
    Floats = 7,
    Ints = 8,
    Strings = 9,
    Type = 20,
    Reference = 21,
    SparseTensor = 22,
    Last = 23,
};

enum class AttributeType : std::int32_t {
    Undefined = 0,
    Float = 1,
    Int = 2,
    String = 3,
    Tensor = 4,
    Graph = 5,
    Floats = 6,
    Ints = 7,
    Strings = 8,
};

enum class ValueInfoField : FieldNumber { Name = 1, Type = 2 };

enum class TypeField : FieldNumber { Tensor = 1 };

enum class TensorTypeField : FieldNumber { ElementType = 1, Shape = 2 };

enum class ShapeField : FieldNumber { Dim = 1 };

enum class DimField : FieldNumber { Value = 1, Param = 2 };

enum class TensorField : FieldNumber {
    Dims = 1,
    DataType = 2,
    Segment = 3,
    FloatData = 4,
    Int32Data = 5,
    Int64Data = 7,
    Name = 8,
    RawData = 9,
    DoubleData = 10,
    UInt64Data = 11,
    ExternalData = 13,
    DataLocation = 14,
    Last = 16,
};

enum class SparseField : FieldNumber { Values = 1, Indices = 2, Dims = 3, Last = 3 };

} // namespace arenascope::onnx
