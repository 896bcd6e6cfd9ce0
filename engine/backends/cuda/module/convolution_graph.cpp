#include "engine/backends/cuda/module/convolution_graph.h"

#include "engine/backends/cuda/module/descriptors.h"

namespace arenascope::cuda {
namespace {

using Numbers = std::vector<std::int64_t>;

enum TensorId : std::int64_t { Input, Weights, Output, Bias, Residual, FirstVirtual };

class ConvolutionGraph {
public:
    ConvolutionGraph(GraphDescriptors& descriptors, const ConvolutionShape& shape)
        : descriptors_(descriptors), shape_(shape), axes_(shape.sweep.axes.items) {
        // A flat volume is an image, for which there are more engines.
        if (axes_.front() == Sweep::Axis())
            axes_ = axes_.subspan(1);
        output_ = extents(shape.batch, shape.outputChannels, &Sweep::Axis::output);
    }

    Outcome<GraphDescriptor> describe(cudnnHandle_t cudnn, const FusedTail& tail) {
        // The order is that of the engines which come compiled.
        const bool shifts = tail.bias != nullptr;
        GraphDescriptor sums = TRY(result(tail.empty()));
        TRY(convolve(sums));
        if (tail.residual != nullptr)
            sums = TRY(add(sums, TRY(tensor(Residual, output_)), !shifts));
        if (shifts) {
            Numbers channels(output_.size(), 1);
            channels[1] = shape_.outputChannels;
            TRY(add(sums, TRY(tensor(Bias, channels)), true));
        }
        return descriptors_.add(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR,
                                {{CUDNN_ATTR_OPERATIONGRAPH_OPS, operations_},
                                 {CUDNN_ATTR_OPERATIONGRAPH_HANDLE, cudnn}});
    }

private:
    Numbers along(int Sweep::Axis::* field) const {
        Numbers numbers(axes_.size());
        std::ranges::transform(axes_, numbers.begin(), field);
        return numbers;
    }

    Numbers extents(int count, int channels, int Sweep::Axis::* field) const {
        Numbers all = along(field);
        all.insert(all.begin(), {count, channels});
        return all;
    }

    Outcome<GraphDescriptor> tensor(std::int64_t id, const Numbers& extents) {
        Numbers strides(extents.size());
        std::int64_t stride = 1;
        const auto place = [&](std::size_t axis) {
            strides[axis] = std::exchange(stride, stride * extents[axis]);
        };
        if (shape_.channelsLast)
            place(1);
        for (std::size_t axis = extents.size() - 1; axis > 1; --axis)
            place(axis);
        if (!shape_.channelsLast)
            place(1);
        place(0);

        const bool isVirtual = id >= FirstVirtual;
        return descriptors_.add(
            CUDNN_BACKEND_TENSOR_DESCRIPTOR,
            {{CUDNN_ATTR_TENSOR_UNIQUE_ID, id},
             {CUDNN_ATTR_TENSOR_DATA_TYPE, isVirtual ? CUDNN_DATA_FLOAT : cudnnTypeOf(shape_.type)},
             {CUDNN_ATTR_TENSOR_DIMENSIONS, extents},
             {CUDNN_ATTR_TENSOR_STRIDES, strides},
             {CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, std::int64_t{16}},
             {CUDNN_ATTR_TENSOR_IS_VIRTUAL, isVirtual}});
    }

    Outcome<GraphDescriptor> result(bool isLast) {
        return tensor(isLast ? Output : FirstVirtual + std::ssize(operations_), output_);
    }

    RunStatus append(cudnnBackendDescriptorType_t type,
                     std::initializer_list<GraphAttribute> attributes) {
        operations_.push_back(TRY(descriptors_.add(type, attributes)));
        return {};
    }

    RunStatus convolve(GraphDescriptor sums) {
        const GraphDescriptor window = TRY(descriptors_.add(
            CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR,
            {{CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_DATA_FLOAT},
             {CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_CROSS_CORRELATION},
             {CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, std::ssize(axes_)},
             {CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, along(&Sweep::Axis::padBefore)},
             {CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, along(&Sweep::Axis::padAfter)},
             {CUDNN_ATTR_CONVOLUTION_DILATIONS, along(&Sweep::Axis::dilation)},
             {CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, along(&Sweep::Axis::stride)}}));
        const GraphDescriptor input =
            TRY(tensor(Input, extents(shape_.batch, shape_.inputChannels, &Sweep::Axis::input)));
        const auto weights = [&](int filters, int channels) {
            return tensor(Weights,
                          extents(filters, channels / shape_.groups, &Sweep::Axis::kernel));
        };
        if (shape_.sweep.transposed) {
            // It is the gradient of a convolution from our output to our input.
            const GraphDescriptor filters =
                TRY(weights(shape_.inputChannels, shape_.outputChannels));
            return append(CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                          {{CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC, window},
                           {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY, input},
                           {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W, filters},
                           {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, sums},
                           {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA, kOne},
                           {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA, kZero}});
        }
        const GraphDescriptor filters = TRY(weights(shape_.outputChannels, shape_.inputChannels));
        return append(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                      {{CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, window},
                       {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, input},
                       {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, filters},
                       {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, sums},
                       {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, kOne},
                       {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, kZero}});
    }

    Outcome<GraphDescriptor> add(GraphDescriptor sums, GraphDescriptor addend, bool isLast) {
        const GraphDescriptor plus =
            TRY(descriptors_.add(CUDNN_BACKEND_POINTWISE_DESCRIPTOR,
                                 {{CUDNN_ATTR_POINTWISE_MODE, CUDNN_POINTWISE_ADD},
                                  {CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_DATA_FLOAT}}));
        const GraphDescriptor total = TRY(result(isLast));
        TRY(append(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR,
                   {{CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, plus},
                    {CUDNN_ATTR_OPERATION_POINTWISE_XDESC, sums},
                    {CUDNN_ATTR_OPERATION_POINTWISE_BDESC, addend},
                    {CUDNN_ATTR_OPERATION_POINTWISE_YDESC, total}}));
        return total;
    }

    GraphDescriptors& descriptors_;
    const ConvolutionShape& shape_;
    std::span<const Sweep::Axis> axes_;
    Numbers output_;
    std::vector<GraphDescriptor> operations_;
};

} // namespace

Outcome<GraphDescriptor> describeConvolution(GraphDescriptors& descriptors, cudnnHandle_t cudnn,
                                             const ConvolutionShape& shape, const FusedTail& tail) {
    return ConvolutionGraph(descriptors, shape).describe(cudnn, tail);
}

Outcome<GraphDescriptor> describeVariantPack(GraphDescriptors& descriptors,
                                             const ConvolutionOperands& operands) {
    Numbers ids{Input, Weights, Output};
    std::vector<const void*> places{operands.input, operands.weights, operands.output};
    for (const auto& [id, place] :
         {std::pair(Bias, operands.tail.bias), std::pair(Residual, operands.tail.residual)}) {
        if (place != nullptr) {
            ids.push_back(id);
            places.push_back(place);
        }
    }
    return descriptors.add(
        CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,
        {{CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, ids},
         {CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, places},
         {CUDNN_ATTR_VARIANT_PACK_WORKSPACE, static_cast<const void*>(operands.workspace)}});
}

} // namespace arenascope::cuda
