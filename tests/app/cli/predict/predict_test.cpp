#include "tests/app/cli/predict/fixture.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

TEST_F(PredictCommand, ReadsTheSampleDigitsInBatches) {
    const auto report =
        reportOf({"predict", "sample:digits", digits, "--output", jsonl, "--max-batch", "4"});
    EXPECT_EQ(report.at("images"), 10);
    const auto rows = rowsIn(jsonl);
    ASSERT_EQ(rows.size(), 10);
    for (int digit = 0; digit < 10; ++digit) {
        EXPECT_EQ(rows[digit].at("source"), (digits / (std::to_string(digit) + ".png")).native());
        EXPECT_EQ(rows[digit].at("status"), "ok");
        EXPECT_EQ(rows[digit].at("top").at(0).at("index"), digit);
        EXPECT_EQ(rows[digit].at("top").at(0).at("label"), std::to_string(digit));
        EXPECT_EQ(rows[digit].at("boxes"), nlohmann::json::array());
    }
}

TEST_F(PredictCommand, PrintsItsRowsWhenItHasNoFile) {
    EXPECT_THAT(runCli({"predict", "sample:digits", digits / "7.png"}).out, HasSubstr("7.png  7 "));
    const auto rows =
        reportOf({"predict", "sample:digits", digits, "--limit", "3", "--top", "2"}).at("rows");
    EXPECT_EQ(rows.size(), 3);
    EXPECT_EQ(rows.at(0).at("top").size(), 2);
}

TEST_F(PredictCommand, AnUnreadableImageDoesNotStopTheRest) {
    folder.write("in/a.png", "damaged");
    folder.write("in/notes.txt", "no image");
    folder.write("in/sub/b\xFF.png", readFile(digits / "3.png"));
    const Outcome outcome =
        runCli({"predict", "sample:digits", folder.path() / "in", "--output", jsonl});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("a.png"));
    const auto rows = rowsIn(jsonl);
    ASSERT_EQ(rows.size(), 2);
    EXPECT_EQ(rows[0].at("status"), "error");
    EXPECT_NE(rows[0].at("message"), "");
    EXPECT_EQ(rows[1].at("top").at(0).at("index"), 3);
}

TEST_F(PredictCommand, ItsCsvIsSafeInASpreadsheet) {
    const auto labels = folder.write("labels.txt", "=SUM(1,2)\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
    reportOf({"predict", "sample:digits", digits / "0.png", "--output", csv, "--labels", labels,
              "--top", "1"});
    EXPECT_THAT(
        readFile(csv),
        testing::AllOf(testing::StartsWith("source,frame,status,message,index_1,label_1,score_1,"),
                       HasSubstr("0.png,,ok,,0,\"'=SUM(1,2)\",")));
}

TEST_F(PredictCommand, DescribesTheOutputsOfAModelThatIsNoClassifier) {
    Arguments arguments{"predict", cliData("fixed_batch.onnx"), digits / "0.png"};
    EXPECT_EQ(reportOf(arguments).at("rows").at(0).at("outputs").at(0).at("name"), "y");
    arguments.insert(arguments.end(), {"--output", csv});
    reportOf(arguments);
    EXPECT_THAT(readFile(csv), testing::AllOf(HasSubstr("y_shape,y_min"), HasSubstr("3x8x8,")));
}

TEST_F(PredictCommand, GivesAccuracyWhenSubfoldersAreClassNames) {
    for (const char* name : {"1/a.png", "2/b.png", "2/c.png", "unsorted/d.png"})
        folder.write(std::string("in/") + name, readFile(digits / "2.png"));
    const auto accuracy =
        reportOf({"predict", "sample:digits", folder.path() / "in"}).at("accuracy");
    EXPECT_EQ(accuracy.at("images"), 3);
    EXPECT_DOUBLE_EQ(accuracy.at("top_1"), 2.0 / 3);
}

TEST_F(PredictCommand, WritesTheImagesThatAModelGives) {
    const Arguments arguments{"predict", cliData("fixed_batch.onnx"), digits, "--images",
                              folder.path()};
    reportOf(arguments);
    EXPECT_EQ(reportOf({"predict", "sample:digits",
                        folder.path() / "7.png.png"})["rows"][0]["top"][0]["index"],
              7);
    expectRefusal(arguments, 1, "the file exists");
}

TEST_F(PredictCommand, WritesNoImageOverAnInput) {
    const std::string photo = readFile(digits / "1.png");
    const auto paint = [&](const char* source, const char* images) -> Arguments {
        return {"predict",  cliData("fixed_batch.onnx"), folder.path() / source,
                "--images", folder.path() / images,      "--overwrite"};
    };
    folder.write("in/in/a.png", photo);
    const auto nested = folder.write("in/a.png.png", photo);
    expectRefusal(paint("in", "in"), 1, "outside the source");
    expectRefusal(paint("in", "in/new"), 1, "outside the source");
    EXPECT_THAT(runCli(paint("in", ".")).err, HasSubstr("in/a.png.png: this is one of the inputs"));
    EXPECT_EQ(readFile(nested), photo);

    folder.write("links/a.png", photo);
    create_symlink(folder.write("out/a.png.png", photo), folder.path() / "links/b.png");
    expectRefusal(paint("links", "out"), 1, "one of the inputs");
    EXPECT_EQ(readFile(folder.path() / "links/b.png"), photo);

    expectRefusal(paint("links", "links/a.png/out"), 1, "outside the source");
    expectRefusal(paint("links", "out/a.png.png/below"), 1, "below: cannot write");
}

TEST_F(PredictCommand, SaysWhatIsWrongWithARecipe) {
    const auto recipe = folder.write("mine.json", "{\n\"version\": 1,,\n}");
    expectRefusal({"predict", "sample:digits", digits, "--recipe", recipe}, 1, "see line 2");
    expectRefusal({"predict", "sample:digits", digits, "--recipe", "yolox"}, 1, "the recipe takes");
}

TEST_F(PredictCommand, NeverOverwritesUnaskedNorForACommandThatFails) {
    folder.write("rows.jsonl", "mine");
    expectRefusal({"predict", "sample:digits", digits, "--output", jsonl}, 1, "--overwrite");
    expectRefusal({"predict", "sample:digits", "gone", "--output", jsonl, "--overwrite"}, 1,
                  "gone");
    EXPECT_EQ(readFile(jsonl), "mine");
    reportOf({"predict", "sample:digits", digits, "--output", jsonl, "--overwrite"});
    EXPECT_EQ(rowsIn(jsonl).size(), 10);
}

TEST_F(PredictCommand, RefusesAnOutputThatItCannotWrite) {
    expectRefusal({"predict", "sample:digits", digits, "--output", "x.txt"}, 2, ".jsonl or .csv");
    expectRefusal({"predict", "sample:digits", digits, "--output", folder.path() / "no/x.csv"}, 1,
                  "no/x.csv: cannot write");
}

} // namespace
} // namespace arenascope::test
