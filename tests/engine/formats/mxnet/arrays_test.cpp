#include "tests/engine/formats/mxnet/fixtures.h"

namespace arenascope::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr std::array kArrayFiles{"dense.params", "sparse.params", "numpy.params", "archive.params"};

TEST(MxnetArrays, ReadInEveryFormat) {
    const Tensor matrix = Tensor::of<float>({0, 1, 0, 0, 0, 0, 2, 0, 3}, {3, 3});
    for (const char* file : kArrayFiles) {
        const mxnet::Arrays arrays = must(arraysOf(recorded(file)));
        EXPECT_GE(arrays.size(), 2U) << file;
        for (const auto& [name, elements] : arrays)
            EXPECT_EQ(relativeError(must(elements.read()),
                                    name == "scalar" ? Tensor::scalar(7.0F) : matrix),
                      0)
                << file << ": " << name;
    }
    for (const auto& [name, elements] : must(arraysOf(recorded("dense.params"))))
        EXPECT_EQ(toText(elements.type()), name);
}

TEST(MxnetArrays, ReadFromAZip64Archive) {
    const mxnet::Arrays arrays = must(arraysOf(recorded("zip64.params")));
    ASSERT_EQ(arrays.size(), 2U);
    EXPECT_EQ(must(arrays[0].elements.read()).numberAt(8), 3);
    EXPECT_EQ(must(arrays[1].elements.read()).numberAt(0), 7);
}

TEST(MxnetArrays, AreNotReadFromAnArchiveThatHasChanged) {
    const TemporaryFolder folder;
    const auto file = folder.write("changed", readFile(recorded("archive.params")));
    const mxnet::Arrays arrays = must(arraysOf(file));
    std::filesystem::resize_file(file, 300);
    EXPECT_THAT(errorOf(arrays.at(0).elements.read()), HasSubstr("has changed"));
}

TEST(MxnetArrays, ReadWithTheHeadersOfOldVersions) {
    const std::string start = "\x12\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0"s;
    const std::string onGpu = "\x02\0\0\0\0\0\0\0"s;
    const std::string twoBytesAndNoNames = "\x03\0\0\0\x05\x06\0\0\0\0\0\0\0\0"s;
    const std::string end = onGpu + twoBytesAndNoNames;
    const TemporaryFolder folder;
    for (const std::string& shape :
         {"\x01\0\0\0\x02\0\0\0"s, "\xC8\xFA\x93\xF9\x01\0\0\0\x02\0\0\0\0\0\0\0"s}) {
        const auto arrays = must(arraysOf(folder.write("old", (start + shape).append(end))));
        ASSERT_EQ(arrays.size(), 1U);
        EXPECT_EQ(relativeError(must(arrays[0].elements.read()), Tensor::vector<float>({5, 6})), 0);
    }
}

TEST(MxnetArrays, ReadMxnetsOwnLegacyFile) {
    const auto path = corpusPath("mxnet/legacy_ndarray.v0");
    if (!std::filesystem::exists(path))
        GTEST_SKIP() << path << " is absent";
    const mxnet::Arrays arrays = must(arraysOf(path));
    ASSERT_EQ(arrays.size(), 6U);
    EXPECT_EQ(must(arrays.back().elements.read()).numberAt(127), 127);
}

TEST(MxnetArrays, AreRefusedWhereverTheFileIsCut) {
    const TemporaryFolder folder;
    for (const char* file : kArrayFiles) {
        const std::string bytes = readFile(recorded(file));
        for (std::size_t length = 8; length + 2 < bytes.size(); ++length)
            ASSERT_THAT(errorOf(arraysOf(folder.write("cut", bytes.substr(0, length)))),
                        HasSubstr("cut off"))
                << file << " at " << length;
    }
}

TEST(MxnetArrays, KeepToTheirShapesWhicheverByteIsDamaged) {
    const TemporaryFolder folder;
    for (const char* file : kArrayFiles) {
        const std::string bytes = readFile(recorded(file));
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            std::string damaged = bytes;
            damaged[at] = '\x7F';
            for (const auto& [name, elements] :
                 arraysOf(folder.write("damaged", damaged)).value_or(mxnet::Arrays())) {
                // A sparse array may claim any shape.
                const auto read = elements.elements() < 1000 ? elements.read() : Failure(Error());
                EXPECT_TRUE(!read || read->shape == elements.shape()) << file << " at " << at;
            }
        }
    }
}

} // namespace
} // namespace arenascope::test
