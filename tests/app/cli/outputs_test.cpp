#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/writer.h"
#include "tests/app/cli/process.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public testing::Test {
protected:
    TemporaryFolder folder;
    const std::string bytes = readFile(sourcePath("resources/samples/digits.onnx"));
    const std::string model = folder.write("model.onnx", bytes);
};

TEST_F(Outputs, NeverReplaceTheModelUnderAnyName) {
    const std::string link = folder.path() / "link.onnx";
    fs::create_symlink(model, link);
    for (const std::string& name : {model, link}) {
        expectRefusal({"profile", model, "--trace", name}, 1, "own file");
        expectRefusal({"sweep", model, "--batches", "1", "--csv", name}, 1, "own file");
        expectRefusal({"export", model, name}, 1, "own file");
    }
    EXPECT_EQ(readFile(model), bytes);
}

TEST_F(Outputs, NeverReplaceAnInput) {
    ModelWriter m;
    const std::string negation = folder.write(
        "neg.onnx", must(onnx::writeModel(*m.finish({m.node("Neg", {m.input("x", {2})})}))));
    const std::string input = folder.path() / "output_0.npy";
    must(writeNpy(input, Tensor::vector<float>({1, 2})));
    expectRefusal({"run", negation, "--input", input, "--output-dir", folder.path()}, 1,
                  "one of the inputs");
    expectRefusal({"profile", negation, "--input", "x=" + input, "--trace", input}, 1,
                  "one of the inputs");
    EXPECT_EQ(must(readNpy(input)).numberAt(0), 1);
}

TEST_F(Outputs, ThatCannotBeWrittenAreFoundBeforeAnyResult) {
    const std::string nowhere = folder.path() / "missing" / "file";
    expectRefusal({"profile", model, "--trace", nowhere}, 1, "cannot write the file");
    expectRefusal({"sweep", model, "--batches", "1", "--csv", nowhere}, 1, "cannot write the file");
}

} // namespace
} // namespace arenascope::test
