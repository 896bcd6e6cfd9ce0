#include "engine/core/heap_tracker.h"

#include <arenascope/arenascope.h>
#include <gmock/gmock.h>

// A program written against the first release. Add to it; what is here must keep passing as it is.

namespace arenascope::v1 {
namespace {

using namespace testing;

auto throwsError(Error::Kind kind, const std::string& text) {
    return Throws<Error>(
        AllOf(Property(&Error::kind, kind), Property(&Error::what, HasSubstr(text))));
}

template <class T>
std::vector<std::remove_const_t<T>> listOf(std::span<T> values) {
    return {values.begin(), values.end()};
}

class Api : public Test {
protected:
    /// An upright stroke in each image.
    static void drawOnes(std::span<float> pixels) {
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = i % 16 >= 6 && i % 16 < 10 ? 1 : 0;
    }
    static auto lastClassIn(const TensorView& scores) {
        const auto row = scores.values<const float>().last(10);
        return std::ranges::max_element(row) - row.begin();
    }

    const Model digits{"sample:digits"};
    const Program program{digits, Options().threads(2).maxBatch(4)};
    Executor executor{program};
    Bindings bindings{program};
};

TEST_F(Api, TypesThatCallersHoldKeepTheirSizes) {
    EXPECT_EQ(sizeof(TensorView), 96);
    EXPECT_EQ(sizeof(Port), sizeof(std::string) + 8 + 2 * sizeof(std::vector<int>));
    EXPECT_THAT((std::array{sizeof(Model), sizeof(Options), sizeof(Program)}), Each(16));
    EXPECT_THAT((std::array{sizeof(Bindings), sizeof(Executor)}), Each(8));
    EXPECT_THAT((std::array{elementTypeOf<bool>(), elementTypeOf<std::uint8_t>(),
                            elementTypeOf<short>(), elementTypeOf<const int>(),
                            elementTypeOf<long long>(), elementTypeOf<double>()}),
                ElementsAre(ElementType{9}, ElementType{2}, ElementType{5}, ElementType{6},
                            ElementType{7}, ElementType{11}));
}

TEST_F(Api, TheEngineDescribesItself) {
    EXPECT_THAT(version(), MatchesRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
    EXPECT_THAT(usableBackends(), IsSupersetOf({"cpu", "cpu-plain"}));
}

TEST_F(Api, PortsShowWhatIsOpen) {
    ASSERT_EQ(program.inputs().size(), 1);
    EXPECT_EQ(program.inputs()[0].type, ElementType::Float32);
    EXPECT_THAT(program.inputs()[0].shape, ElementsAre(-1, 1, 16, 16));
    EXPECT_THAT(program.outputs()[0].largestShape, ElementsAre(4, 10));
}

TEST_F(Api, AnyBatchRunsWithNoHeapCall) {
    for (const int batch : {3, 1, 4}) {
        std::optional<HeapUse> heap;
        {
            const HeapMeter meter;
            bindings.setBatch(batch);
            drawOnes(bindings.input().values<float>());
            executor.run(bindings);
            heap = meter.use();
        }
        EXPECT_EQ(heap.value_or(HeapUse()).calls, 0);
        EXPECT_THAT(listOf(bindings.output().shape()), ElementsAre(batch, 10));
        EXPECT_EQ(lastClassIn(bindings.output()), 1);
    }
}

TEST_F(Api, TheCallersMemoryTakesABatchAboveTheMaximum) {
    std::vector<float> images(9 * 256);
    std::vector<float> scores(100);
    drawOnes(images);
    const std::array inputs{TensorView(images.data(), {9, 1, 16, 16})};
    std::array outputs{TensorView(scores.data(), {100})};
    executor.run(inputs, outputs);
    EXPECT_THAT(listOf(outputs[0].shape()), ElementsAre(9, 10));
    EXPECT_EQ(lastClassIn(outputs[0]), 1);

    outputs[0] = TensorView(scores.data(), {5});
    EXPECT_THAT([&] { executor.run(inputs, outputs); }, throwsError(Error::Kind::Invalid, "room"));
    EXPECT_THAT([&] { executor.run({}, outputs); }, throwsError(Error::Kind::Invalid, "1 inputs"));
}

TEST_F(Api, ACopyOfOptionsIsItsOwn) {
    const Options small = Options().maxBatch(2);
    EXPECT_EQ(Program(digits, Options(small).maxBatch(7)).inputs()[0].largestShape[0], 7);
    EXPECT_EQ(Program(digits, small).inputs()[0].largestShape[0], 2);
}

TEST_F(Api, AnotherDimensionCanStayOpen) {
    const Program text(Model("sample:char-rnn"), Options().maxDim("sequence", 12));
    Bindings sequences(text);
    sequences.setDim("sequence", 5);
    Executor(text).run(sequences);
    EXPECT_THAT(listOf(sequences.output().shape()), Contains(5));
    EXPECT_THAT([&] { sequences.setDim("sequence", 13); }, throwsError(Error::Kind::Invalid, "12"));
}

TEST_F(Api, AStopCancelsCompilingAndRunning) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT([&] { return Program(digits, {}, stop.get_token()); },
                throwsError(Error::Kind::Cancelled, ""));
    EXPECT_THAT([&] { executor.run(bindings, stop.get_token()); },
                throwsError(Error::Kind::Cancelled, ""));
    EXPECT_NO_THROW(executor.run(bindings));
}

TEST_F(Api, BadModelsAndOptionsAreErrors) {
    EXPECT_THAT([] { return Model("missing.onnx"); },
                ThrowsMessage<Error>(HasSubstr("missing.onnx")));
    EXPECT_THAT([&] { return Program(digits, Options().memoryLimit(16)); },
                throwsError(Error::Kind::OverLimit, "16 B"));
    const std::vector<std::int64_t> negative{1, 1, -16, 16};
    for (const Options& bad :
         {Options().backend("abacus"), Options().threads(-1), Options().threads(1 << 30),
          Options().maxBatch(0), Options().maxBatch(-3), Options().maxBatch(INT64_MAX),
          Options().shape("", negative), Options().shape("nothing", {1}),
          Options().dim("nothing", 3), Options().maxDim("nothing", 3),
          Options().backendOption("static_shape", "perhaps")})
        EXPECT_THROW(Program(digits, bad), Error);
    const Model text("sample:char-rnn");
    for (const std::int64_t size : {std::int64_t{-1}, INT64_MAX}) {
        EXPECT_THROW(Program(text, Options().dim("sequence", size)), Error) << size;
        EXPECT_THROW(Program(text, Options().maxDim("sequence", size)), Error) << size;
    }
}

TEST_F(Api, BadViewsAreErrors) {
    float value = 0;
    EXPECT_THROW(TensorView(&value, {-1}), Error);
    EXPECT_THROW(TensorView(&value, {1, 1, 1, 1, 1, 1, 1, 1, 1}), Error);
    EXPECT_THROW(TensorView(&value, {INT64_MAX, 4}), Error);
    EXPECT_THROW(TensorView(static_cast<float*>(nullptr), {1}), Error);
    EXPECT_THROW(TensorView(&value, ElementType{8}, {}), Error);
    EXPECT_THROW(bindings.input(1), Error);
    EXPECT_THROW(bindings.setBatch(5), Error);
    EXPECT_THAT([&] { bindings.input().values<int>(); },
                throwsError(Error::Kind::Invalid, "holds float32, not int32"));
}

} // namespace
} // namespace arenascope::v1
