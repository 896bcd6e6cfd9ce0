#include "engine/backends/onnxruntime/api/api.h"
#include "engine/backends/onnxruntime/api/log_capture.h"

#include <list>

namespace arenascope::ort {
namespace {

/// ONNX Runtime numbers its types as ONNX does, but for these three, which are in this order.
constexpr int kFirstReordered = static_cast<int>(DataType::Float8E8M0);
constexpr std::array kReordered{DataType::UInt2, DataType::Int2, DataType::Float8E8M0};

/// Releases 1.24 and 1.32 take ONNX's numbers even so when they make a tensor. One that takes its
/// own finds room for four elements of the first in one byte.
bool takesOwnNumbers(const OrtApi& api) {
    static const bool takes = [&] {
        std::uint8_t byte = 0;
        const Index count = 4;
        const auto host = create(api, api.ReleaseMemoryInfo, api.CreateCpuMemoryInfo,
                                 OrtDeviceAllocator, OrtMemTypeDefault);
        return host && create(api, api.ReleaseValue, api.CreateTensorWithDataAsOrtValue,
                              host->get(), &byte, sizeof byte, &count, std::size_t{1},
                              static_cast<ONNXTensorElementDataType>(kFirstReordered));
    }();
    return takes;
}

ONNXTensorElementDataType toOrtType(const OrtApi& api, DataType type) {
    const auto place = std::ranges::find(kReordered, type) - kReordered.begin();
    return static_cast<ONNXTensorElementDataType>(
        place < std::ssize(kReordered) && takesOwnNumbers(api) ? kFirstReordered + place
                                                               : static_cast<int>(type));
}

DataType fromOrtType(int number) {
    const int place = number - kFirstReordered;
    if (place >= 0 && place < std::ssize(kReordered))
        return kReordered[place];
    return dataTypeFromOnnx(number).value_or(DataType::Undefined);
}

/// ONNX Runtime packs elements of fewer than 8 bits, so those cannot share their memory with ours.
std::vector<TensorView> packedInputs(std::span<const TensorView> inputs,
                                     std::list<std::string>& storage) {
    std::vector<TensorView> views(inputs.begin(), inputs.end());
    for (TensorView& view : views)
        if (isPacked(view.type))
            view.data =
                storage.emplace_back(packCodes(view.type, {view.raw(), view.bytes()})).data();
    return views;
}

Result<Owned<OrtValue>> decimalStrings(const OrtApi& api, const TensorView& numbers) {
    std::vector<std::string> texts(numbers.elements());
    for (Index i = 0; i < numbers.elements(); ++i)
        texts[i] = std::to_string(numbers.integerAt(i));
    OrtAllocator* allocator = nullptr;
    TRY(checked(api, api.GetAllocatorWithDefaultOptions(&allocator)));
    auto strings =
        TRY(create(api, api.ReleaseValue, api.CreateTensorAsOrtValue, allocator,
                   numbers.shape.begin(), numbers.rank(), ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING));
    TRY(checked(api, api.FillStringTensor(strings.get(), cStrings(texts).data(), texts.size())));
    return strings;
}

Status deliver(std::size_t output, const TensorView& result, const Session::Receiver& receive) {
    if (!isPacked(result.type))
        return receive(output, result);
    const Tensor unpacked = TRY(Tensor::zeros(result.type, result.shape));
    std::copy_n(result.raw(), packedBytes(result.type, result.elements()), unpacked.raw());
    unpackCodes(result.type, {unpacked.raw(), unpacked.bytes()});
    return receive(output, unpacked);
}

Result<DeclaredTensor> readDeclaration(const OrtApi& api, const OrtTensorTypeAndShapeInfo* info) {
    ONNXTensorElementDataType type{};
    std::size_t rank = 0;
    TRY(checked(api, api.GetTensorElementType(info, &type)));
    TRY(checked(api, api.GetDimensionsCount(info, &rank)));
    std::vector<Index> sizes(rank);
    std::vector<const char*> names(rank, "");
    TRY(checked(api, api.GetDimensions(info, sizes.data(), rank)));
    TRY(checked(api, api.GetSymbolicDimensions(info, names.data(), rank)));

    std::vector<DeclaredDim> shape(rank);
    for (std::size_t axis = 0; axis < rank; ++axis) {
        if (sizes[axis] >= 0)
            shape[axis] = sizes[axis];
        else if (*names[axis] != '\0')
            shape[axis] = names[axis];
    }
    return DeclaredTensor{"", fromOrtType(type), shape};
}

/// A sequence or a map keeps DataType::Undefined.
Result<DeclaredTensor> readOutput(const OrtApi& api, const OrtSession* session, std::size_t index) {
    const auto type =
        TRY(create(api, api.ReleaseTypeInfo, api.SessionGetOutputTypeInfo, session, index));
    const OrtTensorTypeAndShapeInfo* info = nullptr;
    TRY(checked(api, api.CastTypeInfoToTensorInfo(type.get(), &info)));
    DeclaredTensor output = info != nullptr ? TRY(readDeclaration(api, info)) : DeclaredTensor{};

    OrtAllocator* allocator = nullptr;
    char* name = nullptr;
    TRY(checked(api, api.GetAllocatorWithDefaultOptions(&allocator)));
    TRY(checked(api, api.SessionGetOutputName(session, index, allocator, &name)));
    output.name = name;
    TRY(checked(api, api.AllocatorFree(allocator, name)));
    return output;
}

class ApiSession final : public Session {
public:
    ApiSession(const OrtApi& api, Owned<OrtSession> session, Owned<OrtMemoryInfo> host,
               std::vector<DeclaredTensor> outputs, OpeningReport report, OpaquePorts opaque)
        : api_(api), session_(std::move(session)), host_(std::move(host)),
          outputs_(std::move(outputs)), report_(std::move(report)), opaque_(std::move(opaque)) {}

    const std::vector<DeclaredTensor>& outputs() const override { return outputs_; }
    const OpeningReport& report() const override { return report_; }

    Status run(const Call& call, const Receiver& receive) const override {
        std::list<std::string> packed;
        std::vector<TensorView> destinations(call.destinations.begin(), call.destinations.end());
        for (std::size_t i = 0; i < destinations.size(); ++i)
            if (isPacked(destinations[i].type) || opaque_.outputs.contains(call.outputNames[i]))
                destinations[i] = {};
        std::vector<Owned<OrtValue>> owners;
        std::vector<OrtValue*> inputs = TRY(wrap(packedInputs(call.inputs, packed), owners));
        for (std::size_t i = 0; i < inputs.size(); ++i)
            if (opaque_.inputs.contains(call.inputNames[i]))
                inputs[i] = owners.emplace_back(TRY(decimalStrings(api_, call.inputs[i]))).get();
        const std::vector<OrtValue*> given = TRY(wrap(destinations, owners));
        std::vector<OrtValue*> results = given;
        results.resize(call.outputNames.size());

        const auto control = TRY(create(api_, api_.ReleaseRunOptions, api_.CreateRunOptions));
        TRY(checked(api_,
                    api_.RunOptionsSetRunLogSeverityLevel(control.get(), ORT_LOGGING_LEVEL_FATAL)));
        const std::stop_callback terminate(
            call.stop, [&] { api_.ReleaseStatus(api_.RunOptionsSetTerminate(control.get())); });
        const TagRelay::Loan loan(sessionThreads());
        const LogCapture log;
        const Status ran =
            checked(api_, api_.Run(session_.get(), control.get(), cStrings(call.inputNames).data(),
                                   inputs.data(), inputs.size(), cStrings(call.outputNames).data(),
                                   results.size(), results.data()));
        for (std::size_t i = 0; i < results.size(); ++i)
            if (i >= given.size() || given[i] == nullptr)
                owners.emplace_back(results[i], api_.ReleaseValue);
        if (!ran)
            return call.stop.stop_requested() ? cancelled() : log.explain(ran);
        for (std::size_t i = 0; i < results.size(); ++i)
            TRY(deliver(i, TRY(view(results[i], call.outputNames[i])), receive));
        return {};
    }

private:
    /// Shares the views' memory. One that is not present gives null.
    Result<std::vector<OrtValue*>> wrap(std::span<const TensorView> views,
                                        std::vector<Owned<OrtValue>>& owners) const {
        std::vector<OrtValue*> values(views.size());
        for (std::size_t i = 0; i < views.size(); ++i) {
            const TensorView& tensor = views[i];
            if (!tensor.present())
                continue;
            owners.push_back(
                TRY(create(api_, api_.ReleaseValue, api_.CreateTensorWithDataAsOrtValue,
                           host_.get(), tensor.data, packedBytes(tensor.type, tensor.elements()),
                           tensor.shape.begin(), tensor.rank(), toOrtType(api_, tensor.type))));
            values[i] = owners.back().get();
        }
        return values;
    }

    Result<TensorView> view(OrtValue* value, const std::string& name) const {
        if (opaque_.outputs.contains(name))
            return TensorView(computed_);
        int isTensor = 0;
        if (value != nullptr)
            TRY(checked(api_, api_.IsTensor(value, &isTensor)));
        if (isTensor == 0)
            return unsupported("{} is not a tensor", name);
        const auto info = TRY(
            create(api_, api_.ReleaseTensorTypeAndShapeInfo, api_.GetTensorTypeAndShape, value));
        const DeclaredTensor declared = TRY(readDeclaration(api_, info.get()));
        if (declared.shape->size() > kMaxRank)
            return overLimit("{} has {} axes; the limit is {}", name, declared.shape->size(),
                             kMaxRank);
        TensorView tensor{.type = declared.dtype};
        for (const DeclaredDim& extent : *declared.shape)
            tensor.shape.append(std::get<Index>(extent));
        TRY(checkedBytes(tensor.type, tensor.shape));
        TRY(checked(api_, api_.GetTensorMutableData(value, &tensor.data)));
        return tensor;
    }

    const OrtApi& api_;
    Owned<OrtSession> session_;
    Owned<OrtMemoryInfo> host_;
    std::vector<DeclaredTensor> outputs_;
    OpeningReport report_;
    OpaquePorts opaque_;
    Tensor computed_ = Tensor::scalar(true);
};

} // namespace

Result<std::shared_ptr<const Session>> adoptSession(const OrtApi& api, Owned<OrtSession> session,
                                                    OpeningReport report, OpaquePorts opaque) {
    std::size_t count = 0;
    TRY(checked(api, api.SessionGetOutputCount(session.get(), &count)));
    std::vector<DeclaredTensor> outputs(count);
    for (std::size_t index = 0; index < count; ++index)
        outputs[index] = TRY(readOutput(api, session.get(), index));
    for (DeclaredTensor& output : outputs)
        if (opaque.outputs.contains(output.name))
            output = sessions::computedFlag(output.name);
    auto host = TRY(create(api, api.ReleaseMemoryInfo, api.CreateCpuMemoryInfo, OrtDeviceAllocator,
                           OrtMemTypeDefault));
    return std::make_shared<const ApiSession>(api, std::move(session), std::move(host),
                                              std::move(outputs), std::move(report),
                                              std::move(opaque));
}

} // namespace arenascope::ort
