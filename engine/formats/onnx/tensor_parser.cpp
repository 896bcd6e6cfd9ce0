#include "engine/formats/onnx/tensor_parser.h"

#include "engine/formats/onnx/external_files.h"
#include "engine/formats/onnx/sparse_tensor.h"

#include <charconv>

namespace arenascope::onnx {
namespace {

/// As much as a file could hold of them dense. A few bytes can claim any shape.
constexpr std::size_t kMostSparseBytes = std::size_t{2} << 30;

/// Elements are listed one by one, or packed into bytes if they fill those evenly.
Index listedCount(DataType type, const Shape& shape) {
    return bitWidth(type) <= 4 ? static_cast<Index>(packedBytes(type, shape.elements()))
                               : shape.elements();
}

/// The elements of a tensor that lists them as numbers rather than as raw bytes.
Result<Tensor> decodeListed(const Encoded& message, DataType type, const Shape& shape) {
    std::vector<float> floats;
    std::vector<double> doubles;
    std::vector<Index> integers;
    TRY(parsing([&] {
        for (Fields<TensorField> fields(message); fields.next();) {
            switch (fields.field()) {
            case TensorField::FloatData: fields.appendTo(floats); break;
            case TensorField::DoubleData: fields.appendTo(doubles); break;
            case TensorField::Int32Data:
            case TensorField::Int64Data:
            case TensorField::UInt64Data: fields.appendTo(integers); break;
            default: fields.skip();
            }
        }
        return true;
    }));
    const Tensor listed = type == DataType::Float32   ? Tensor::vector(std::move(floats))
                          : type == DataType::Float64 ? Tensor::vector(std::move(doubles))
                                                      : Tensor::vector(std::move(integers));
    if (listed.elements() != listedCount(type, shape))
        return invalid("a tensor of shape {} lists {} elements", shape, listed.elements());

    // The types that only store are listed as their bits.
    const DataType bits = isHalf(type) ? DataType::UInt16 : isNarrow(type) ? DataType::UInt8 : type;
    Tensor tensor = TRY(Tensor::zeros(type, shape));
    convertElements(listed, {tensor.data, bits, listed.shape});
    if (bitWidth(type) <= 4)
        unpackCodes(type, {tensor.raw(), tensor.bytes()});
    return tensor;
}

Shape checkedShape(const std::string& name, const std::vector<Index>& dims) {
    if (dims.size() > kMaxRank)
        throw ParseFailure(
            overLimit("tensor {} has {} axes; the limit is {}", name, dims.size(), kMaxRank));
    const Shape shape(dims);
    if (!checkedBytes(DataType::UInt8, shape))
        throw ParseFailure(invalid("tensor {} cannot have the shape {}", name, shape));
    return shape;
}

Constant unreadable(DataType type, const Shape& shape, const Error& reason) {
    return {type, shape, [reason]() -> Result<Tensor> { return Failure(reason); }};
}

} // namespace

struct TensorParser::Header {
    Header(const Encoded& message, Index irVersion) {
        std::vector<Index> dims;
        Index typeNumber = 0;
        for (Fields<TensorField> fields(message); fields.next();) {
            switch (fields.field()) {
            case TensorField::Dims: fields.appendTo(dims); break;
            case TensorField::DataType: typeNumber = fields.integer(); break;
            case TensorField::Name: name = fields.text(); break;
            case TensorField::RawData: raw = fields.bytes(); break;
            case TensorField::ExternalData: entries.insert(parseEntry(fields.bytes())); break;
            case TensorField::DataLocation: isExternal = fields.integer() == 1; break;
            case TensorField::Segment: isSegment = fields.bytes().size > 0; break;
            default: fields.skipUnlessNew(irVersion);
            }
        }
        shape = checkedShape(name, dims);
        type = dataTypeFromOnnx(typeNumber).value_or(DataType::Undefined);
    }

    std::uint64_t bytes() const { return packedBytes(type, shape.elements()); }

    std::string name;
    DataType type = DataType::Undefined;
    Shape shape;
    Encoded raw;
    bool isSegment = false;
    bool isExternal = false;
    std::map<std::string, std::string> entries;
};

std::pair<std::string, Constant> TensorParser::parse(const Encoded& message) {
    const Header header(message, irVersion_);
    const auto& [name, type, shape] = std::tie(header.name, header.type, header.shape);
    if (byteSize(type) == 0)
        return {name, unreadable(type, shape, checkedBytes(type, shape).error())};

    if (header.isSegment)
        return {
            name,
            orMissing(unsupported("tensor {} is stored in segments, which is not supported", name),
                      type, shape)};
    if (header.isExternal)
        return {name, orMissing(external(header), type, shape)};
    if (header.raw.size > 0 && header.raw.size == header.bytes())
        return {name, Constant::stored(type, shape, file_, header.raw.offset)};

    // A listed number takes a byte at least.
    if (header.raw.size > 0 || std::cmp_less(message.size, listedCount(type, shape)))
        throw ParseFailure(
            invalid("tensor {} is {} {}, but holds another amount of data", name, type, shape));
    const auto reader = [file = file_, offset = message.offset, size = message.size,
                         type = header.type, shape = header.shape] {
        FileWindow window(*file);
        return decodeListed({&window, offset, size}, type, shape);
    };
    return {name, Constant(type, shape, reader)};
}

std::pair<std::string, Constant> TensorParser::parseSparse(const Encoded& message) {
    std::optional<Encoded> valuesMessage;
    std::optional<Encoded> indicesMessage;
    std::vector<Index> dims;
    for (Fields<SparseField> fields(message); fields.next();) {
        switch (fields.field()) {
        case SparseField::Values: keepOnce(valuesMessage, fields.bytes()); break;
        case SparseField::Indices: keepOnce(indicesMessage, fields.bytes()); break;
        case SparseField::Dims: fields.appendTo(dims); break;
        default: fields.skipUnlessNew(irVersion_);
        }
    }
    const auto [name, values] = parse(valuesMessage.value_or(Encoded()));
    const Constant indices =
        indicesMessage ? parse(*indicesMessage).second : Constant(Tensor::vector<Index>({}));
    const Shape shape = checkedShape(name, dims);
    const std::size_t bytes = shape.elements() * byteSize(values.type());
    if (bytes > kMostSparseBytes - sparseBytes_)
        return {
            name,
            orMissing(overLimit("with {}, the sparse tensors would take more than {} once dense",
                                name, bytesToText(kMostSparseBytes)),
                      values.type(), shape)};
    sparseBytes_ += bytes;
    return {name, orMissing(denseFromSparse(name, shape, values, indices), values.type(), shape)};
}

Constant TensorParser::orMissing(const Result<Constant>& constant, DataType type,
                                 const Shape& shape) {
    if (constant)
        return *constant;
    missing_.push_back(constant.error());
    return unreadable(type, shape, constant.error());
}

Result<Constant> TensorParser::external(const Header& header) {
    const auto number = [&](const std::string& key,
                            std::uint64_t otherwise) -> Result<std::uint64_t> {
        const auto entry = header.entries.find(key);
        if (entry == header.entries.end())
            return otherwise;
        const std::string& text = entry->second;
        const auto [end, error] =
            std::from_chars(text.data(), text.data() + text.size(), otherwise);
        if (error != std::errc() || end != text.data() + text.size())
            return invalid("the {} of tensor {} is not a number: {}", key, header.name, text);
        return otherwise;
    };
    if (!header.entries.contains("location"))
        return invalid("tensor {} is external, but names no file", header.name);
    const std::uint64_t offset = TRY(number("offset", 0));
    if (TRY(number("length", header.bytes())) != header.bytes())
        return invalid("tensor {} is {} {}, but holds another amount of data", header.name,
                       header.type, header.shape);

    const auto file = TRY(openBeside(header.entries.at("location")));
    if (offset > file->size() || header.bytes() > file->size() - offset)
        return invalid("the weights file {} is cut off; download it again", file->path().string());
    return Constant::stored(header.type, header.shape, file, offset);
}

Result<std::shared_ptr<const SourceFile>> TensorParser::openBeside(const std::string& location) {
    if (const auto opened = externalFiles_.find(location); opened != externalFiles_.end())
        return opened->second;

    auto file = TRY(openExternalFile(file_->path(), location));
    return externalFiles_[location] = std::move(file);
}

} // namespace arenascope::onnx
