#include "tests/gpu/module/bench.h"

#include <thread>

namespace arenascope::cuda {
namespace {

using OrderChecks = Bench;
using CaptureChecks = Bench;
using testing::ElementsAre;
using enum Stream::Direction;

TEST_F(OrderChecks, StreamsRaceUnlessOneOnlyReadsWhatTheOtherReads) {
    const auto other = must(driver.makeStream());
    void* shared = onCard({1});
    must(stream->launch(negation(1, shared, room(4))));
    must(other->launch(negation(1, shared, room(4))));
    EXPECT_THAT(stand_in::takeViolations(), testing::IsEmpty());
    must(other->zero(shared, 4));
    expectViolation("cudaMemsetAsync: the destination races with the input of cudaLaunchKernel");
    must(other->finish());
}

TEST_F(OrderChecks, AnEventOrdersOnlyWhatCameBeforeIt) {
    const auto other = must(driver.makeStream());
    const auto event = must(driver.makeEvent());
    void* early = onCard({1});
    void* late = onCard({2});
    must(other->launch(negation(1, early, early)));
    must(other->mark(*event));
    must(other->launch(negation(1, late, late)));
    must(stream->await(*event));
    EXPECT_THAT(fetch(early, 1), ElementsAre(-1));
    EXPECT_THAT(stand_in::takeViolations(), testing::IsEmpty());
    EXPECT_THAT(fetch(late, 1), ElementsAre(2));
    expectViolation("races");
    must(other->finish());
    EXPECT_THAT(fetch(late, 1), ElementsAre(-2));
}

TEST_F(OrderChecks, ADownloadArrivesOnlyWithAWait) {
    const auto event = must(driver.makeEvent());
    float* host = pinned({0});
    must(stream->copy(host, onCard({7}), 4, ToHost));
    must(stream->mark(*event));
    EXPECT_EQ(*host, 0);
    must(event->wait());
    EXPECT_EQ(*host, 7);
}

TEST_F(OrderChecks, OnlyAPageableSourceMayBeRewrittenAtOnce) {
    void* place = room(4);
    Floats pageable{1};
    must(stream->copy(place, pageable.data(), 4, ToCard));
    pageable[0] = 2;
    EXPECT_THAT(fetch(place, 1), ElementsAre(1));

    float* host = pinned({1});
    must(stream->copy(place, host, 4, ToCard));
    *host = 2;
    EXPECT_THAT(fetch(place, 1), ElementsAre(2));
    expectViolation("cudaMemcpyAsync: pinned memory was rewritten");
}

TEST_F(OrderChecks, MemoryOutlivesTheWorkOnIt) {
    auto memory = must(driver.allocate(4));
    must(stream->zero(memory->data(), 4));
    memory.reset();
    expectViolation("cudaFree: freeing races with cudaMemsetAsync");
}

TEST_F(OrderChecks, OnlyEventsThatWereAwaitedTellTheTime) {
    const auto start = must(driver.makeEvent());
    const auto end = must(driver.makeEvent());
    EXPECT_FALSE(end->secondsSince(*start));
    expectViolation("never recorded");
    must(stream->mark(*start));
    must(stream->zero(room(1 << 20), 1 << 20));
    must(stream->mark(*end));
    EXPECT_FALSE(end->secondsSince(*start));
    expectViolation("not awaited");
    must(end->wait());
    EXPECT_GT(must(end->secondsSince(*start)), 0);
}

TEST_F(OrderChecks, ACopyOverlapsOnlyWithAKernelThatItIsInNoOrderWith) {
    const auto bus = must(driver.makeStream());
    void* place = room(4);
    must(stream->copy(place, pinned({1}), 4, ToCard));
    must(stream->launch(negation(1, place, place)));
    must(stream->launch(negation(1, place, place)));
    EXPECT_EQ(stand_in::overlappingCopies(), 0);
    must(bus->copy(room(4), pinned({1}), 4, ToCard));
    EXPECT_EQ(stand_in::overlappingCopies(), 1);
    must(bus->finish());
}

TEST_F(OrderChecks, ThreadsMayCallAtOnce) {
    std::array<float*, 4> cells{pinned({1}), pinned({2}), pinned({3}), pinned({4})};
    std::vector<std::jthread> threads;
    threads.reserve(cells.size());
    for (float* cell : cells)
        threads.emplace_back([this, cell] {
            const auto own = must(driver.makeStream());
            must(own->beginCapture());
            must(own->launch(negation(1, cell, cell)));
            const auto recording = must(own->endCapture());
            for (int i = 0; i < 25; ++i)
                must(own->replay(*recording));
            must(own->finish());
        });
    threads.clear();
    EXPECT_THAT((Floats{*cells[0], *cells[1], *cells[2], *cells[3]}), ElementsAre(-1, -2, -3, -4));
}

TEST_F(CaptureChecks, WorkRunsOnlyAtAReplayAndWithItsOldArguments) {
    void* place = onCard({1, 2});
    Launch kernel = negation(1, place, place);
    must(stream->beginCapture());
    must(stream->launch(kernel));
    const auto recording = must(stream->endCapture());
    EXPECT_THAT(fetch(place, 2), ElementsAre(1, 2));

    const std::int64_t prepared = stand_in::preparations();
    std::get<Map>(kernel).count = 2;
    must(stream->replay(*recording));
    EXPECT_THAT(fetch(place, 2), ElementsAre(-1, 2));
    EXPECT_EQ(stand_in::preparations(), prepared);
}

TEST_F(CaptureChecks, WhatIsForbiddenSpoilsTheCaptureButNotTheStream) {
    const auto event = must(driver.makeEvent());
    const SoftmaxCall softmax{DataType::Float32, false, 1, 1, 1, room(4), room(4)};
    const float pageable = 0;
    must(stream->mark(*event));
    const std::map<std::string, std::function<bool()>> deeds{
        {"cudaMalloc: allocating", [&] { return driver.allocate(4).has_value(); }},
        {"cudaStreamSynchronize: waiting", [&] { return stream->finish().has_value(); }},
        {"cudaEventSynchronize: waiting", [&] { return event->wait().has_value(); }},
        {"work outside it", [&] { return stream->await(*event).has_value(); }},
        {"first sight", [&] { return libraries->softmax(softmax).has_value(); }},
        {"pageable",
         [&] { return stream->copy(softmax.output, &pageable, 4, ToCard).has_value(); }},
        {"already being captured", [&] { return stream->beginCapture().has_value(); }}};
    for (const auto& [words, deed] : deeds) {
        must(stream->beginCapture());
        EXPECT_FALSE(deed()) << words;
        EXPECT_FALSE(stream->zero(softmax.output, 4)) << words;
        EXPECT_FALSE(stream->endCapture()) << words;
        expectViolation(words);
        must(stream->finish());
    }
}

TEST_F(CaptureChecks, OnlyTheFirstSightOfSomeSizesIsAPreparation) {
    const SoftmaxCall softmax{DataType::Float32, false, 1, 1, 1, room(4), room(4)};
    const std::int64_t before = stand_in::preparations();
    must(libraries->softmax(softmax));
    must(stream->beginCapture());
    must(libraries->softmax(softmax));
    must(libraries->softmax(softmax));
    EXPECT_EQ(stand_in::preparations(), before + 1);
    EXPECT_TRUE(stream->endCapture());
}

TEST_F(CaptureChecks, AKernelMustHaveBeenLoaded) {
    float* cell = pinned({1});
    stand_in::reset();
    must(stream->beginCapture());
    EXPECT_FALSE(stream->launch(negation(1, cell, cell)));
    EXPECT_FALSE(stream->endCapture());
    expectViolation("loading a kernel");
}

TEST_F(CaptureChecks, ACapturedEventCannotBeAwaited) {
    const auto event = must(driver.makeEvent());
    must(stream->beginCapture());
    must(stream->mark(*event));
    must(stream->endCapture());
    EXPECT_FALSE(event->wait());
    expectViolation("recorded in a capture");
}

TEST_F(CaptureChecks, ItEndsOnItsOwnThreadAndBindsNoOther) {
    must(stream->beginCapture());
    std::jthread([&] {
        EXPECT_TRUE(driver.allocate(4));
        EXPECT_FALSE(stream->endCapture());
    }).join();
    expectViolation("began on another thread");
}

TEST_F(CaptureChecks, AReplayNeedsTheMemoryThatWasCaptured) {
    auto memory = must(driver.allocate(4));
    must(stream->beginCapture());
    must(stream->zero(memory->data(), 4));
    const auto recording = must(stream->endCapture());
    memory.reset();
    EXPECT_FALSE(stream->replay(*recording));
    expectViolation("cudaGraphLaunch: the destination was freed");
}

} // namespace
} // namespace arenascope::cuda
