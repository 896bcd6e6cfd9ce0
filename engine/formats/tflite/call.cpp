#include "engine/formats/tflite/call.h"

#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/quantization.h"

namespace arenascope::tflite {
namespace {

constexpr int kImageRank = 4;

} // namespace

void Call::usePlanes(std::size_t input) {
    if (const Expression x = stored(input); !failed() && x.rank() != kImageRank)
        fail(invalid("{} has the shape {}, but {} needs {} axes", node_.inputs[input], x.shape(),
                     node_.op, kImageRank));
    isPlanar_ = true;
}

void Call::followLayout() {
    isPlanar_ =
        std::ranges::any_of(inputs_, [&](ValueId id) { return planesBehind(id) != kAbsent; }) &&
        std::ranges::all_of(inputs_, [&](ValueId id) { return value(id).rank() <= kImageRank; });
}

Index Call::axis(Index named, std::size_t input) {
    constexpr std::array<Index, kImageRank> kAmongPlanes{0, 2, 3, 1};
    const int written = stored(input).axis(named);
    return isPlanar_ ? kAmongPlanes[written] : written;
}

ValueId Call::planesBehind(ValueId value) const {
    const Node* node = value != kAbsent ? graphBuilder().producer(value) : nullptr;
    const auto* transpose = node != nullptr ? node->op.as<ops::Transpose>() : nullptr;
    return transpose != nullptr && transpose->permutation == std::vector<Index>{0, 2, 3, 1}
               ? node->input(0)
               : kAbsent;
}

Expression Call::arranged(Expression x) {
    if (!isPlanar_ || x.rank() == 0)
        return x;
    if (const ValueId planes = planesBehind(x.id()); planes != kAbsent)
        return value(planes);
    while (x.isPresent() && x.rank() < kImageRank)
        x = x.unsqueeze({0});
    return x.transpose({0, 3, 1, 2});
}

const TensorFacts& Call::factsOf(std::span<const std::string> names, std::size_t index) const {
    static const TensorFacts kUnknown;
    if (index >= names.size())
        return kUnknown;
    const std::string& name = names[index];
    auto found = tensors_.find(name);
    if (found == tensors_.end()) // An edit names its copy of a tensor "original:role".
        found = tensors_.find(name.substr(0, name.rfind(':')));
    return found != tensors_.end() ? found->second : kUnknown;
}

Expression Call::stored(std::size_t input) {
    if (input < inputs_.size() && inputs_[input] != kAbsent)
        return value(inputs_[input]);
    fail(has(input) ? unsupported("its input {} is {}, which is not supported", node_.inputs[input],
                                  factsOf(node_.inputs, input).otherType)
                    : invalid("input {} of {} is missing", input + 1, node_.op));
    return value(kAbsent);
}

Expression Call::dequantized(const Expression& x, const Quantization& quantization) {
    const Shape shape =
        quantization.scales.size() == 1 ? Shape() : Shape{std::ssize(quantization.scales)};
    const Expression scales = constant(Tensor::of(quantization.scales, shape));
    if (x.dtype() == DataType::Int64) // The bias of a layer with 16-bit activations.
        return x.cast(DataType::Float32) * scales;
    return x.apply(ops::DequantizeLinear{{quantization.axis}},
                   {scales, constant(Tensor::of(quantization.zeroPoints, shape), x.dtype())});
}

Expression Call::decoded(const Expression& x, std::size_t input) {
    const std::optional<Quantization>& quantization = factsOf(node_.inputs, input).quantization;
    return quantization ? dequantized(x, *quantization) : x;
}

Expression Call::real(std::size_t input) {
    const std::optional<Quantization>& quantization = factsOf(node_.inputs, input).quantization;
    return quantization && quantization->scales.size() > 1 ? arranged(decoded(stored(input), input))
                                                           : decoded(codes(input), input);
}

Expression Call::weights(std::size_t input, const std::vector<Index>& order) {
    const Expression x =
        std::ranges::is_sorted(order) ? stored(input) : stored(input).transpose(order);
    std::optional<Quantization> quantization = factsOf(node_.inputs, input).quantization;
    if (!quantization)
        return x;
    quantization->axis =
        static_cast<int>(std::ranges::find(order, quantization->axis) - order.begin());
    return dequantized(x, *quantization);
}

Expression Call::bias(std::size_t input, std::size_t data, std::size_t weights) {
    if (!has(input))
        return {};
    const std::optional<Quantization>& ofData = factsOf(node_.inputs, data).quantization;
    const std::optional<Quantization>& ofWeights = factsOf(node_.inputs, weights).quantization;
    if (!ofData || !ofWeights || !isInteger(stored(input).dtype()))
        return stored(input);
    // It joins the sums as it is, whatever scale the file gives it.
    Quantization ofSums{ofWeights->scales, std::vector<Index>(ofWeights->scales.size())};
    for (float& scale : ofSums.scales)
        scale *= ofData->scales.front();
    return dequantized(stored(input), ofSums);
}

bool Call::isConstant(std::size_t input) {
    return graphBuilder().graph().constant(stored(input).id()) != nullptr;
}

std::vector<Index> Call::integers(std::size_t input) {
    constexpr Index kLongestList = 1 << 16;
    const Expression list = stored(input).cast(DataType::Int64);
    if (list.type().elements().bounds().high > kLongestList)
        fail(invalid("{} has the shape {}, which is too long for a list", node_.inputs[input],
                     list.shape()));
    const Tensor numbers =
        failed() ? Tensor() : valueOr(graphBuilder().elementsOf(list.id()), Tensor());
    return failed() ? std::vector<Index>()
                    : std::vector(numbers.values<Index>().begin(), numbers.values<Index>().end());
}

std::vector<Dim> Call::sizes(std::size_t input) {
    if (const Expression list = stored(input); !failed())
        if (auto followed = wholeNumbers(graphBuilder().graph().values[list.id()].contents))
            return std::move(*followed);
    const std::vector<Index> numbers = integers(input);
    return {numbers.begin(), numbers.end()};
}

Index Call::onlyInteger(std::size_t input) {
    const std::vector<Index> list = integers(input);
    if (!failed() && list.size() != 1)
        fail(invalid("{} has {} elements, but must have one", node_.inputs[input], list.size()));
    return failed() ? 0 : list.front();
}

Expression Call::activated(const Expression& x) {
    const auto activation = option<std::string>("activation", "NONE");
    if (activation == "RELU")
        return isFloat(x.dtype()) ? x.apply(ops::Unary::Kind::Relu) : x.atLeast(0);
    if (activation == "RELU6")
        return x.clip(0, 6);
    if (activation == "RELU_N1_TO_1")
        return x.clip(-1, 1);
    if (activation == "TANH")
        return x.apply(ops::Unary::Kind::Tanh);
    if (activation != "NONE")
        fail(unsupported("the activation {} is not supported", activation));
    return x;
}

Expression Call::result(const Expression& y, std::size_t output) {
    const auto& [type, quantization, otherType] = factsOf(node_.outputs, output);
    if (type == DataType::Undefined)
        fail(unsupported("output {} of {} is not supported", output + 1, node_.op));
    if (!quantization || !isFloat(y.dtype()))
        return moved(y.cast(type));
    if (quantization->scales.size() != 1)
        fail(unsupported("a result with a scale for each channel is not supported"));
    return moved(y.apply(ops::QuantizeLinear{},
                         {constant(Tensor::scalar(quantization->scales.front())),
                          constant(Tensor::scalar(quantization->zeroPoints.front()), type)}));
}

} // namespace arenascope::tflite
