#include "engine/formats/npy/npy.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using test::errorOf;
using test::must;
using testing::HasSubstr;

class Npy : public testing::Test {
protected:
    static std::filesystem::path recorded(const std::string& name) {
        return test::sourcePath("tests/engine/formats/npy/data") / (name + ".npy");
    }

    void expectSameAsNumPy(const std::string& name, const Tensor& tensor) const {
        SCOPED_TRACE(name);
        const Tensor read = must(readNpy(recorded(name)));
        EXPECT_EQ(read.type, tensor.type);
        EXPECT_EQ(relativeError(read, tensor), 0);
        must(writeNpy(folder.path() / "out.npy", tensor));
        EXPECT_EQ(test::readFile(folder.path() / "out.npy"), test::readFile(recorded(name)));
    }

    Result<Tensor> readBytes(std::string_view bytes) const {
        return readNpy(folder.write("in.npy", bytes));
    }

    Result<Tensor> readWithHeader(const std::string& dictionary) const {
        const std::string preamble{
            '\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, static_cast<char>(dictionary.size()), 0};
        return readBytes(preamble + dictionary + "\2\2\2\2");
    }

    std::string faultOf(const std::string& type, const std::string& shape) const {
        return errorOf(readWithHeader("{'descr': " + type +
                                      ", 'fortran_order': False, 'shape': " + shape + "}"));
    }

    test::TemporaryFolder folder;
};

TEST_F(Npy, ReadsAndWritesEveryTypeAsNumPyDoes) {
    using enum DataType;
    const Tensor counting = Tensor::of<int>({0, 1, 2, 3, 4, 5}, {2, 3});
    for (const DataType type : {Bool, Float16, Float32, Float64, Int8, Int16, Int32, Int64, UInt8,
                                UInt16, UInt32, UInt64})
        expectSameAsNumPy(toText(type), must(Tensor::convert(counting, type)));
}

TEST_F(Npy, ReadsAndWritesScalarsVectorsAndEmptyArrays) {
    expectSameAsNumPy("scalar", Tensor::scalar(2.5F));
    expectSameAsNumPy("vector", Tensor::vector<Index>({1, -2, 3}));
    expectSameAsNumPy("empty", Tensor::of<float>({}, {0, 3}));
}

TEST_F(Npy, ReadsEveryVersionByteOrderAndAxisOrder) {
    for (const char* name : {"version2", "version3", "big_endian", "fortran"}) {
        const Tensor cube = must(readNpy(recorded(name)));
        ASSERT_EQ(cube.shape, Shape({2, 3, 4})) << name;
        for (Index i = 0; i < 24; ++i)
            EXPECT_EQ(cube.numberAt(i), i) << name;
    }
}

TEST_F(Npy, ReadsOtherWritersHeaders) {
    const Tensor flags =
        must(readWithHeader(R"({"shape":(2L,2L,),"fortran_order":False,"descr":"b1"})"));
    EXPECT_EQ(flags.shape, Shape({2, 2}));
    EXPECT_EQ(flags.as<std::uint8_t>()[3], 1);
}

TEST_F(Npy, RefusesAFileCutOffAnywhere) {
    const std::string whole = test::readFile(recorded("float32"));
    for (std::size_t length = 6; length < whole.size(); ++length)
        EXPECT_THAT(errorOf(readBytes(whole.substr(0, length))),
                    HasSubstr("in.npy: the file is cut off"));
}

TEST_F(Npy, NamesWhatItCannotRead) {
    EXPECT_THAT(errorOf(readBytes("1,2,3")), HasSubstr("not a .npy file"));
    EXPECT_THAT(errorOf(readBytes("PK\3\4")), HasSubstr(".npz"));
    EXPECT_THAT(errorOf(readBytes("\x93NUMPY\4......")), HasSubstr("version 4"));
    EXPECT_THAT(errorOf(readWithHeader("{'descr': '<f4'}")), HasSubstr("damaged"));
    EXPECT_THAT(faultOf("'|O'", "()"), HasSubstr("Python objects"));
    EXPECT_THAT(faultOf("'<c8'", "()"), HasSubstr("'<c8'"));
    EXPECT_THAT(faultOf("[('a', '<f4')]", "()"), HasSubstr("records"));
    EXPECT_THAT(faultOf("'<f4'", "(-1,)"), HasSubstr("damaged"));
    EXPECT_THAT(faultOf("'<f4'", "(1 1)"), HasSubstr("damaged"));
    EXPECT_THAT(faultOf("'<f4'", "(1,1,1,1,1,1,1,1,1)"), HasSubstr("more than 8 axes"));
    EXPECT_THAT(faultOf("'<f4'", "(4294967296, 4294967296)"), HasSubstr("no tensor can have"));
    EXPECT_THAT(faultOf("'<f4'", "(1000000, 1000000)"), HasSubstr("cut off"));
}

TEST_F(Npy, RefusesToWriteATypeThatNumPyLacks) {
    EXPECT_THAT(errorOf(writeNpy(folder.path() / "out.npy", Tensor::scalar(BFloat16(1)))),
                HasSubstr("out.npy: a .npy file cannot hold bfloat16"));
}

} // namespace
} // namespace arenascope
