#include "engine/vision/sources/path_queue.h"
#include "tests/engine/vision/fixtures.h"

#include <malloc.h>
#include <sys/stat.h>

#include <thread>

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
    for (const char* name : {"Thumbs.db", ".DS_Store", "._c.jpg", "__MACOSX/b/._猫.PNG"})
        folder.write(name, "clutter");
    folder.write("notes.txt", "BMW and other words that are no bitmap");

    EXPECT_THAT(listed(folder.path()),
                ElementsAre("a/deep/no_extension", "b/not\xFF.png", "b/猫.PNG", "c.jpg"));
    const auto source = must(openFrameSource(folder.path()));
    EXPECT_EQ(source->kind(), SourceKind::Folder);
    EXPECT_EQ(source->frameCount(), 4);
    EXPECT_THAT(must(nextBatch(*source, 3)), SizeIs(3));
    EXPECT_EQ(must(nextBatch(*source, 3)).at(0).index, 3);
    EXPECT_TRUE(must(nextBatch(*source, 3)).empty());
}

TEST_F(FolderSource, SkipsTheFoldersThatToolsAndSystemsKeepForThemselves) {
    for (const char* name :
         {"cat/a.png", "cat/.b.png", "cat/.ipynb_checkpoints/a-checkpoint.png",
          "cat/@eaDir/a.png/SYNOPHOTO_THUMB_M.jpg", "$RECYCLE.BIN/c.png", ".hidden/d.png"})
        folder.write(name, png);
    EXPECT_THAT(listed(folder.path()), ElementsAre("cat/.b.png", "cat/a.png"));
    EXPECT_THAT(listed(folder.path() / ".hidden"), ElementsAre("d.png"));
}

TEST_F(FolderSource, DecodesByContentWhateverTheName) {
    const std::string gif = readFile(imagePath("forms/palette.gif"));
    for (const char* name : {"gif.jpg", "gif%02d.png", "gif\xFF.GIF", "gif\n猫"})
        folder.write(name, gif);
    for (const char* format : {"jpg", "png", "bmp", "tif", "webp", "jp2", "ppm"})
        for (const char* extension : {".JPEG", ".heic", ".txt"})
            folder.write(format + std::string(extension),
                         readFile(imagePath("forms/colour." + std::string(format))));

    const auto frames = allFrames(folder.path());
    EXPECT_THAT(frames, SizeIs(25));
    for (const Frame& frame : frames)
        EXPECT_EQ(errorOf(frame.image), "(no error)");
}

TEST_F(FolderSource, DoesNotWaitForAPipe) {
    for (const char* name : {"pipe", "pipe.png"})
        ASSERT_EQ(mkfifo((folder.path() / name).c_str(), 0600), 0);
    const auto frames = allFrames(folder.path());
    ASSERT_THAT(frames, SizeIs(1));
    EXPECT_THAT(errorOf(frames[0].image), HasSubstr("pipe.png: "));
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

TEST_F(FolderSource, ReadsAnImageOnlyWhenItIsLoadedAndOnAnyThread) {
    for (const char* name : {"1.png", "2.png", "3.png", "4.png"})
        folder.write(name, "");
    const auto source = must(openFrameSource(folder.path()));
    std::vector<Frame> frames;
    while (std::optional<Frame> frame = must(source->take({})))
        folder.write(frames.emplace_back(std::move(*frame)).source, png);

    std::vector<std::jthread> loaders;
    loaders.reserve(frames.size());
    for (Frame& frame : frames)
        loaders.emplace_back([&] { source->load(frame); });
    loaders.clear();
    ASSERT_EQ(frames.size(), 4U);
    for (const Frame& frame : frames)
        EXPECT_THAT(pixelAt(must(frame.image), 0, 0), ElementsAre(255, 0, 0));
}

TEST_F(FolderSource, GivesOnlyWhatIsWanted) {
    const std::string a = folder.write("a.png", png);
    const std::string b = folder.write("sub/b.png", png);
    std::vector<std::string> asked;
    const auto onlyB = [&](const std::string& path) { return asked.emplace_back(path) == b; };
    const auto source = must(openFrameSource(folder.path(), {.wanted = onlyB}));
    EXPECT_EQ(source->frameCount(), 1);
    EXPECT_THAT(must(nextBatch(*source, 5)), ElementsAre(Field(&Frame::source, b)));
    EXPECT_THAT(asked, UnorderedElementsAre(a, b));

    const SourceOptions none{.wanted = [](const std::string&) { return false; }};
    for (const std::string& path : {a, folder.path().string()})
        EXPECT_THAT(must(nextBatch(*must(openFrameSource(path, none)), 5)), IsEmpty());
}

std::size_t heapBytesInUse() {
#if __GLIBC_PREREQ(2, 33)
    return mallinfo2().uordblks;
#else
    return static_cast<std::size_t>(mallinfo().uordblks);
#endif
}

TEST(PathQueue, SortsManyPathsInLittleMemory) {
    std::vector<std::string> paths;
    paths.reserve(20'000);
    for (int number = 0; number < 20'000; ++number)
        paths.push_back("/data/" + std::string(300, 'x') + (number % 3 == 0 ? "/猫" : "/val") +
                        "/ILSVRC2012_val_" + toText(number * 7919 % 20'000) + ".JPEG");
    PathQueue queue;
    const std::size_t heapBefore = heapBytesInUse();
    for (const std::string& path : paths)
        queue.push(path);
    std::vector<std::string> popped{queue.pop().value()};
    EXPECT_LE(heapBytesInUse(), heapBefore + 400'000);

    EXPECT_EQ(queue.size(), 19'999);
    while (std::optional<std::string> path = queue.pop())
        popped.push_back(std::move(*path));
    std::ranges::sort(paths);
    EXPECT_TRUE(popped == paths);
}

TEST_F(FolderSource, ListingCanBeCancelled) {
    folder.write("a.png", png);
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(errorOf(openFrameSource(folder.path(), {}, stop.get_token())),
              folder.path().string() + ": cancelled");
}

TEST(FrameSource, OneImageIsOneFrame) {
    const auto source = must(openFrameSource(imagePath("quadrants/plain.png")));
    EXPECT_EQ(source->kind(), SourceKind::Image);
    EXPECT_THAT(must(nextBatch(*source, 5)), SizeIs(1));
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

} // namespace
} // namespace arenascope::test
