#include "engine/core/error.h"
#include "engine/core/secrets.h"

#include <gtest/gtest.h>

namespace arenascope {
namespace {

TEST(Addresses, AreShownWithoutTheirSecrets) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"rtsp://me:secret@camera:554/a", "rtsp://me@camera:554/a"},
        {"rtsp://me:se@cret@camera/a", "rtsp://me@camera/a"},
        {"rtsp://me:se/cret@camera/a", "rtsp://me@camera/a"},
        {"rtsp://me:se cret@camera/a", "rtsp://me@camera/a"},
        {"rtsp://me:secret@[::1]:554", "rtsp://me@[::1]:554"},
        {"rtsp://camera/user=me&password=secret&a=1", "rtsp://camera/user=me&password=***&a=1"},
        {"http://camera/a?user=me&PWD=secret&size=2", "http://camera/a?user=me&PWD=***&size=2"},
        {"RTMP://host:1935/live/secret", "RTMP://host:1935/live/***"},
        {"srt://camera:9000?passphrase=secret", "srt://camera:9000?passphrase=***"},
        {"https://host/a.mp4?X-Amz-Signature=1f&sig=2;auth=3",
         "https://host/a.mp4?X-Amz-Signature=***&sig=***;auth=***"},
        {"https://host/a?bare-token#access=1", "https://host/a?***#access=***"},
        {"from http://a/?x=1 to http://me:secret@b/ failed",
         "from http://a/?x=*** to http://me@b/ failed"},
    };
    for (const auto& [address, shown] : cases) {
        EXPECT_EQ(withoutSecrets(address), shown);
        EXPECT_EQ(withoutSecrets(shown), shown);
    }
    for (const char* text : {"http://camera:8080/a@2x", "http://[::1]/a@b", "photos/key=a:b@c?d=e",
                             "rtsp://camera/live?channel=1&subtype=0"})
        EXPECT_EQ(withoutSecrets(text), text);
}

TEST(Addresses, KeepTheirSecretsOutOfEveryError) {
    const std::string address = "http://me:secret@host/a?sig=secret";
    EXPECT_EQ(inFile<void>(address, invalid("no rows are from {}", address)).error().text(),
              "http://me@host/a?sig=***: no rows are from http://me@host/a?sig=***");
}

} // namespace
} // namespace arenascope
