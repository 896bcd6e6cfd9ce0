#include "tests/gpu/stand_in/convolution.h"

#include <algorithm>
#include <numeric>

namespace arenascope::stand_in {
namespace {

using Numbers = std::vector<std::int64_t>;

/// An image is a volume with a depth of 1.
template <std::size_t Size>
std::array<std::int64_t, Size> withDepth(Numbers numbers, std::int64_t depth) {
    if (numbers.size() + 1 == Size)
        numbers.insert(numbers.end() - 2, depth);
    require(numbers.size() == Size, "a convolution has two or three spatial axes");
    std::array<std::int64_t, Size> all{};
    std::ranges::copy(numbers, all.begin());
    return all;
}

GraphTensor tensorOf(const Part& part) {
    const GraphTensor tensor{part.value<std::int64_t>(CUDNN_ATTR_TENSOR_UNIQUE_ID),
                             realTypeOf(part.value<cudnnDataType_t>(CUDNN_ATTR_TENSOR_DATA_TYPE)),
                             withDepth<5>(part.list<std::int64_t>(CUDNN_ATTR_TENSOR_DIMENSIONS), 1),
                             withDepth<5>(part.list<std::int64_t>(CUDNN_ATTR_TENSOR_STRIDES), 0)};
    require(std::ranges::min(tensor.extents) > 0, "a tensor is empty");
    std::int64_t last = 0;
    for (int axis = 0; axis < 5; ++axis)
        last += (tensor.extents[axis] - 1) * tensor.strides[axis];
    require(std::cmp_equal(last + 1, tensor.elements()),
            "the stand-in lacks tensors that are not dense");
    return tensor;
}

void readWindow(const Part& window, Convolution& found) {
    require(window.value<cudnnConvolutionMode_t>(CUDNN_ATTR_CONVOLUTION_CONV_MODE) ==
                    CUDNN_CROSS_CORRELATION &&
                window.value<cudnnDataType_t>(CUDNN_ATTR_CONVOLUTION_COMP_TYPE) == CUDNN_DATA_FLOAT,
            "the stand-in has only cross-correlation with float32 sums");
    const auto read = [&](cudnnBackendAttributeName_t name, std::int64_t depth) {
        return withDepth<3>(window.list<std::int64_t>(name), depth);
    };
    found.padding = read(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, 0);
    found.strides = read(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, 1);
    found.dilations = read(CUDNN_ATTR_CONVOLUTION_DILATIONS, 1);
    const auto after = read(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, 0);

    const auto& [x, w, y] = std::tie(found.x.extents, found.w.extents, found.y.extents);
    require(x[0] == y[0] && w[0] == y[1] && x[1] % w[1] == 0 && w[0] % (x[1] / w[1]) == 0,
            "the batches or the channels do not fit");
    for (int axis = 0; axis < 3; ++axis) {
        const std::int64_t spare = x[2 + axis] + found.padding[axis] + after[axis] -
                                   (w[2 + axis] - 1) * found.dilations[axis] - 1;
        require(std::min({found.padding[axis], after[axis], spare}) >= 0 &&
                    y[2 + axis] == spare / found.strides[axis] + 1,
                "y has the wrong shape");
    }
}

void readProduct(const Part& operation, Convolution& found) {
    found.isGradient =
        operation.type == CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR;
    const auto part = [&](auto forward, auto backward) -> const Part& {
        return operation.part(found.isGradient ? backward : forward);
    };
    found.x = tensorOf(part(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX));
    found.w = tensorOf(part(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W));
    found.y = tensorOf(part(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,
                            CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY));
    found.output = found.isGradient ? found.x : found.y;
    readWindow(part(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
                    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC),
               found);
}

void readFunction(const Part& operation, Convolution& found) {
    const Part& input = operation.part(CUDNN_ATTR_OPERATION_POINTWISE_XDESC);
    require(tensorOf(input).id == found.output.id &&
                input.value<char>(CUDNN_ATTR_TENSOR_IS_VIRTUAL) != 0,
            "the operations are no chain of virtual tensors");
    const auto mode = operation.part(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR)
                          .value<cudnnPointwiseMode_t>(CUDNN_ATTR_POINTWISE_MODE);
    require(mode == CUDNN_POINTWISE_ADD, "the stand-in lacks this function");
    if (found.isGradient)
        throw Refusal{cudaErrorNotSupported};
    const GraphTensor addend = tensorOf(operation.part(CUDNN_ATTR_OPERATION_POINTWISE_BDESC));
    const bool isWhole = addend.extents == found.y.extents && !found.residual;
    require(!found.bias && (isWhole ? addend.strides == found.y.strides
                                    : std::cmp_equal(addend.elements(), found.y.extents[1])),
            "an addend is neither the residual nor, after it, the bias");
    (isWhole ? found.residual : found.bias) = addend;
    found.output = tensorOf(operation.part(CUDNN_ATTR_OPERATION_POINTWISE_YDESC));
}

/// One image's group as a product of matrices: filters × weights, times weights × positions.
class Unfolding {
public:
    explicit Unfolding(const Convolution& shape)
        : shape_(shape), filters_(static_cast<int>(shape.w.extents[0] / groups())),
          depth_(static_cast<int>(shape.w.elements() / shape.w.extents[0])) {}

    /// The results lie as their tensor does.
    std::vector<float> compute(const Reals& given, const Reals& weights) {
        std::vector<float> results(shape_.output.elements());
        const auto& y = shape_.y.extents;
        const std::int64_t rows = y[2] * y[3];
        const std::int64_t band = std::max<std::int64_t>(kMostPatchElements / depth_ / y[4], 1);
        for (group_ = 0; group_ < groups(); ++group_) {
            const std::vector<float> filters = filtersOfGroup(weights);
            for (image_ = 0; image_ < y[0]; ++image_) {
                for (firstRow_ = 0; firstRow_ < rows; firstRow_ += band) {
                    endRow_ = std::min(firstRow_ + band, rows);
                    computeBand(given.data(), filters.data(), results);
                }
            }
        }
        return results;
    }

private:
    static constexpr int kMostPatchElements = 1 << 19;

    std::int64_t groups() const { return shape_.x.extents[1] / shape_.w.extents[1]; }

    /// The channel and the three taps.
    std::array<std::int64_t, 4> digitsOf(std::int64_t weight) const {
        const auto& w = shape_.w.extents;
        return {weight / w[4] / w[3] / w[2], weight / w[4] / w[3] % w[2], weight / w[4] % w[3],
                weight % w[4]};
    }

    std::vector<float> filtersOfGroup(const Reals& weights) const {
        std::vector<float> filters(static_cast<std::size_t>(filters_) * depth_);
        for (int weight = 0; weight < depth_; ++weight) {
            const auto digits = digitsOf(weight);
            const std::int64_t offset = std::inner_product(
                digits.begin(), digits.end(), shape_.w.strides.begin() + 1, std::int64_t{0});
            for (int filter = 0; filter < filters_; ++filter)
                filters[filter * depth_ + weight] =
                    weights[(group_ * filters_ + filter) * shape_.w.strides[0] + offset];
        }
        return filters;
    }

    /// Calls `visit(place in the patches, offset in x)` for all but the padding.
    template <class Visit>
    void forEachOfX(const Visit& visit) const {
        const auto& [id, type, x, stride] = shape_.x;
        const auto& y = shape_.y.extents;
        std::int64_t place = 0;
        for (int weight = 0; weight < depth_; ++weight) {
            const auto digits = digitsOf(weight);
            const auto source = [&](int axis, std::int64_t position) {
                return position * shape_.strides[axis] - shape_.padding[axis] +
                       digits[1 + axis] * shape_.dilations[axis];
            };
            const std::int64_t plane =
                image_ * stride[0] + (group_ * shape_.w.extents[1] + digits[0]) * stride[1];
            for (std::int64_t row = firstRow_; row < endRow_; ++row) {
                const std::int64_t i = source(0, row / y[3]);
                const std::int64_t j = source(1, row % y[3]);
                const std::int64_t width = i >= 0 && i < x[2] && j >= 0 && j < x[3] ? x[4] : 0;
                const std::int64_t start = plane + i * stride[2] + j * stride[3];
                const std::int64_t end = place + y[4];
                for (std::int64_t k = source(2, 0); place < end; ++place, k += shape_.strides[2])
                    if (k >= 0 && k < width)
                        visit(place, start + k * stride[4]);
            }
        }
    }

    /// Calls `visit(place in the sums, offset in y)`.
    template <class Visit>
    void forEachOfY(const Visit& visit) const {
        const auto& [id, type, y, stride] = shape_.y;
        std::int64_t place = 0;
        for (std::int64_t filter = group_ * filters_; filter < (group_ + 1) * filters_; ++filter) {
            for (std::int64_t row = firstRow_; row < endRow_; ++row) {
                const std::int64_t start = image_ * stride[0] + filter * stride[1] +
                                           row / y[3] * stride[2] + row % y[3] * stride[3];
                for (std::int64_t k = 0; k < y[4]; ++k)
                    visit(place++, start + k * stride[4]);
            }
        }
    }

    void computeBand(const float* given, const float* filters, std::vector<float>& results) {
        const int positions = static_cast<int>((endRow_ - firstRow_) * shape_.y.extents[4]);
        patches_.assign(static_cast<std::size_t>(depth_) * positions, 0);
        sums_.assign(static_cast<std::size_t>(filters_) * positions, 0);
        float* const patches = patches_.data();
        float* const sums = sums_.data();
        if (shape_.isGradient) {
            forEachOfY([&](auto place, auto offset) { sums[place] = given[offset]; });
            addProduct(depth_, positions, filters_, 1, {filters, depth_, true}, {sums, positions},
                       patches, positions);
            forEachOfX([&](auto place, auto offset) { results[offset] += patches[place]; });
        } else {
            forEachOfX([&](auto place, auto offset) { patches[place] = given[offset]; });
            addProduct(filters_, positions, depth_, 1, {filters, depth_}, {patches, positions},
                       sums, positions);
            forEachOfY([&](auto place, auto offset) { results[offset] = sums[place]; });
        }
    }

    const Convolution& shape_;
    int filters_;
    int depth_;
    std::int64_t group_ = 0;
    std::int64_t image_ = 0;
    std::int64_t firstRow_ = 0;
    std::int64_t endRow_ = 0;
    std::vector<float> patches_;
    std::vector<float> sums_;
};

void runConvolution(const Convolution& shape, const std::map<std::int64_t, void*>& places,
                    bool rounds) {
    const auto read = [&](const GraphTensor& tensor, bool tf32) {
        return Reals(places.at(tensor.id), tensor.type, tensor.elements(), tf32);
    };
    std::vector<float> sums = Unfolding(shape).compute(
        read(shape.isGradient ? shape.y : shape.x, rounds), read(shape.w, rounds));
    if (shape.residual) {
        const Reals addend = read(*shape.residual, false);
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += addend[i];
    }
    if (shape.bias) {
        const Reals shifts = read(*shape.bias, false);
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += shifts[i / shape.y.strides[1] % shape.y.extents[1]];
    }
    storeReals(sums, places.at(shape.output.id), shape.output.type);
}

} // namespace

std::size_t GraphTensor::elements() const {
    return std::accumulate(extents.begin(), extents.end(), std::size_t{1}, std::multiplies());
}

Convolution Convolution::of(const Part& graph) {
    const std::vector<void*> operations = graph.list<void*>(CUDNN_ATTR_OPERATIONGRAPH_OPS);
    Convolution found;
    readProduct(Part::at(operations.at(0)), found);
    for (const void* operation : std::span(operations).subspan(1))
        readFunction(Part::at(operation), found);
    require(found.w.type == found.output.type, "the types differ");
    return found;
}

Work Convolution::workOn(const std::map<std::int64_t, void*>& places, bool rounds) const {
    Work work{.run = [*this, places, rounds] { runConvolution(*this, places, rounds); }};
    const auto use = [&](decltype(&Work::reads) how, std::string_view name,
                         const std::optional<GraphTensor>& tensor) {
        if (!tensor)
            return;
        require(places.contains(tensor->id), std::string(name) + " has no place");
        (work.*how)(name, places.at(tensor->id), tensor->bytes(), kVectorAlignment);
    };
    use(&Work::reads, "x", isGradient ? y : x);
    use(&Work::reads, "w", w);
    use(&Work::reads, "the residual", residual);
    use(&Work::reads, "the bias", bias);
    use(&Work::writes, "y", output);
    return work;
}

} // namespace arenascope::stand_in
