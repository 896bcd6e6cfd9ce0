#include "engine/formats/mxnet/array_file.h"

#include "engine/formats/mxnet/file_cursor.h"
#include "engine/formats/npy/npy.h"

namespace arenascope::mxnet {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kListMagic = "\x12\x01\0\0\0\0\0\0"sv;
constexpr std::uint32_t kWideShapeMagic = 0xF993FAC8;
constexpr std::uint32_t kStorageMagic = 0xF993FAC9;
constexpr std::uint32_t kNumpyMagic = 0xF993FACA;
constexpr std::uint64_t kMostArrays = 1'000'000;

enum class Storage { Dense, RowSparse, CompressedRows };

/// Copies `count` elements, if they lie inside both tensors.
Status place(const Tensor& values, Index from, const Tensor& dense, Index to, Index count) {
    if (from < 0 || from > values.elements() - count)
        return invalid("a sparse array has fewer values than indices");
    const std::size_t width = byteSize(dense.type);
    std::copy_n(values.raw() + from * width, count * width, dense.raw() + to * width);
    return {};
}

Result<Index> checkedIndex(const Tensor& indices, Index at, Index extent) {
    if (at < 0 || at >= indices.elements() || indices.integerAt(at) < 0 ||
        indices.integerAt(at) >= extent)
        return invalid("a sparse array has an index outside its shape");
    return indices.integerAt(at);
}

/// `parts` has the values, then the index arrays.
Result<Tensor> densify(Storage storage, const Shape& shape, std::span<const Constant> parts) {
    const Tensor values = TRY(parts[0].read());
    const Tensor rows = TRY(parts[1].read());
    Tensor dense = TRY(Tensor::zeros(values.type, shape));
    const Index width = shape.elements(1, shape.rank());
    if (storage == Storage::RowSparse) {
        for (Index i = 0; i < rows.elements(); ++i)
            TRY(place(values, i * width, dense, TRY(checkedIndex(rows, i, shape[0])) * width,
                      width));
        return dense;
    }
    const Tensor columns = TRY(parts[2].read());
    for (Index row = 0; row < std::min(shape[0], rows.elements() - 1); ++row) {
        if (rows.integerAt(row + 1) < rows.integerAt(row)) // Each row could then have every value.
            return invalid("a sparse array has its rows out of order");
        for (Index i = rows.integerAt(row); i < rows.integerAt(row + 1); ++i)
            TRY(place(values, i, dense, row * width + TRY(checkedIndex(columns, i, width)), 1));
    }
    return dense;
}

class ArrayListReader {
public:
    explicit ArrayListReader(const std::shared_ptr<const SourceFile>& file)
        : file_(file), cursor_(*file) {}

    Result<Arrays> read() {
        TRY(cursor_.skip(kListMagic.size() + sizeof(std::uint64_t)));
        const auto count = TRY(cursor_.number<std::uint64_t>());
        if (count > kMostArrays)
            return overLimit("the file claims {} arrays; the limit is {}", count, kMostArrays);
        std::vector<std::optional<Constant>> records;
        while (records.size() < count)
            records.push_back(TRY(record()));

        const auto names = TRY(cursor_.number<std::uint64_t>());
        if (names != 0 && names != count)
            return invalid("the file has {} names for {} arrays", names, count);
        Arrays arrays;
        for (const std::optional<Constant>& elements : records) {
            std::string name;
            if (names != 0)
                name = TRY(cursor_.text(TRY(cursor_.number<std::uint64_t>())));
            if (elements)
                arrays.push_back({std::move(name), *elements});
        }
        return arrays;
    }

private:
    template <class Extent>
    Result<Shape> extents(Index rank) {
        if (rank < 0 || rank > kMaxRank)
            return invalid("an array claims {} axes; the limit is {}", rank, kMaxRank);
        Shape shape;
        while (shape.rank() < rank)
            shape.append(TRY(cursor_.number<Extent>()));
        return shape;
    }

    Result<Shape> wideShape() { return extents<std::int64_t>(TRY(cursor_.number<std::int32_t>())); }
    Result<DataType> dataType() { return dataTypeOf(TRY(cursor_.number<std::int32_t>())); }

    Result<Constant> elements(DataType type, const Shape& shape) {
        const std::uint64_t offset = TRY(cursor_.skip(TRY(checkedBytes(type, shape))));
        return Constant::stored(type, shape, file_, offset);
    }

    /// Null for the record of an array that was never made.
    Result<std::optional<Constant>> record() {
        const auto magic = TRY(cursor_.number<std::uint32_t>());
        const bool hasStorage = magic == kStorageMagic || magic == kNumpyMagic;
        const std::int32_t kind = hasStorage ? TRY(cursor_.number<std::int32_t>()) : 0;
        if (kind > static_cast<int>(Storage::CompressedRows))
            return invalid("an array has the unknown storage type {}", kind);
        const auto storage = static_cast<Storage>(std::max(kind, 0));
        const Shape stored = storage == Storage::Dense ? Shape() : TRY(wideShape());

        const bool isLegacy = !hasStorage && magic != kWideShapeMagic;
        const Index rank = isLegacy ? Index{magic} : TRY(cursor_.number<std::int32_t>());
        if (rank == (magic == kNumpyMagic ? -1 : 0))
            return std::nullopt;
        const Shape shape =
            TRY(isLegacy ? extents<std::uint32_t>(rank) : extents<std::int64_t>(rank));
        TRY(cursor_.skip(2 * sizeof(std::int32_t))); // The device that it was saved from.
        const DataType type = TRY(dataType());
        return TRY(storage == Storage::Dense ? elements(type, shape)
                                             : sparse(storage, type, shape, stored));
    }

    Result<Constant> sparse(Storage storage, DataType type, const Shape& shape,
                            const Shape& stored) {
        TRY(checkedBytes(type, shape));
        if (shape.rank() == 0)
            return invalid("a sparse array has no axes");
        std::vector<std::pair<DataType, Shape>> headers{{type, stored}};
        for (int index = storage == Storage::RowSparse ? 1 : 2; index > 0; --index) {
            const DataType indexType = TRY(dataType());
            headers.emplace_back(indexType, TRY(wideShape()));
        }
        std::vector<Constant> parts;
        parts.reserve(headers.size());
        for (const auto& [partType, partShape] : headers)
            parts.push_back(TRY(elements(partType, partShape)));
        return Constant(type, shape, [=, path = file_->path()] {
            return inFile(path.native(), densify(storage, shape, parts));
        });
    }

    std::shared_ptr<const SourceFile> file_;
    FileCursor cursor_;
};

} // namespace

bool isArrayFile(std::string_view head) {
    return head.starts_with(kListMagic) ||
           (head.starts_with("PK\3\4") && head.find(".npy") != std::string_view::npos);
}

Result<Arrays> readArrays(const std::shared_ptr<const SourceFile>& file) {
    const std::string head = TRY(file->head(kListMagic.size()));
    if (head == kListMagic)
        return ArrayListReader(file).read();
    if (!head.starts_with("PK"))
        return invalid("this is not an MXNet .params file");
    Arrays arrays;
    for (const std::vector<NpzArray> listed = TRY(listNpz(file)); const NpzArray& array : listed)
        arrays.push_back({array.name, Constant(array.type, array.shape, array.read)});
    return arrays;
}

Result<DataType> dataTypeOf(Index number) {
    using enum DataType;
    constexpr std::array types{Float32, Float64, Float16, UInt8,  Int32,  Int8,    Int64,
                               Bool,    Int16,   UInt16,  UInt32, UInt64, BFloat16};
    if (number < 0 || number >= std::ssize(types))
        return invalid("{} is not one of MXNet's element types", number);
    return types[number];
}

} // namespace arenascope::mxnet
