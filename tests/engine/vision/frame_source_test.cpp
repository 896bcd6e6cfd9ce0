#include "engine/vision/sources/capture_source.h"
#include "tests/engine/vision/fixtures.h"

namespace arenascope::test {
namespace {

using namespace testing;
namespace fs = std::filesystem;

class FolderSource : public Test {
protected:
    std::vector<std::string> listed(const fs::path& root) const {
        std::vector<std::string> names;
        for (const Frame& frame : allFrames(root))
            names.push_back(fs::path(frame.source).lexically_relative(root));
        return names;
    }

    const TemporaryFolder folder;
    const std::string png = readFile(imagePath("quadrants/plain.png"));
};

TEST_F(FolderSource, ListsImagesByExtensionOrSignatureInOrder) {
    for (const char* name : {"b/猫.PNG", "c.jpg", "a/deep/no_extension", "b/not\xFF.png"})
        folder.write(name, png);
    folder.write("Thumbs.db", "clutter");
    folder.write("notes.txt", "BMW and other words that are no bitmap");

    EXPECT_THAT(listed(folder.path()),
                ElementsAre("a/deep/no_extension", "b/not\xFF.png", "b/猫.PNG", "c.jpg"));
    const auto source = must(openFrameSource(folder.path()));
    EXPECT_EQ(source->kind(), SourceKind::Folder);
    EXPECT_EQ(source->frameCount(), 4);
    EXPECT_THAT(must(source->nextBatch(3)), SizeIs(3));
    EXPECT_EQ(must(source->nextBatch(3)).at(0).index, 3);
    EXPECT_TRUE(must(source->nextBatch(3)).empty());
}

TEST_F(FolderSource, GoesOnAfterAnUnreadableImage) {
    folder.write("1.png", png.substr(0, 40));
    fs::create_symlink("gone.png", folder.path() / "2.png");
    folder.write("3.png", png);

    const auto frames = allFrames(folder.path());
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_THAT(errorOf(frames[0].image), EndsWith("1.png: the PNG image is cut off"));
    EXPECT_THAT(errorOf(frames[1].image), HasSubstr("no such file"));
    EXPECT_EQ(must(frames[2].image).width, 32);
}

TEST_F(FolderSource, FollowsLinksButNotLoops) {
    const fs::path root = folder.path() / "root";
    folder.write("root/real/a.png", png);
    folder.write("linked/b.png", png);
    folder.write("sibling/c.png", png);
    fs::create_directory_symlink("real", root / "alias");
    fs::create_directory_symlink("../linked", root / "outside");
    fs::create_directory_symlink("..", root / "real/loop");
    fs::create_directory_symlink("..", root / "up");
    fs::create_symlink("itself", root / "itself");

    EXPECT_THAT(listed(root), ElementsAre("outside/b.png", "real/a.png"));
}

TEST_F(FolderSource, ListingCanBeCancelled) {
    folder.write("a.png", png);
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(errorOf(openFrameSource(folder.path(), stop.get_token())),
              folder.path().string() + ": cancelled");
}

TEST(FrameSource, OneImageIsOneFrame) {
    const auto source = must(openFrameSource(imagePath("noise.png")));
    EXPECT_EQ(source->kind(), SourceKind::Image);
    EXPECT_THAT(must(source->nextBatch(5)), SizeIs(1));
}

TEST(FrameSource, VideoGivesItsFramesInOrder) {
    std::string video = "YUV4MPEG2 W16 H8 F25:1 C444\n";
    for (const char brightness : {'\x10', '\x7E', '\xEB'})
        video += "FRAME\n" + std::string(128, brightness) + std::string(256, '\x80');
    const TemporaryFolder folder;
    const auto source = must(openFrameSource(folder.write("fade:in.y4m", video)));

    EXPECT_EQ(source->kind(), SourceKind::Video);
    EXPECT_EQ(source->framesPerSecond(), 25);
    std::vector<int> greys;
    for (const Frame& frame : must(source->nextBatch(10)))
        greys.push_back(pixelAt(must(frame.image), 15, 7)[1]);
    EXPECT_THAT(greys, Pointwise(DoubleNear(2), {0, 128, 255}));
}

TEST(FrameSource, WhatCannotBeOpenedGetsOneMessage) {
    const TemporaryFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {folder.path() / "missing", "no such file or folder"},
        {folder.path(), "no image in this folder"},
        {folder.write("a.mp4", "no video"), "neither an image nor a video"},
        {folder.write("a.txt", std::string(5000, 'x')), "neither an image nor a video"},
        {"camera:9999", "no camera is connected at /dev/video9999"},
        {"camera:front", "named by its number"},
        {"camera:", "named by its number"},
    };
    internal::CaptureStderr();
    for (const auto& [source, cause] : cases)
        EXPECT_THAT(errorOf(openFrameSource(source)), AllOf(StartsWith(source), HasSubstr(cause)));
    EXPECT_EQ(internal::GetCapturedStderr(), "");
}

class FailingCapture final : public Capture {
public:
    explicit FailingCapture(int frames) : framesLeft_(frames) {}
    std::optional<Image> read() override {
        return framesLeft_-- > 0 ? std::optional(plainImage(0, 0, 0)) : std::nullopt;
    }
    std::optional<Index> frameCount() const override { return std::nullopt; }
    std::optional<double> framesPerSecond() const override { return std::nullopt; }

private:
    int framesLeft_;
};

TEST(FrameSource, CameraThatIsBusyOrUnpluggedSaysSo) {
    const auto camera = [](int frames) {
        return captureSource(SourceKind::Camera, "camera:0",
                             std::make_unique<FailingCapture>(frames));
    };
    EXPECT_THAT(errorOf(camera(0)), HasSubstr("another program"));

    const auto source = must(camera(2));
    EXPECT_THAT(must(source->nextBatch(2)), SizeIs(2));
    EXPECT_THAT(errorOf(source->next()), AllOf(StartsWith("camera:0"), HasSubstr("unplugged")));
}

} // namespace
} // namespace arenascope::test
