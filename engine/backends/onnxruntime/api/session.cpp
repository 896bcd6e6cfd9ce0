#include "engine/backends/onnxruntime/api/api.h"

namespace arenascope::ort {
namespace {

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
    return DeclaredTensor{"", dataTypeFromOnnx(type).value_or(DataType::Undefined), shape};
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
               std::vector<DeclaredTensor> outputs)
        : api_(api), session_(std::move(session)), host_(std::move(host)),
          outputs_(std::move(outputs)) {}

    const std::vector<DeclaredTensor>& outputs() const override { return outputs_; }

    Status run(const Call& call, const Receiver& receive) const override {
        std::vector<Owned<OrtValue>> owners;
        const std::vector<OrtValue*> inputs = TRY(wrap(call.inputs, owners));
        const std::vector<OrtValue*> given = TRY(wrap(call.destinations, owners));
        std::vector<OrtValue*> results = given;
        results.resize(call.outputNames.size());

        const auto control = TRY(create(api_, api_.ReleaseRunOptions, api_.CreateRunOptions));
        TRY(checked(api_,
                    api_.RunOptionsSetRunLogSeverityLevel(control.get(), ORT_LOGGING_LEVEL_FATAL)));
        const std::stop_callback terminate(
            call.stop, [&] { api_.ReleaseStatus(api_.RunOptionsSetTerminate(control.get())); });
        const TagRelay::Loan loan(sessionThreads());
        const Status ran =
            checked(api_, api_.Run(session_.get(), control.get(), cStrings(call.inputNames).data(),
                                   inputs.data(), inputs.size(), cStrings(call.outputNames).data(),
                                   results.size(), results.data()));
        for (std::size_t i = 0; i < results.size(); ++i)
            if (i >= given.size() || given[i] == nullptr)
                owners.emplace_back(results[i], api_.ReleaseValue);
        if (!ran)
            return call.stop.stop_requested() ? cancelled() : ran;
        for (std::size_t i = 0; i < results.size(); ++i)
            TRY(receive(i, TRY(view(results[i], call.outputNames[i]))));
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
                           host_.get(), tensor.data, tensor.bytes(), tensor.shape.begin(),
                           tensor.rank(), static_cast<ONNXTensorElementDataType>(tensor.type))));
            values[i] = owners.back().get();
        }
        return values;
    }

    Result<TensorView> view(OrtValue* value, const std::string& name) const {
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
};

} // namespace

Result<std::shared_ptr<const Session>> adoptSession(const OrtApi& api, Owned<OrtSession> session) {
    std::size_t count = 0;
    TRY(checked(api, api.SessionGetOutputCount(session.get(), &count)));
    std::vector<DeclaredTensor> outputs(count);
    for (std::size_t index = 0; index < count; ++index)
        outputs[index] = TRY(readOutput(api, session.get(), index));
    auto host = TRY(create(api, api.ReleaseMemoryInfo, api.CreateCpuMemoryInfo, OrtDeviceAllocator,
                           OrtMemTypeDefault));
    return std::make_shared<const ApiSession>(api, std::move(session), std::move(host),
                                              std::move(outputs));
}

} // namespace arenascope::ort
