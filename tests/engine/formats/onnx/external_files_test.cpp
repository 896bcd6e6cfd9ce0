#include "engine/formats/onnx/external_files.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;

/// Laid out as by huggingface_hub's file_download.py and utils/_shared_blobs.py.
class HuggingFaceCache : public testing::Test {
protected:
    HuggingFaceCache() {
        cache.write("blobs/.huggingface-shared-blobs", "1\n");
        create_directories(snapshot);
        create_directories(repository / "blobs");
    }

    /// A small file stays in the repository's blobs, and a large one goes on to the shared store.
    void add(const std::string& name, const std::string& storeFolder) const {
        const std::string blob = "etag of " + name;
        if (storeFolder.empty()) {
            cache.write("models--a--b/blobs/" + blob, name);
        } else {
            cache.write("blobs/" + storeFolder + '/' + blob, name);
            fs::create_symlink("../../blobs/" + storeFolder + '/' + blob,
                               repository / "blobs" / blob);
        }
        fs::create_symlink("../../../blobs/" + blob, snapshot / name);
    }

    static std::string contentOf(const fs::path& model, const std::string& location) {
        return must(must(onnx::openExternalFile(model, location))->head(99));
    }
    void expectOutside(const std::string& location) const {
        EXPECT_THAT(errorOf(onnx::openExternalFile(snapshot / "model", location)),
                    testing::HasSubstr("outside the model's folder"))
            << location;
    }

    TemporaryFolder cache;
    const fs::path repository = cache.path() / "models--a--b";
    const fs::path snapshot = repository / "snapshots/commit/onnx";
};

TEST_F(HuggingFaceCache, AModelFindsItsDataInAnyBlobFolder) {
    add("small model", "");
    add("large model", "ab");
    add("small data", "");
    add("large data", "cd");
    const TemporaryFolder project;
    for (const auto& file : fs::directory_iterator(snapshot))
        create_symlink(file.path(), project.path() / file.path().filename());
    for (const fs::path& folder : {snapshot, project.path()})
        for (const char* model : {"small model", "large model"})
            for (const char* data : {"small data", "large data"})
                EXPECT_EQ(contentOf(folder / model, data), data) << folder / model;
}

TEST_F(HuggingFaceCache, NoPathThatAModelSpellsOutLeadsIntoIt) {
    add("model", "ab");
    add("data", "ab");
    expectOutside("../../../blobs/etag of data");
    expectOutside(cache.path() / "blobs/ab/etag of data");
}

TEST_F(HuggingFaceCache, NoLinkLeadsOutOfIt) {
    add("model", "");
    create_symlink(cache.write("notes", "mine"), snapshot / "direct");
    create_symlink(cache.path() / "notes", repository / "blobs/planted");
    create_symlink(repository / "blobs/planted", snapshot / "indirect");
    create_symlink(cache.write("models--c--d/blobs/etag", "theirs"), snapshot / "foreign");
    for (const char* location : {"direct", "indirect", "foreign"})
        expectOutside(location);

    add("data", "cd");
    rename(cache.path() / "blobs", cache.path() / "elsewhere");
    create_symlink(cache.path() / "elsewhere", cache.path() / "blobs");
    expectOutside("data");
}

TEST_F(HuggingFaceCache, AFolderThatOnlyHasTheStoresNameIsNone) {
    add("model", "");
    add("data", "cd");
    remove(cache.path() / "blobs/.huggingface-shared-blobs");
    expectOutside("data");
}

} // namespace
} // namespace arenascope::test
