#include "engine/compile/placement.h"

#include "engine/compile/joins.h"
#include "engine/core/buffer.h"
#include "engine/memory/planner.h"

namespace arenascope {
namespace {

constexpr int kNoStorage = -1;

/// Bytes that several values may share, or take turns in.
struct Storage {
    Place place{Place::Kind::Arena};
    ArenaBuffer buffer;
    int unread = 0;        ///< Reads of its values that are still to come.
    bool hasParts = false; ///< Some value is only part of it, so it cannot become an output.
};

struct Home {
    int storage = kNoStorage;
    std::size_t offset = 0;
    Index rowStride = 0;
};

class Placer {
public:
    Placer(Graph& graph, std::optional<int> batchSymbol, std::size_t deviceAlignment)
        : graph_(graph), batchSymbol_(batchSymbol), deviceAlignment_(deviceAlignment),
          homes_(graph.values.size()), reads_(graph.values.size()) {}

    Result<ValuePlacement> place(std::vector<Step> steps) && {
        for (const Step& step : steps)
            for (const ValueId input : step.node.inputs)
                if (input != kAbsent)
                    ++reads_[input];
        for (std::size_t i = 0; i < graph_.outputs.size(); ++i)
            outputIndex_[graph_.outputs[i]] = i;
        for (std::size_t i = 0; i < graph_.inputs.size(); ++i)
            assign(graph_.inputs[i], {addStorage({Place::Kind::Input, i})});
        joinedParts_ = findJoinedParts(graph_, steps);

        for (Step& step : steps) {
            const std::string name = step.node.name;
            TRY(atNode(name, placeStep(std::move(step))));
        }
        for (const int staging : stagingBuffers_) {
            storages_[staging].buffer.first = 0;
            storages_[staging].buffer.last = now() - 1;
        }
        result_.arena = TRY(planArena(Place::Kind::Arena));
        result_.deviceArena = TRY(planArena(Place::Kind::DeviceArena));
        for (const int storage : scratchStorages_)
            result_.scratchOffsets.push_back(storage == kNoStorage ? 0
                                                                   : storages_[storage].place.at);
        for (const auto& [storage, offset, rowStride] : homes_) {
            const Place whole = storage == kNoStorage ? Place{} : storages_[storage].place;
            result_.places.push_back({whole.kind, whole.at, offset, rowStride});
        }
        return std::move(result_);
    }

private:
    int now() const { return static_cast<int>(result_.steps.size()); }
    Storage& storageOf(ValueId value) { return storages_[homes_[value].storage]; }
    const Storage& storageOf(ValueId value) const { return storages_[homes_[value].storage]; }

    int addStorage(Place place, ArenaBuffer buffer = {}) {
        storages_.push_back({place, std::move(buffer)});
        return static_cast<int>(storages_.size() - 1);
    }

    Result<int> addBuffer(ArenaBuffer buffer, bool onDevice) {
        TRY(checkedBytes(DataType::UInt8, {static_cast<Index>(buffer.size)}));
        buffer.size = roundUp(static_cast<Index>(buffer.size),
                              static_cast<Index>(onDevice ? deviceAlignment_ : kAlignment));
        buffer.first = buffer.last = now();
        return addStorage({onDevice ? Place::Kind::DeviceArena : Place::Kind::Arena},
                          std::move(buffer));
    }

    void assign(ValueId value, const Home& home) {
        homes_[value] = home;
        storageOf(value).unread += reads_[value];
        if (const auto output = outputIndex_.find(value); output != outputIndex_.end())
            storageOf(value).place = {Place::Kind::Output, output->second};
    }

    bool grows(ValueId value) const {
        return batchSymbol_ && graph_.type(value).elements().dependsOn(*batchSymbol_);
    }

    /// A concatenation has its buffer from the time that its first part is written.
    Status giveOwnBuffer(ValueId id, bool onDevice = false) {
        if (homes_[id].storage != kNoStorage)
            return {};
        const Value& value = graph_.values[id];
        const std::size_t bytes = TRY(checkedBytes(value.type.dtype, largest(value.type.shape)));
        const int storage = TRY(addBuffer({.name = value.name,
                                           .size = bytes,
                                           .growsWithBatch = grows(id),
                                           .type = value.type.dtype},
                                          onDevice));
        assign(id, {storage});
        return {};
    }

    Status placeStep(Step step) {
        const Node& node = step.node;
        const bool viewed = canView(step);
        for (const ValueId input :
             viewed&& node.requirements.empty() ? std::vector{node.input(0)} : node.inputs) {
            if (input == kAbsent || homes_[input].storage != kNoStorage)
                continue;
            assign(input, {addStorage({Place::Kind::Constant, result_.constants.size()})});
            result_.constants.push_back(input);
        }
        if (viewed)
            placeViews(step);
        else
            TRY(placeResults(step));
        for (const ValueId input : node.inputs)
            if (input != kAbsent && homes_[input].storage != kNoStorage)
                --storageOf(input).unread;

        const bool joined =
            step.kernel.joinedAxis && std::ranges::all_of(node.inputs, [&](ValueId input) {
                return joinedParts_.contains(input);
            });
        if ((viewed || joined) && node.requirements.empty()) {
            graph_.record(node, viewed
                                    ? Message("a view of its input, so it has nothing to do")
                                    : Message("its inputs are written straight into its output"));
            return {};
        }
        return keepStep(std::move(step), viewed || joined);
    }

    /// The caller's output cannot be a view of the caller's other memory, of a constant, or of a
    /// part.
    bool canView(const Step& step) const {
        const Node& node = step.node;
        const ValueId input = node.input(0);
        const auto isOutput = [&](ValueId value) { return outputIndex_.contains(value); };
        if (step.kernel.viewOffsets.empty() || std::ranges::none_of(node.outputs, isOutput))
            return !step.kernel.viewOffsets.empty();
        return homes_[input].storage != kNoStorage && canBecomeOutput(input) &&
               node.outputs.size() == 1 &&
               graph_.type(input).elements() == graph_.type(node.output()).elements();
    }

    bool canBecomeOutput(ValueId value) const {
        return storageOf(value).place.kind == Place::Kind::Arena && !storageOf(value).hasParts;
    }

    void placeViews(const Step& step) {
        const ValueId input = step.node.input(0);
        for (std::size_t i = 0; i < step.node.outputs.size(); ++i) {
            const ValueId output = step.node.outputs[i];
            if (graph_.type(output).elements() != graph_.type(input).elements())
                storageOf(input).hasParts = true;
            assign(output,
                   {homes_[input].storage, homes_[input].offset + step.kernel.viewOffsets[i]});
        }
    }

    Status placeResults(const Step& step) {
        const ValueId first = step.node.output();
        if (const auto part = joinedParts_.find(first); part != joinedParts_.end()) {
            const auto& [whole, offset, rowStride] = part->second;
            TRY(giveOwnBuffer(whole));
            storageOf(whole).hasParts = true;
            assign(first, {homes_[whole].storage, offset, rowStride});
        } else if (const ValueId overwritten = overwrittenInput(step); overwritten != kAbsent) {
            assign(first, homes_[overwritten]);
        }
        const RunsOn where = step.kernel.runsOn;
        for (const ValueId output : step.node.outputs)
            if (output != kAbsent)
                TRY(giveOwnBuffer(output, where == RunsOn::Device || where == RunsOn::Upload));
        return {};
    }

    /// An input that may be overwritten, and whose bytes nothing reads afterwards.
    ValueId overwrittenInput(const Step& step) const {
        const Node& node = step.node;
        for (const int candidate : step.kernel.overwritableInputs) {
            const ValueId input = node.input(candidate);
            if (input == kAbsent || node.output() == kAbsent)
                continue;
            const auto harmlessReads =
                std::ranges::count_if(step.kernel.overwritableInputs, [&](int index) {
                    const ValueId other = node.input(index);
                    return other != kAbsent && graph_.type(other) == graph_.type(node.output()) &&
                           homes_[other].storage == homes_[input].storage &&
                           homes_[other].offset == homes_[input].offset;
                });
            const Place::Kind home = storageOf(input).place.kind;
            const bool free = outputIndex_.contains(node.output())
                                  ? canBecomeOutput(input)
                                  : home == Place::Kind::Arena || home == Place::Kind::DeviceArena;
            if (free && storageOf(input).unread == harmlessReads)
                return input;
        }
        return kAbsent;
    }

    Status keepStep(Step step, bool writesNothing) {
        for (const auto* operands : {&step.node.inputs, &step.node.outputs})
            for (const ValueId value : *operands)
                if (value != kAbsent)
                    storageOf(value).buffer.last = now();
        for (const ValueId output : step.node.outputs)
            if (output != kAbsent && !writesNothing)
                storageOf(output).buffer.writers.push_back(now());

        int scratch = kNoStorage;
        if (step.kernel.scratchBytes > 0) {
            const RunsOn where = step.kernel.runsOn;
            const bool isTransfer = where == RunsOn::Upload || where == RunsOn::Download;
            ArenaBuffer buffer{.name = step.node.name + (isTransfer ? ":staging" : ":scratch"),
                               .kind = ArenaBuffer::Kind::Scratch,
                               .size = step.kernel.scratchBytes,
                               .growsWithBatch = isTransfer && grows(step.node.output()),
                               .writers = {now()}};
            scratch = TRY(addBuffer(std::move(buffer), where != RunsOn::Host));
            if (isTransfer)
                stagingBuffers_.push_back(scratch);
        }
        scratchStorages_.push_back(scratch);
        result_.steps.push_back(std::move(step));
        return {};
    }

    Result<ArenaPlan> planArena(Place::Kind kind) {
        std::vector<Storage*> inArena;
        std::vector<BufferRequest> requests;
        for (Storage& storage : storages_) {
            if (storage.place.kind != kind || storage.buffer.size == 0)
                continue;
            inArena.push_back(&storage);
            requests.push_back({storage.buffer.size, storage.buffer.first, storage.buffer.last});
        }
        const MemoryPlan plan = TRY(planMemory(requests));
        ArenaPlan arena{plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes};
        for (std::size_t i = 0; i < inArena.size(); ++i) {
            inArena[i]->place.at = inArena[i]->buffer.offset = plan.offsets[i];
            arena.buffers.push_back(inArena[i]->buffer);
        }
        return arena;
    }

    Graph& graph_;
    std::optional<int> batchSymbol_;
    std::size_t deviceAlignment_;
    std::vector<Storage> storages_;
    std::vector<Home> homes_; ///< By ValueId, as is `reads_`.
    std::vector<int> reads_;
    std::vector<int> scratchStorages_;
    std::vector<int> stagingBuffers_;
    std::map<ValueId, std::size_t> outputIndex_;
    std::map<ValueId, JoinedPart> joinedParts_;
    ValuePlacement result_;
};

} // namespace

Result<ValuePlacement> placeValues(Graph& graph, std::vector<Step> steps,
                                   std::optional<int> batchSymbol, std::size_t deviceAlignment) {
    return Placer(graph, batchSymbol, deviceAlignment).place(std::move(steps));
}

} // namespace arenascope
