#include "engine/formats/tflite/sparse_weights.h"

#include <ranges>

// A sparse tensor is a tree with a level for each axis, and one more for each axis that is cut
// into blocks. A level lists all its children, or only some, as compressed sparse rows do.

namespace arenascope::tflite {
namespace {

struct Level {
    Index extent = 0;
    Index stride = 0; ///< In the dense tensor.
    bool isCompressed = false;
    std::vector<Index> segments; ///< Where each parent's children start among the `indices`.
    std::vector<Index> indices;
};

Failure damagedSparsity() {
    return invalid("its sparse indices do not fit its shape");
}

Result<std::vector<Index>> indicesIn(FlatFile& file, schema::Indices kind, const void* table) {
    const auto read = [&]<class Table>(const Table* list) {
        return file.numbers<Index>(list != nullptr ? list->values() : nullptr);
    };
    switch (kind) {
    case schema::Indices::Ints: return read(static_cast<const schema::Ints*>(table));
    case schema::Indices::Shorts: return read(static_cast<const schema::Shorts*>(table));
    case schema::Indices::Bytes: return read(static_cast<const schema::Bytes*>(table));
    default: return std::vector<Index>();
    }
}

Result<std::vector<Level>> readLevels(FlatFile& file, const schema::Sparsity& sparsity,
                                      const Shape& shape) {
    const std::vector<Index> order = TRY(file.numbers<Index>(sparsity.traversal_order()));
    const std::vector<Index> blocked = TRY(file.numbers<Index>(sparsity.block_map()));
    const std::size_t count = shape.rank() + blocked.size();
    if (count > 2 * std::size_t{kMaxRank} || FlatFile::sizeOf(sparsity.levels()) != count ||
        !std::ranges::is_permutation(order, std::views::iota(Index{0}, static_cast<Index>(count))))
        return damagedSparsity();

    const auto written = listed(sparsity.levels());
    std::vector<Level> levels(count);
    const auto placeOf = [&](Index axis) { return std::ranges::find(order, axis) - order.begin(); };
    for (int axis = 0; axis < shape.rank(); ++axis)
        levels[placeOf(axis)] = {shape[axis], shape.strides()[axis]};
    for (Index block = shape.rank(); const Index axis : blocked) {
        const auto place = placeOf(block++);
        const Index size = written[place]->dense_size();
        if (axis < 0 || axis >= shape.rank() || size < 1 ||
            levels[placeOf(axis)].extent % size != 0)
            return damagedSparsity();
        Level& outer = levels[placeOf(axis)];
        levels[place] = {size, outer.stride};
        outer = {outer.extent / size, outer.stride * size};
    }
    for (std::size_t i = 0; i < count; ++i) {
        levels[i].isCompressed = written[i]->compressed();
        levels[i].segments =
            TRY(indicesIn(file, written[i]->segments_type(), written[i]->segments()));
        levels[i].indices = TRY(indicesIn(file, written[i]->indices_type(), written[i]->indices()));
    }
    return levels;
}

/// Copies all that is under the `node`th of those above `levels`, which lies at `place`.
bool spread(std::span<const Level> levels, Index node, Index place, const Tensor& stored,
            const Tensor& dense) {
    if (levels.empty()) {
        const std::size_t size = byteSize(dense.type);
        if (node < stored.elements())
            std::copy_n(stored.raw() + node * size, size, dense.raw() + place * size);
        return node < stored.elements();
    }
    const Level& level = levels.front();
    if (level.isCompressed && node + 1 >= std::ssize(level.segments))
        return false;
    const Index first = level.isCompressed ? level.segments[node] : node * level.extent;
    const Index count = level.isCompressed ? level.segments[node + 1] - first : level.extent;
    if (first < 0 || count < 0 || count > level.extent ||
        (level.isCompressed && first + count > std::ssize(level.indices)))
        return false;
    for (Index child = 0; child < count; ++child) {
        const Index index = level.isCompressed ? level.indices[first + child] : child;
        if (index < 0 || index >= level.extent ||
            !spread(levels.subspan(1), first + child, place + index * level.stride, stored, dense))
            return false;
    }
    return true;
}

} // namespace

Result<Constant> densified(FlatFile& file, const schema::Sparsity& sparsity, Constant stored,
                           const Shape& shape) {
    constexpr std::size_t kMostDenseBytes = std::size_t{2} << 30;
    if (TRY(checkedBytes(stored.type(), shape)) > kMostDenseBytes)
        return overLimit("it would take more than {} once it is dense",
                         bytesToText(kMostDenseBytes));
    const DataType type = stored.type();
    auto levels = TRY(readLevels(file, sparsity, shape));
    return Constant(
        type, shape,
        [shape, stored = std::move(stored), levels = std::move(levels)]() -> Result<Tensor> {
            Tensor dense = TRY(Tensor::zeros(stored.type(), shape));
            if (dense.elements() > 0 && !spread(levels, 0, 0, TRY(stored.read()), dense))
                return damagedSparsity();
            return dense;
        });
}

} // namespace arenascope::tflite
