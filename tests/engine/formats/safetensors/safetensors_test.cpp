#include "engine/formats/safetensors/network.h"
#include "engine/formats/samples/resnet.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

#include <nlohmann/json.hpp>

namespace arenascope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string fileWith(const std::string& header, const std::string& data = {}) {
    const std::uint64_t length = header.size();
    return std::string(reinterpret_cast<const char*>(&length), 8) + header + data;
}

std::string faultIn(const std::string& bytes) {
    return errorOf(safetensors::parseHeader(bytes, bytes.size()));
}

class Safetensors : public testing::Test {
protected:
    void describe(const Model& network, const char* dtype, Index elementBytes) {
        header = {{"__metadata__", {{"format", "pt"}}}};
        dataBytes = 0;
        add("bn1.num_batches_tracked", "I64", {}, 8);
        for (const auto& [name, weight] : network.graph.weights)
            add(name, dtype, weight.shape(), elementBytes);
    }
    void add(const std::string& name, const char* dtype, const Shape& shape, Index elementBytes) {
        const Index end = dataBytes + shape.elements() * elementBytes;
        header[name] = {{"dtype", dtype},
                        {"shape", std::vector(shape.begin(), shape.end())},
                        {"data_offsets", {dataBytes, end}}};
        dataBytes = end;
    }
    /// The elements after `start` are a hole in the file, and so zeros.
    std::filesystem::path write(const std::string& start = {}) const {
        auto path = folder.write("model.safetensors", fileWith(header.dump(), start));
        resize_file(path, 8 + header.dump().size() + dataBytes);
        return path;
    }

    TemporaryFolder folder;
    json header;
    Index dataBytes = 0;
};

TEST_F(Safetensors, OpensAsTheTrainedNetworkWithAnyClassCount) {
    for (const Model& network : {seededResNet18(7), seededResNet50(2)}) {
        describe(network, "F32", 4);
        const auto model = must(openModel(write()));
        EXPECT_FALSE(model->untrained);
        EXPECT_THAT(model->producer, HasSubstr("safetensors"));
        EXPECT_EQ(model->graph.nodes.size(), network.graph.nodes.size());
        EXPECT_EQ(model->graph.weights.at("fc.weight").shape(),
                  network.graph.weights.at("fc.weight").shape());
        EXPECT_THAT(model->notices.at(0).text(), HasSubstr("assumed to be torchvision's ResNet-"));
    }
}

TEST_F(Safetensors, RunsOnlyAsTheNetworkThatItsConfigNames) {
    describe(seededResNet18(), "F32", 4);
    const auto openWith = [&](const std::string& keys) {
        folder.write("config.json", R"({"num_classes": 1000, "architecture": )" + keys + "}");
        return openModel(write());
    };
    EXPECT_THAT(must(openWith(R"("resnet18", "model_args": {"drop_rate": 0.1})"))->notices,
                testing::IsEmpty());
    EXPECT_THAT(errorOf(openWith(R"("resnetblur18")")), HasSubstr("resnetblur18"));
    EXPECT_THAT(errorOf(openWith(R"("resnet18", "global_pool": "max")")), HasSubstr("global_pool"));
    EXPECT_THAT(errorOf(openWith(R"("resnet18", "model_args": {"act_layer": "silu"})")),
                HasSubstr("silu"));
}

TEST_F(Safetensors, ReadsEachTypeOfFloatFromItsRange) {
    using namespace std::string_literals;
    for (const auto& [dtype, number] : {std::pair{"F32", "\0\0\xC0\x3F"s},
                                        {"F16", "\0\x3E"s},
                                        {"BF16", "\xC0\x3F"s},
                                        {"F8_E4M3", std::string{0x3C}},
                                        {"F8_E5M2", std::string{0x3E}}}) {
        describe(seededResNet18(), dtype, std::ssize(number));
        const auto model = must(openModel(write("counter." + number)));
        const Tensor first = must(model->graph.weights.at("bn1.bias").read());
        EXPECT_EQ(first.values<float>()[0], 1.5F) << dtype;
        EXPECT_EQ(first.values<float>()[1], 0) << dtype;
    }
}

TEST_F(Safetensors, LeavesTheWeightsInTheFile) {
    describe(seededResNet18(), "F32", 4);
    const auto path = write();
    const auto model = must(openModel(path));
    resize_file(path, file_size(path) - 1);
    EXPECT_THAT(errorOf(model->graph.weights.at("fc.bias").read()), HasSubstr("has changed"));
    EXPECT_THAT(errorOf(openModel(path)), HasSubstr("cut off"));
}

TEST_F(Safetensors, OtherWeightsHaveNoGraph) {
    const std::vector<std::function<void()>> changes{
        [this] { header.erase("layer4.1.bn2.bias"); },
        [this] { header.erase("fc.bias"); },
        [this] { add("layer1.2.conv1.weight", "F32", {64, 64, 3, 3}, 4); },
        [this] { add("conv1.weight", "F32", {64, 1, 7, 7}, 4); },
        [this] { add("conv1.weight", "I8", {64, 3, 7, 7}, 1); },
        [this] { add("conv1.weight", "F8_E8M0", {64, 3, 7, 7}, 1); }};
    for (const auto& change : changes) {
        describe(seededResNet18(), "F32", 4);
        change();
        EXPECT_THAT(errorOf(openModel(write())), HasSubstr("weights but no graph"));
    }
}

TEST(SafetensorsHeader, RefusesEveryCutOffFile) {
    const std::string whole =
        fileWith(R"({"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}})", "12345678");
    EXPECT_EQ(must(safetensors::parseHeader(whole, whole.size())).at("a").offset, whole.size() - 8);
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(faultIn(whole.substr(0, size)), HasSubstr("cut off")) << size;
    EXPECT_THAT(faultIn(std::string(8, '\xFF') + "{}"), HasSubstr("cut off"));
}

TEST(SafetensorsHeader, RefusesDamagedTensors) {
    const std::vector<std::array<std::string, 3>> cases{
        {"[3]", "[0,8]", "another amount"},
        {"[4611686018427387906]", "[0,8]", "tensor a"},
        {"[4294967296,4294967296]", "[0,0]", "cannot have the shape"},
        {"[1,1,1,1,1,1,1,1,2]", "[0,8]", "the limit is 8"},
        {"[-2]", "[0,8]", "damaged"},
        {"[2.0]", "[0,8]", "damaged"},
        {"2", "[0,8]", "damaged"},
        {"[2]", "[8,0]", "damaged"},
        {"[2]", "[0]", "damaged"},
        {"[2]", "[0,18446744073709551615]", "damaged"},
        {"[2]", "[4,12]", "cut off"}};
    for (const auto& [shape, offsets, verdict] : cases) {
        const json entry{{"dtype", "F32"},
                         {"shape", json::parse(shape)},
                         {"data_offsets", json::parse(offsets)}};
        EXPECT_THAT(faultIn(fileWith(json{{"a", entry}}.dump(), "12345678")), HasSubstr(verdict))
            << entry;
    }
    for (const char* text : {"{", "[]", R"({"a":1})", R"({"a":{"dtype":1}})", "{\"\xFF\":{}}"})
        EXPECT_THAT(faultIn(fileWith(text)), HasSubstr("damaged")) << text;
}

TEST(SafetensorsHeader, HasLimits) {
    const auto nested = [](int depth) {
        return fileWith(R"({"__metadata__":)" + std::string(depth - 1, '[') + R"("\"[[")" +
                        std::string(depth - 1, ']') + '}');
    };
    EXPECT_EQ(faultIn(nested(64)), "(no error)");
    EXPECT_THAT(faultIn(nested(65)), HasSubstr("more than 64 deep"));
    EXPECT_THAT(faultIn(fileWith(std::string(17 << 20, ' '))), HasSubstr("at most 16"));
}

} // namespace
} // namespace arenascope::test
