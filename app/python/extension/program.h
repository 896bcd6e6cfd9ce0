#pragma once

#include "app/python/extension/arrays.h"
#include "app/python/extension/threads.h"

#include <cmath>
#include <cstdlib>

namespace arenascope::extension {

/// A Runner on Python's arrays. The GIL guards its fields.
class Program {
public:
    explicit Program(std::shared_ptr<python::Runner> runner) : runner_(std::move(runner)) {}

    std::shared_ptr<python::Runner> runner() const {
        if (!runner_)
            throw python::Fault("InvalidError", "the program has been closed");
        return runner_;
    }
    /// A run on another thread keeps what it needs until it ends.
    void close() { runner_.reset(); }

    /// Both have one tensor for each port. `out` may be None, for new arrays.
    nb::list run(const nb::tuple& tensors, const std::optional<nb::tuple>& out) {
        const auto runner = this->runner();
        const auto views = viewsOf<Readable>(tensors, runner->inputs());
        std::vector<python::Array> inputs(views.size());
        std::ranges::transform(views, inputs.begin(), arrayIn<Readable>);
        return out ? runInto(*runner, views, inputs, *out) : runIntoNew(*runner, inputs);
    }

private:
    struct Free {
        void operator()(void* memory) const noexcept { std::free(memory); }
    };
    using Memory = std::unique_ptr<void, Free>;

    template <class View>
    static std::vector<View> viewsOf(const nb::tuple& tensors,
                                     std::span<const python::PortFacts> ports) {
        if (tensors.size() != ports.size())
            throw nb::value_error("there must be one array for each port");
        std::vector<View> views(ports.size());
        for (std::size_t i = 0; i < ports.size(); ++i)
            views[i] = viewOf<View>(tensors[i], ports[i]);
        return views;
    }

    static void resize(Memory& memory, std::size_t bytes) {
        void* moved = std::realloc(memory.get(), std::max<std::size_t>(bytes, 1));
        if (moved == nullptr)
            throw std::bad_alloc();
        std::ignore = memory.release();
        memory.reset(moved);
    }

    nb::list runIntoNew(python::Runner& runner, std::span<const python::Array> inputs) {
        const std::vector<Shape> shapes = runner.outputShapes(inputs);
        const auto& ports = runner.outputs();
        std::vector<Memory> memory(ports.size());
        std::vector<python::Array> outputs(ports.size());
        for (std::size_t i = 0; i < ports.size(); ++i) {
            resize(memory[i], bytesOf(shapes[i], ports[i].type));
            outputs[i] = {memory[i].get(), shapes[i]};
        }
        execute(runner, inputs, outputs);
        nb::list results;
        for (std::size_t i = 0; i < ports.size(); ++i) {
            if (outputs[i].shape != shapes[i])
                resize(memory[i], bytesOf(outputs[i].shape, ports[i].type));
            const nb::capsule owner(memory[i].get(), [](void* data) noexcept { Free()(data); });
            results.append(toNumpy({memory[i].release(), outputs[i].shape}, ports[i].type, owner));
        }
        return results;
    }

    nb::list runInto(python::Runner& runner, std::span<const Readable> read,
                     std::span<const python::Array> inputs, const nb::tuple& out) {
        const std::vector<Shape> shapes = runner.outputShapes(inputs);
        const auto& ports = runner.outputs();
        const auto views = viewsOf<Writable>(out, ports);
        std::vector<python::Array> outputs(ports.size());
        for (std::size_t i = 0; i < ports.size(); ++i) {
            const auto meets = [&](const auto& other) { return overlap(views[i], other); };
            if (std::ranges::any_of(read, meets) ||
                std::any_of(views.begin(), views.begin() + i, meets))
                refuse(ports[i], "overlaps another array of this run");
            outputs[i] = arrayIn(views[i]);
            checkRoom(ports[i], outputs[i].shape, shapes[i]);
        }
        execute(runner, inputs, outputs);
        nb::list results;
        for (std::size_t i = 0; i < ports.size(); ++i) {
            checkRoom(ports[i], arrayIn(views[i]).shape, outputs[i].shape); // Data may decide it.
            const nb::capsule owner(new Writable(views[i]), [](void* view) noexcept {
                delete static_cast<Writable*>(view);
            });
            results.append(toNumpy(outputs[i], ports[i].type, owner));
        }
        return results;
    }

    /// Otherwise the caller, who reads its own array, would find the elements in the wrong places.
    static void checkRoom(const python::PortFacts& port, const Shape& room, const Shape& result) {
        if (room.rank() > 1 && (room.rank() != result.rank() ||
                                room.slice(1, room.rank()) != result.slice(1, room.rank())))
            refuse(port, "must be flat, or have the result's shape after the first axis");
    }

    [[noreturn]] static void refuse(const python::PortFacts& port, const std::string& why) {
        throw python::Fault("InvalidError", "the array for output '" + port.name + "' " + why);
    }

    /// Watching for Ctrl-C takes a thread, which would cost a short run too much. The last run
    /// tells whether this one is short.
    void execute(python::Runner& runner, std::span<const python::Array> inputs,
                 std::span<python::Array> outputs) {
        using Clock = std::chrono::steady_clock;
        constexpr double kShortSeconds = 0.1;
        double elements = 1;
        for (const python::Array& input : inputs)
            elements += bytesOf(input.shape, DataType::UInt8);
        const auto timed = [&](const std::stop_token& stop) {
            const auto start = Clock::now();
            runner.run(inputs, outputs, stop);
            return std::chrono::duration<double>(Clock::now() - start).count();
        };
        const auto directly = [&] {
            const WithoutGil released;
            return timed({});
        };
        const bool isShort = !runner.hasLoop() &&
                             lastSeconds_ * std::max(elements / lastElements_, 1.0) < kShortSeconds;
        lastSeconds_ = isShort ? directly() : interruptibly(timed);
        lastElements_ = elements;
    }

    std::shared_ptr<python::Runner> runner_;
    double lastSeconds_ = INFINITY;
    double lastElements_ = 1;
};

} // namespace arenascope::extension
