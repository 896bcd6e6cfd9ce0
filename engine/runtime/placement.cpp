#include "engine/runtime/placement.h"

#include "engine/core/buffer.h"
#include "engine/memory/planner.h"

namespace arenascope {
namespace {

/// Bytes that several values may take turns in.
struct Storage {
    Place place{Place::Kind::Arena};
    ArenaBuffer buffer;
    int unread = 0; ///< Reads of its values that are still to come.
};

class Placer {
public:
    explicit Placer(Graph& graph)
        : graph_(graph), storageOf_(graph.values.size(), kNone), reads_(graph.values.size()) {}

    Result<Placement> place(std::vector<Step> steps) && {
        for (const Step& step : steps)
            for (const ValueId input : step.node.inputs)
                if (input != kAbsent)
                    ++reads_[input];
        for (std::size_t i = 0; i < graph_.outputs.size(); ++i)
            outputIndex_[graph_.outputs[i]] = i;
        for (std::size_t i = 0; i < graph_.inputs.size(); ++i)
            assign(graph_.inputs[i], addStorage({Place::Kind::Input, i}));

        for (Step& step : steps)
            TRY(atNode(step.node.name, placeStep(std::move(step))));
        TRY(planArena());
        for (const int storage : storageOf_)
            result_.places.push_back(storage == kNone ? Place{} : storages_[storage].place);
        return std::move(result_);
    }

private:
    static constexpr int kNone = -1;

    int now() const { return static_cast<int>(result_.steps.size()); }

    int addStorage(Place place, ArenaBuffer buffer = {}) {
        storages_.push_back({place, std::move(buffer)});
        return static_cast<int>(storages_.size() - 1);
    }

    Result<int> addBuffer(std::string name, ArenaBuffer::Kind kind, std::size_t bytes) {
        TRY(checkedBytes(DataType::UInt8, {static_cast<Index>(bytes)}));
        const auto size = static_cast<std::size_t>(roundUp(static_cast<Index>(bytes), kAlignment));
        return addStorage({Place::Kind::Arena}, {std::move(name), kind, 0, size, now(), now()});
    }

    void assign(ValueId value, int storage) {
        storageOf_[value] = storage;
        storages_[storage].unread += reads_[value];
        if (const auto output = outputIndex_.find(value); output != outputIndex_.end())
            storages_[storage].place = {Place::Kind::Output, output->second};
    }

    Status placeStep(Step step) {
        const Node& node = step.node;
        for (const ValueId input : node.inputs) {
            if (input == kAbsent || storageOf_[input] != kNone)
                continue;
            assign(input, addStorage({Place::Kind::Constant, result_.constants.size()}));
            result_.constants.push_back(input);
        }
        const int viewed = step.kernel.isView ? viewedStorage(node) : kNone;
        const int shared = viewed != kNone ? viewed : overwrittenStorage(step);
        for (const ValueId input : node.inputs)
            if (input != kAbsent)
                --storages_[storageOf_[input]].unread;

        for (const ValueId output : node.outputs) {
            if (output == kAbsent)
                continue;
            const Value& value = graph_.values[output];
            const std::size_t bytes =
                TRY(checkedBytes(value.type.dtype, largest(value.type.shape)));
            assign(output, shared != kNone && output == node.output()
                               ? shared
                               : TRY(addBuffer(value.name, ArenaBuffer::Kind::Activation, bytes)));
        }
        if (viewed != kNone && node.requirements.empty()) {
            graph_.record(node, Message("a view of its input, so it has nothing to do"));
            return {};
        }
        return keepStep(std::move(step), viewed != kNone);
    }

    Status keepStep(Step step, bool writesNothing) {
        for (const ValueId input : step.node.inputs)
            if (input != kAbsent)
                storages_[storageOf_[input]].buffer.last = now();
        for (const ValueId output : step.node.outputs)
            if (output != kAbsent && !writesNothing)
                storages_[storageOf_[output]].buffer.writers.push_back(now());

        scratchStorages_.push_back(kNone);
        if (step.kernel.scratchBytes > 0) {
            scratchStorages_.back() = TRY(addBuffer(
                step.node.name + ":scratch", ArenaBuffer::Kind::Scratch, step.kernel.scratchBytes));
            storages_.back().buffer.writers = {now()};
        }
        result_.steps.push_back(std::move(step));
        return {};
    }

    /// An output cannot be a view of what is already the caller's memory, or a constant.
    int viewedStorage(const Node& node) const {
        const int storage = storageOf_[node.input(0)];
        const bool movable = storages_[storage].place.kind == Place::Kind::Arena;
        return movable || !outputIndex_.contains(node.output()) ? storage : kNone;
    }

    /// The storage of an input that may be overwritten and that nothing reads afterwards.
    int overwrittenStorage(const Step& step) const {
        const Node& node = step.node;
        const auto overwritable = [&](int index) {
            return node.input(index) != kAbsent &&
                   graph_.type(node.input(index)) == graph_.type(node.output());
        };
        for (const int candidate : step.kernel.overwritableInputs) {
            if (!overwritable(candidate))
                continue;
            const int storage = storageOf_[node.input(candidate)];
            const auto harmlessReads =
                std::ranges::count_if(step.kernel.overwritableInputs, [&](int index) {
                    return overwritable(index) && storageOf_[node.input(index)] == storage;
                });
            if (storages_[storage].place.kind == Place::Kind::Arena &&
                storages_[storage].unread == harmlessReads)
                return storage;
        }
        return kNone;
    }

    Status planArena() {
        std::vector<Storage*> inArena;
        std::vector<BufferRequest> requests;
        for (Storage& storage : storages_) {
            if (storage.place.kind != Place::Kind::Arena || storage.buffer.size == 0)
                continue;
            inArena.push_back(&storage);
            requests.push_back({storage.buffer.size, storage.buffer.first, storage.buffer.last});
        }
        const MemoryPlan plan = TRY(planMemory(requests));
        result_.arena = {plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes};
        for (std::size_t i = 0; i < inArena.size(); ++i) {
            inArena[i]->place.at = inArena[i]->buffer.offset = plan.offsets[i];
            result_.arena.buffers.push_back(inArena[i]->buffer);
        }
        for (const int storage : scratchStorages_)
            result_.scratchOffsets.push_back(storage == kNone ? 0 : storages_[storage].place.at);
        return {};
    }

    Graph& graph_;
    std::vector<Storage> storages_;
    std::vector<int> storageOf_; ///< By ValueId, as is `reads_`.
    std::vector<int> reads_;
    std::vector<int> scratchStorages_;
    std::map<ValueId, std::size_t> outputIndex_;
    Placement result_;
};

} // namespace

Result<Placement> placeValues(Graph& graph, std::vector<Step> steps) {
    return Placer(graph).place(std::move(steps));
}

} // namespace arenascope
