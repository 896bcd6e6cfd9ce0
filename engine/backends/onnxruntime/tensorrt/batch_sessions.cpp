#include "engine/backends/onnxruntime/tensorrt/batch_sessions.h"

namespace arenascope::tensorrt {
namespace {

class BatchDispatch final : public sessions::Session {
public:
    BatchDispatch(BatchAxis batch, BatchSessions smaller, std::shared_ptr<const Session> largest)
        : batch_(batch), smaller_(std::move(smaller)), largest_(std::move(largest)) {}

    const std::vector<DeclaredTensor>& outputs() const override { return largest_->outputs(); }
    const sessions::OpeningReport& report() const override { return largest_->report(); }

    Status run(const Call& call, const Receiver& receive) const override {
        const auto tuned = smaller_.lower_bound(call.inputs[batch_.input].shape[batch_.axis]);
        return (tuned != smaller_.end() ? tuned->second : largest_)->run(call, receive);
    }

private:
    BatchAxis batch_;
    BatchSessions smaller_;
    std::shared_ptr<const Session> largest_;
};

} // namespace

std::optional<BatchAxis> findBatchAxis(const Types& inputs, std::optional<int> batchSymbol) {
    std::optional<BatchAxis> found;
    for (std::size_t input = 0; batchSymbol && input < inputs.size(); ++input) {
        for (int axis = 0; axis < inputs[input].rank(); ++axis) {
            const Dim& extent = inputs[input].shape[axis];
            if (!extent.dependsOn(*batchSymbol))
                continue;
            if (extent.symbol() == nullptr)
                return std::nullopt;
            found = {input, axis};
        }
    }
    return found;
}

std::shared_ptr<const sessions::Session>
dispatchByBatch(BatchAxis batch, BatchSessions smaller,
                std::shared_ptr<const sessions::Session> largest) {
    return std::make_shared<const BatchDispatch>(batch, std::move(smaller), std::move(largest));
}

} // namespace arenascope::tensorrt
