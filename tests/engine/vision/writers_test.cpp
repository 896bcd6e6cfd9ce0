#include "tests/engine/vision/recorded_video.h"

namespace arenascope::test {
namespace {

using namespace testing;

class Writers : public Test {
protected:
    std::vector<std::string> filesLeft() const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            names.push_back(entry.path().filename());
        return names;
    }

    const TemporaryFolder folder;
    const Image quadrants = must(readImage(imagePath("quadrants/plain.png")));
};

TEST_F(Writers, APngKeepsEveryPixel) {
    const Image image = must(readImage(imagePath("forms/colour.png")));
    const auto file = folder.write("猫.png", "an older snapshot");
    must(writePng(file, image));

    const Image back = must(readImage(file));
    ASSERT_THAT(back, FieldsAre(image.width, image.height, _));
    EXPECT_TRUE(std::equal(image.pixels.get(), image.pixels.get() + image.rowBytes() * image.height,
                           back.pixels.get()));
    EXPECT_THAT(filesLeft(), ElementsAre("猫.png"));
    EXPECT_THAT(errorOf(writePng(folder.path() / "gone/a.png", image)), HasSubstr("gone/a.png"));
}

TEST_F(Writers, EachKindOfVideoPlaysBack) {
    for (const char* name : {"a.mp4", "猫 100%d.MKV", "12:30.avi"}) {
        SCOPED_TRACE(name);
        const auto writer = must(VideoWriter::create(folder.path() / name, 12.5));
        for (int frame = 0; frame < 15; ++frame)
            must(writer->append(quadrants));
        must(writer->finish());

        const auto video = must(openFrameSource(folder.path() / name));
        EXPECT_EQ(video->framesPerSecond(), 12.5);
        const std::vector<Frame> frames = must(nextBatch(*video, 100));
        ASSERT_THAT(frames, SizeIs(15));
        EXPECT_THAT(pixelAt(must(frames.back().image), 4, 4), isAbout(255, 0, 0));
        EXPECT_THAT(pixelAt(must(frames.back().image), 4, 12), isAbout(0, 0, 255));
    }
    EXPECT_THAT(filesLeft(), SizeIs(3));
}

TEST_F(Writers, AFrameOfAnotherSizeIsFittedIntoTheVideo) {
    const auto writer = must(VideoWriter::create(folder.path() / "a.avi", 25));
    must(writer->append(quadrants));
    must(writer->append(plainImage(255, 255, 255)));
    must(writer->finish());

    const Image fitted = must(allFrames(folder.path() / "a.avi").at(1).image);
    ASSERT_THAT(fitted, FieldsAre(32, 16, _));
    EXPECT_THAT(pixelAt(fitted, 2, 8), isAbout(0, 0, 0));
    EXPECT_THAT(pixelAt(fitted, 16, 8), isAbout(255, 255, 255));
}

TEST_F(Writers, AnOddSizeAndAMeasuredRateAreRounded) {
    const auto writer = must(VideoWriter::create(folder.path() / "a.mp4", 29.123456789));
    must(writer->append(must(readImage(imagePath("forms/colour.png")))));
    must(writer->finish());
    EXPECT_THAT(must(allFrames(folder.path() / "a.mp4").at(0).image), FieldsAre(6, 4, _));
}

TEST_F(Writers, AnUnfinishedOrEmptyRecordingLeavesTheOldFile) {
    const auto file = folder.write("a.mp4", "an older recording");
    must(must(VideoWriter::create(file, 25))->append(quadrants));
    EXPECT_THAT(errorOf(must(VideoWriter::create(file, 25))->finish()), HasSubstr("no frame"));
    EXPECT_EQ(readFile(file), "an older recording");
    EXPECT_THAT(filesLeft(), ElementsAre("a.mp4"));
}

TEST_F(Writers, AFinishedRecordingTakesNoMore) {
    const auto writer = must(VideoWriter::create(folder.path() / "a.mp4", 25));
    must(writer->append(quadrants));
    must(writer->finish());
    EXPECT_THAT(errorOf(writer->append(quadrants)), HasSubstr("already ended"));
    EXPECT_THAT(errorOf(writer->finish()), HasSubstr("already ended"));
}

TEST_F(Writers, ARecordingThatCannotWorkFailsBeforeItsFirstFrame) {
    const auto errorFor = [&](const char* name, double rate) {
        return errorOf(VideoWriter::create(folder.path() / name, rate));
    };
    std::filesystem::create_directory(folder.path() / "folder.mp4");
    EXPECT_THAT(errorFor("a.gif", 25), HasSubstr("must end in .mp4, .mkv or .avi"));
    EXPECT_THAT(errorFor("a.mp4", 0), HasSubstr("cannot have 0 frames a second"));
    EXPECT_THAT(errorFor("gone/a.mp4", 25), HasSubstr("gone/a.mp4: cannot write the file"));
    EXPECT_THAT(errorFor("folder.mp4", 25), HasSubstr("only replace an ordinary file"));
}

} // namespace
} // namespace arenascope::test
