#include "engine/vision/model_runner.h"

#include "engine/vision/decoders/ultralytics_metadata.h"

namespace arenascope {
namespace {

TensorView imageRow(TensorView batch, Index row) {
    batch.shape[0] = 1;
    batch.data = batch.raw() + row * batch.bytes();
    return batch;
}

} // namespace

Result<std::shared_ptr<ModelRunner>> ModelRunner::create(std::shared_ptr<const Program> program) {
    const ImageInput input = TRY(inFile(program->model->source, imageInput(*program)));
    Bindings bindings = TRY(Bindings::create(program));
    auto executor = TRY(Executor::create(std::move(program)));
    auto runner = std::make_shared<ModelRunner>(std::move(bindings), std::move(executor));
    TRY(runner->resize(input, {input.width, input.height}));
    return runner;
}

ModelRunner::ModelRunner(Bindings bindings, std::unique_ptr<Executor> executor)
    : bindings_(std::move(bindings)), executor_(std::move(executor)),
      outputs_(ModelFacts::of(program(), {}).outputs), converted_(outputs_.size()) {
    for (const Port& output : program().outputs)
        rowPerImage_.push_back(hasRowPerImage(program(), output));
    if (std::ranges::count(rowPerImage_, false) == 0)
        capacity_ = largest(program().inputs.front().type.shape)[0];
    if (const auto most = UltralyticsMetadata::of(*program().model).mostImages)
        capacity_ = std::min(capacity_, *most);
}

ModelFacts ModelRunner::facts(const ImageInput& input) {
    ModelFacts facts = ModelFacts::of(program(), input);
    facts.probe = [this, input, ran = std::make_shared<bool>()]() -> Result<Outputs> {
        if (*ran)
            return outputsOf(0);
        TRY(resize(input, {input.width, input.height}));
        const TensorView row = inputRow(0);
        std::fill_n(row.raw(), row.bytes(), std::byte{});
        TRY(run(1, {}));
        *ran = true;
        return outputsOf(0);
    };
    return facts;
}

Status ModelRunner::resize(const ImageInput& input, std::array<Index, 2> size) {
    size_ = size;
    if (!input.flexible)
        return {};
    const auto& dims = program().inputs.front().type.shape;
    const int heightAxis = input.layout == ImageLayout::ChannelsFirst ? 2 : 1;
    for (const Symbol& symbol : program().symbols) {
        if (dims[heightAxis].dependsOn(symbol.id))
            TRY(bindings_.setDim(symbol.name, size[1]));
        else if (dims[heightAxis + 1].dependsOn(symbol.id))
            TRY(bindings_.setDim(symbol.name, size[0]));
    }
    return {};
}

void ModelRunner::fillSideInputs() {
    for (std::size_t index = 1; index < program().inputs.size(); ++index) {
        const TensorView& whole = bindings_.inputs()[index];
        std::array<Index, 2> pattern = size_;
        if (sideInputNamed(program().inputs[index].name) == SideInput::PixelMask)
            pattern = {1, 1};
        const Index period = std::min<Index>(whole.elements(), 2);
        convertElements({pattern.data(), DataType::Int64, {period}},
                        {whole.data, whole.type, {period}});
        for (std::size_t done = period * byteSize(whole.type); done < whole.bytes(); done *= 2)
            std::copy_n(whole.raw(), std::min(done, whole.bytes() - done), whole.raw() + done);
    }
}

TensorView ModelRunner::inputRow(Index row) const {
    return imageRow(bindings_.inputs().front(), row);
}

Result<std::vector<Tensor>> ModelRunner::inputsOfFirstRow() {
    if (program().batching != Batching::None)
        TRY(bindings_.setBatch(program().batchStep));
    fillSideInputs();
    for (Index row = 1; row < bindings_.inputs().front().shape[0]; ++row)
        std::copy_n(inputRow(0).raw(), inputRow(0).bytes(), inputRow(row).raw());
    std::vector<Tensor> inputs;
    for (const TensorView& input : bindings_.inputs())
        inputs.push_back(TRY(Tensor::copyOf(input)));
    return inputs;
}

Result<std::uint64_t> ModelRunner::run(Index images, const RunControl& control) {
    const HeapMeter meter;
    RunStatus status;
    if (program().batching != Batching::None)
        status = bindings_.setBatch(roundUp(images, program().batchStep));
    fillSideInputs();
    if (status)
        status = bindings_.runOn(*executor_, control);
    if (!status)
        return inFile<std::uint64_t>(program().model->source, Failure(status.error()));
    return meter.use().value_or(HeapUse()).calls;
}

Outputs ModelRunner::outputsOf(Index row) {
    for (std::size_t index = 0; index < outputs_.size(); ++index) {
        const TensorView& whole = bindings_.outputs()[index];
        Output& output = outputs_[index];
        output.tensor = rowPerImage_[index] ? imageRow(whole, row) : whole;
        output.values = output.tensor.as<float>();
        if (output.tensor.type != DataType::Float32) {
            converted_[index].resize(output.elements());
            convertElements(output.tensor,
                            {converted_[index].data(), DataType::Float32, output.tensor.shape});
            if (output.coding)
                for (float& value : converted_[index])
                    value = output.coding->realOf(value);
            output.values = converted_[index].data();
        }
    }
    return outputs_;
}

} // namespace arenascope
