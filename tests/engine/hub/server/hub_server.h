#pragma once

#include "tests/support/files.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace arenascope::test {

/// What goes wrong with one request for a file.
struct Mishap {
    int status = 0;                        ///< Sent in place of the file.
    std::optional<std::size_t> cutAfter;   ///< Bytes of the body before the connection is closed.
    std::optional<std::size_t> stallAfter; ///< The same, but it stays open and silent.
    std::optional<std::string> content;    ///< Sent as if it were the file.
    bool ignoresRange = false;
    std::string redirect;
    std::map<std::string, std::string> headers;
};

struct FileRequest {
    std::string range;
    std::string authorization;
};

/// Answers as Hugging Face does for one repository, "owner/model", on a free port of 127.0.0.1.
class HubServer {
public:
    HubServer();
    ~HubServer();

    std::string endpoint() const;
    std::string urlOf(const std::string& path) const;

    /// Makes a new commit. Files under 1,000 bytes are listed by Git's id, others by SHA-256.
    void add(const std::string& path, const std::string& content);
    /// Each of the next requests for a file meets one of these.
    void expect(const std::vector<Mishap>& mishaps);
    /// The same for requests for the latest commit, of which only `status` and `headers` count.
    void expectOfCommit(const Mishap& mishap);
    /// Gives the branch "main" another name, as an address has it once it is decoded.
    void renameBranch(const std::string& name);
    /// Sent from now on in place of the list of files.
    void listAs(const std::string& text);
    std::vector<FileRequest> fileRequests() const;
    /// Further connections are refused.
    void shutDown();

    /// A list of models that has the file as "tiny", with a recipe based on "imagenet".
    std::filesystem::path writeList(const std::string& path) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// While it lives, this process and its children fetch from `server`, into a cache of their own.
class HubEnvironment {
public:
    HubEnvironment(const HubServer& server, const std::string& listedPath);
    HubEnvironment(const HubEnvironment&) = delete;
    HubEnvironment& operator=(const HubEnvironment&) = delete;
    ~HubEnvironment();

    const std::filesystem::path& cache() const { return cache_.path(); }
    void set(const std::string& name, const std::string& value);

private:
    TemporaryFolder cache_;
    std::map<std::string, std::optional<std::string>> before_;
};

} // namespace arenascope::test
