#include "tests/engine/hub/server/hub_server.h"

#include "engine/core/file_hash.h"

#include <httplib.h>
#include <nlohmann/json.hpp>

#include <deque>

namespace arenascope::test {

using nlohmann::json;

struct HubServer::State {
    struct File {
        std::string content;
        std::string sha256;
        std::string gitId;
    };

    std::string commit() const {
        const std::string number = std::to_string(commits);
        return std::string(40 - number.size(), 'a') + number;
    }

    void sendCommit(const httplib::Request& request, httplib::Response& response) {
        const std::scoped_lock lock(mutex);
        const Mishap mishap = std::exchange(commitMishap, {});
        response.headers.insert(mishap.headers.begin(), mishap.headers.end());
        if (mishap.status != 0 || request.matches[1] != branch)
            response.status = mishap.status != 0 ? mishap.status : 404;
        else
            response.set_content(json{{"sha", commit()}}.dump(), "application/json");
    }

    /// Two files to a page, so that most tests go through several.
    void listFiles(const httplib::Request& request, httplib::Response& response) {
        const std::scoped_lock lock(mutex);
        const int page = request.has_param("page") ? std::stoi(request.get_param_value("page")) : 0;
        json entries = json::array({{{"type", "directory"}, {"path", "onnx"}}});
        for (int index = 0; const auto& [path, file] : files) {
            const std::size_t size = file.content.size();
            json entry{{"type", "file"}, {"path", path}, {"oid", file.gitId}, {"size", size}};
            if (size >= 1000)
                entry["lfs"] = {{"oid", file.sha256}, {"size", size}};
            if (index++ / 2 == page)
                entries.push_back(entry);
        }
        if (std::ssize(files) > 2 * (page + 1))
            response.set_header("Link", '<' + endpoint + request.path + "?page=" +
                                            std::to_string(page + 1) + ">; rel=\"next\"");
        response.set_content(listing.value_or(entries.dump()), "application/json");
    }

    void sendFile(const httplib::Request& request, httplib::Response& response) {
        const std::scoped_lock lock(mutex);
        requests.push_back(
            {request.get_header_value("Range"), request.get_header_value("Authorization")});
        Mishap mishap;
        if (!mishaps.empty()) {
            mishap = mishaps.front();
            mishaps.pop_front();
        }
        response.headers.insert(mishap.headers.begin(), mishap.headers.end());
        // The library would apply the range itself, and always correctly.
        const auto ranges = std::exchange(const_cast<httplib::Request&>(request).ranges, {});
        const auto file = files.find(request.matches[1]);
        if (!mishap.redirect.empty())
            response.set_redirect(mishap.redirect);
        else if (mishap.status != 0 || file == files.end())
            response.status = mishap.status != 0 ? mishap.status : 404;
        else
            sendContent(mishap.content.value_or(file->second.content),
                        ranges.empty() || mishap.ignoresRange ? 0 : ranges[0].first, mishap,
                        response);
    }

    void sendContent(const std::string& content, std::size_t from, const Mishap& mishap,
                     httplib::Response& response) {
        response.status = from == 0 ? 200 : from < content.size() ? 206 : 416;
        if (response.status == 416)
            return;
        if (from > 0)
            response.set_header("Content-Range", "bytes " + std::to_string(from) + '-' +
                                                     std::to_string(content.size() - 1) + '/' +
                                                     std::to_string(content.size()));
        const auto provide = [this, mishap, body = content.substr(from)](std::size_t, std::size_t,
                                                                         httplib::DataSink& sink) {
            const std::size_t sent =
                mishap.cutAfter.value_or(mishap.stallAfter.value_or(body.size()));
            sink.write(body.data(), sent);
            if (mishap.stallAfter)
                closing.wait(false);
            return sent == body.size();
        };
        response.set_content_provider(content.size() - from, "application/octet-stream", provide);
    }

    TemporaryFolder folder;
    std::string endpoint;
    std::mutex mutex;
    std::map<std::string, File> files;
    int commits = 0;
    std::deque<Mishap> mishaps;
    Mishap commitMishap;
    std::string branch = "main";
    std::optional<std::string> listing;
    std::vector<FileRequest> requests;
    std::atomic<bool> closing = false;
    httplib::Server server;
    std::thread listener;
};

HubServer::HubServer() : state_(std::make_unique<State>()) {
    State* state = state_.get();
    httplib::Server& server = state->server;
    server.Get("/api/models/owner/model/revision/(.+)", std::bind_front(&State::sendCommit, state));
    server.Get(R"(/api/models/owner/model/tree/\w+)", std::bind_front(&State::listFiles, state));
    server.Get(R"(/owner/model/resolve/\w+/(.+))", std::bind_front(&State::sendFile, state));
    const int port = server.bind_to_any_port("127.0.0.1");
    if (port < 0)
        throw std::runtime_error("cannot listen on 127.0.0.1");
    state->endpoint = "http://127.0.0.1:" + std::to_string(port);
    state->listener = std::thread([&server] { server.listen_after_bind(); });
    while (!server.is_running())
        std::this_thread::yield();
}

HubServer::~HubServer() {
    shutDown();
}

void HubServer::shutDown() {
    if (state_->closing.exchange(true))
        return;
    state_->closing.notify_all();
    state_->server.stop();
    state_->listener.join();
}

std::string HubServer::endpoint() const {
    return state_->endpoint;
}

std::string HubServer::urlOf(const std::string& path) const {
    return endpoint() + "/owner/model/resolve/main/" + path;
}

void HubServer::add(const std::string& path, const std::string& content) {
    const std::scoped_lock lock(state_->mutex);
    const auto copy = state_->folder.write("content", content);
    state_->files[path] = {content, *sha256Of(copy), *gitBlobIdOf(copy)};
    ++state_->commits;
}

void HubServer::expect(const std::vector<Mishap>& mishaps) {
    const std::scoped_lock lock(state_->mutex);
    state_->mishaps.assign(mishaps.begin(), mishaps.end());
}

void HubServer::expectOfCommit(const Mishap& mishap) {
    const std::scoped_lock lock(state_->mutex);
    state_->commitMishap = mishap;
}

void HubServer::renameBranch(const std::string& name) {
    const std::scoped_lock lock(state_->mutex);
    state_->branch = name;
}

void HubServer::listAs(const std::string& text) {
    const std::scoped_lock lock(state_->mutex);
    state_->listing = text;
}

std::vector<FileRequest> HubServer::fileRequests() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->requests;
}

std::filesystem::path HubServer::writeList(const std::string& path) const {
    const std::scoped_lock lock(state_->mutex);
    const State::File& file = state_->files.at(path);
    const json model{{"name", "tiny"},         {"title", "Tiny"},
                     {"task", "Reads digits"}, {"licence", "MIT"},
                     {"url", urlOf(path)},     {"bytes", file.content.size()},
                     {"sha256", file.sha256},  {"recipe", {{"version", 1}, {"base", "imagenet"}}}};
    return state_->folder.write("models.json", json{{"models", json::array({model})}}.dump());
}

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads a variable while these run.
HubEnvironment::HubEnvironment(const HubServer& server, const std::string& listedPath) {
    set("ARENASCOPE_CACHE", cache());
    set("ARENASCOPE_MODEL_LIST", server.writeList(listedPath));
    set("HF_ENDPOINT", server.endpoint());
    set("HF_HOME", cache() / "huggingface"); // Not the tester's own, which may hold a token.
    for (const char* name :
         {"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN",
          "HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"})
        set(name, "");
    set("no_proxy", "127.0.0.1");
}

HubEnvironment::~HubEnvironment() {
    for (const auto& [name, value] : before_)
        value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

void HubEnvironment::set(const std::string& name, const std::string& value) {
    const char* old = std::getenv(name.c_str());
    before_.try_emplace(name, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
    setenv(name.c_str(), value.c_str(), 1);
}
// NOLINTEND(concurrency-mt-unsafe)

} // namespace arenascope::test
