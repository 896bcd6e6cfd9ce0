#include "tests/gpu/module/bench.h"

namespace arenascope::cuda {

void Bench::TearDown() {
    close();
    EXPECT_THAT(stand_in::takeViolations(), testing::IsEmpty());
    EXPECT_EQ(stand_in::liveObjects(), 0);
}

void Bench::open(const stand_in::Machine& machine) {
    close();
    stand_in::reset(machine);
    stream = must(driver.makeStream());
    libraries = must(driver.makeLibraries(*stream));
}

void Bench::close() {
    if (stream)
        std::ignore = stream->finish();
    memories_.clear();
    libraries.reset();
    stream.reset();
}

std::byte* Bench::room(std::size_t bytes) {
    return memories_.emplace_back(must(driver.allocate(bytes)))->data();
}

float* Bench::pinned(const Floats& values) {
    memories_.push_back(must(driver.allocatePinned(values.size() * sizeof(float))));
    auto* place = reinterpret_cast<float*>(memories_.back()->data());
    std::ranges::copy(values, place);
    return place;
}

void* Bench::onCard(const Floats& values, DataType type) {
    std::vector<std::byte> bytes(values.size() * byteSize(type));
    for (int i = 0; i < std::ssize(values); ++i)
        Elements{bytes.data(), type}.setReal(i, values[i]);
    std::byte* place = room(bytes.size());
    must(stream->copy(place, bytes.data(), bytes.size(), Stream::Direction::ToCard));
    must(stream->finish());
    return place;
}

Floats Bench::fetch(const void* place, std::size_t count, DataType type) {
    std::vector<std::byte> bytes(count * byteSize(type));
    must(stream->copy(bytes.data(), place, bytes.size(), Stream::Direction::ToHost));
    must(stream->finish());
    Floats values(count);
    for (int i = 0; i < std::ssize(values); ++i)
        values[i] = Elements{bytes.data(), type}.real(i);
    return values;
}

void Bench::expectViolation(const std::string& words) {
    using namespace testing;
    EXPECT_THAT(stand_in::takeViolations(), AllOf(Not(IsEmpty()), Each(HasSubstr(words))));
}

} // namespace arenascope::cuda
