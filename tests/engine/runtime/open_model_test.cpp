#include "engine/compile/compile.h"
#include "engine/core/system.h"
#include "engine/execute/bindings.h"
#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using namespace std::string_literals;

std::string digitsFile() {
    return readFile(resourceFolder() / "samples/digits.onnx");
}

TEST(OpenModel, NamesAForeignFileForWhatItIs) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "is empty"},
        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
        {"\n<!DOCTYPE html><html>", "HTML"},
        {"PK\3\4................archive/data.pkl", "PyTorch"},
        {"\x80\2\x8A", "PyTorch"},
        {"\x1C\0\0\0TFL3"s, "TFLite file is cut off"},
        {"\x08\x01\0\0\0\0\0\0{\"a\""s, "safetensors"},
        {"\x89PNG\r\n", "an image"},
        {"hello", "not a model in any of these formats: ONNX, MXNet"}};
    const TemporaryFolder folder;
    for (const auto& [bytes, verdict] : cases)
        EXPECT_THAT(
            errorOf(openModel(folder.write("model.onnx", bytes))),
            testing::AllOf(testing::HasSubstr("model.onnx: "), testing::HasSubstr(verdict)));
}

TEST(OpenModel, ListsTheSamples) {
    EXPECT_THAT(errorOf(openModel("sample:vgg")),
                testing::HasSubstr("sample:digits, sample:resnet18"));
}

TEST(OpenModel, SaysThatAFileIsCutOff) {
    const TemporaryFolder folder;
    const std::string whole = digitsFile();
    for (const std::size_t size : {whole.size() / 100, whole.size() / 2, whole.size() - 1})
        EXPECT_THAT(errorOf(openModel(folder.write("cut.onnx", whole.substr(0, size)))),
                    testing::HasSubstr("cut off"));
}

TEST(OpenModel, ADamagedGraphIsRefusedOrRunsWithinItsMemory) {
    const TemporaryFolder folder;
    const std::string whole = digitsFile();
    int refused = 0;
    for (std::size_t at = 0; at < 2000; at += 7) { // The nodes come first.
        std::string damaged = whole;
        damaged[at] = static_cast<char>(damaged[at] ^ (1 << at % 8));
        const auto run = [&]() -> Status {
            const auto model = TRY(openModel(folder.write("damaged.onnx", damaged)));
            const auto program =
                TRY(compile(model, {.threads = 1, .memoryLimit = 1 << 24, .fallback = false}));
            const auto executor = TRY(Executor::create(program));
            TRY(TRY(Bindings::create(program)).runOn(*executor));
            return {};
        };
        refused += run() ? 0 : 1;
    }
    EXPECT_GT(refused, 50);
}

TEST(OpenModel, WeightsOfAFileThatHasChangedAreNotUsed) {
    const TemporaryFolder folder;
    const auto model = must(openModel(folder.write("digits.onnx", digitsFile())));
    folder.write("digits.onnx", digitsFile() + "\n");
    EXPECT_THAT(errorOf(compile(model)), testing::HasSubstr("has changed since it was opened"));
}

} // namespace
} // namespace arenascope::test
