#include "tests/fuzz/seeds.h"

#include "engine/formats/mxnet/array_file.h"
#include "engine/formats/onnx/fields.h"
#include "engine/formats/onnx/writer.h"
#include "engine/jobs/remote/wire_reports.h"
#include "tests/fuzz/onnx_tree.h"
#include "tests/fuzz/random_graph.h"
#include "tests/support/files.h"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace arenascope::fuzz {
namespace {

namespace fs = std::filesystem;
using test::readFile;
using test::sourcePath;

constexpr std::size_t kLargestSeed = 16 << 10;
constexpr auto kMxnetData = "tests/engine/formats/mxnet/data";

std::set<fs::path> sortedEntries(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator(folder, missing), fs::directory_iterator()};
}

Seeds filesIn(std::initializer_list<const char*> folders, std::string_view extension) {
    Seeds seeds;
    for (const char* folder : folders)
        for (const fs::path& file : sortedEntries(sourcePath(folder)))
            if (file.extension() == extension && fs::file_size(file) <= kLargestSeed)
                seeds.push_back(readFile(file));
    return seeds;
}

/// One of ONNX's operator tests as it is, and with its inputs as weights: first those that hold
/// shapes, axes and indices, then all.
void addOperatorCase(const fs::path& folder, Seeds& seeds) {
    seeds.push_back(readFile(folder / "model.onnx"));
    std::optional<OnnxField> model = parseOnnxMessage(seeds.back());
    OnnxField* graph = model ? model->find(onnx::ModelField::Graph) : nullptr;
    if (!model || graph == nullptr)
        return;
    const auto store = [&](const fs::path& file) {
        if (std::optional<OnnxField> tensor = parseOnnxMessage(readFile(file), Holds::Tensor)) {
            tensor->tag = static_cast<std::uint32_t>(onnx::GraphField::Initializer);
            graph->fields.push_back(std::move(*tensor));
        }
    };
    const fs::path first = folder / "test_data_set_0/input_0.pb";
    for (const fs::path& file : sortedEntries(first.parent_path()))
        if (file != first && file.filename().native().starts_with("input_"))
            store(file);
    if (std::string stored = onnxBytes(*model); stored != seeds.back())
        seeds.push_back(std::move(stored));
    store(first);
    seeds.push_back(onnxBytes(*model));
}

} // namespace

Seeds onnxSeeds() {
    Seeds seeds = filesIn({"tests/references/operators", "tests/app/cli/data"}, ".onnx");
    for (const fs::path& folder : sortedEntries("/usr/share/libonnx-testdata/data/node"))
        addOperatorCase(folder, seeds);
    for (const std::string& choices : graphSeeds())
        seeds.push_back(onnx::writeModel(*randomGraph(choices).model).value());
    std::erase_if(seeds, [](const std::string& seed) { return seed.size() > kLargestSeed; });
    return seeds;
}

Seeds mxnetSymbolSeeds() {
    const fs::path data = sourcePath(kMxnetData);
    std::map<std::string, std::vector<Index>> shapes;
    const auto file = SourceFile::open(data / "cases.params").value();
    const mxnet::Arrays arrays = mxnet::readArrays(file).value();
    for (const auto& [name, elements] : arrays)
        shapes[name].assign(elements.shape().begin(), elements.shape().end());

    Seeds seeds = filesIn({kMxnetData}, ".json");
    std::istringstream cases(readFile(data / "cases.jsonl"));
    for (std::string line; std::getline(cases, line);) {
        nlohmann::json symbol = nlohmann::json::parse(line);
        const std::string prefix = symbol["name"].get<std::string>() + "/";
        for (nlohmann::json& node : symbol["nodes"]) // An input needs a shape to be run.
            if (const auto shape = shapes.find(prefix + node["name"].get<std::string>());
                shape != shapes.end())
                node["attrs"]["__shape__"] = nlohmann::json(shape->second).dump();
        for (const char* unread : {"name", "arg_nodes", "node_row_ptr"})
            symbol.erase(unread);
        seeds.push_back(symbol.dump());
    }
    return seeds;
}

Seeds mxnetArraySeeds() {
    return filesIn({kMxnetData}, ".params");
}

Seeds npySeeds() {
    return filesIn({"tests/engine/formats/npy/data"}, ".npy");
}

Seeds safetensorsSeeds() {
    const auto file = [](const std::string& header, std::size_t dataBytes) {
        const std::uint64_t length = header.size();
        return std::string(reinterpret_cast<const char*>(&length), sizeof length) + header +
               std::string(dataBytes, '\1');
    };
    return {file(R"({"a":{"dtype":"F32","shape":[2,3],"data_offsets":[0,24]}})", 24),
            file(R"({"fc.bias":{"dtype":"F16","shape":[4],"data_offsets":[0,8]}})", 8),
            file(R"({"__metadata__":{"format":"pt"},)"
                 R"("b":{"dtype":"I64","shape":[],"data_offsets":[0,8]},)"
                 R"("c":{"dtype":"F8_E4M3","shape":[0,2],"data_offsets":[8,8]}})",
                 8)};
}

Seeds tfliteSeeds() {
    return filesIn({"tests/references/tflite", "tests/references/tflite/reader"}, ".tflite");
}

Seeds recipeSeeds() {
    return filesIn({"resources/recipes", "tests/engine/vision/data"}, ".json");
}

Seeds configSeeds() {
    Seeds seeds{R"({"architectures": ["DetrForObjectDetection"], "model_type": "detr",
                    "id2label": {"0": "cat"}, "size": {"max_height": 8, "max_width": 8}})"};
    for (const auto& recorded :
         nlohmann::json::parse(test::readFile(test::sourcePath("tests/references/configs.json"))))
        seeds.push_back(recorded["config"].dump());
    return seeds;
}

Seeds cocoSeeds() {
    return {R"({"images": [{"id": 1, "file_name": "a.jpg", "width": 64, "height": 48}],
                "categories": [{"id": 17, "name": "cat"}, {"id": 18, "name": "dog"}],
                "annotations": [{"image_id": 1, "category_id": 18, "bbox": [1, 2, 30, 20.5], "iscrowd": 0},
                                {"image_id": 1, "category_id": 17, "bbox": [0, 0, 9, 9], "iscrowd": 1}]})"};
}

Seeds ultralyticsSeeds() {
    return {"1 0.5 0.5 0.25 0.25\n0 0.1 0.1 0.9 0.1 0.5 0.9\n---\nval: images\nnames: [cat, dog]\n",
            "1;0,5;0,5;0,25;0,25;0,4;0,4\r\n---\nkpt_shape: [1, 2]\nnames:\n  0: cat\n  1: dog\n"};
}

Seeds labelSeeds() {
    Seeds seeds = filesIn({"resources/labels"}, ".txt");
    seeds.insert(seeds.end(),
                 {"n01440764 tench, Tinca tinca\r\n\r\nn01443537 goldfish\r\n",
                  std::string("\xFF\xFE"
                              "a\0\n\0\x3D\xD8\x31\xDC",
                              10),
                  R"(["cat", "dog"])",
                  R"({"0": ["n01440764", "tench"], "2": ["n01443537", "goldfish"]})",
                  R"({"id2label": {"0": "cat", "1": "d\u00f6g"}})",
                  R"({0: 'cat', 1: "it's", 3: '\xe9\u732b\U0001F431\n'})", "['cat', 'dog',]"});
    return seeds;
}

Seeds resultsSeeds() {
    return {readFile(sourcePath("tests/engine/measure/data/results-v1.json")),
            readFile(sourcePath("tests/engine/measure/data/results-v2.json"))};
}

Seeds projectSeeds() {
    return {readFile(sourcePath("tests/app/gui/data/project-v1.arenascope"))};
}

Seeds remoteSeeds() {
    const JudgedRun run{{{8, 15}, 662, 1, true, 41, 20, 5.5}, LoadVerdict::Fits};
    const ServingOption option{.setting = {"cpu", 1, {}, 4}, .curve = {{1, 15}}, .runs = {run}};
    const Profile profile{"cpu", ProgramFacts(), 2, 1, 3, 3, 1, {{"a", "Conv"}, {"b", "Relu"}}};
    const Verification check{.outputs = {{"y", 0.5}}, .unchecked = {Message("{} is random", "z")}};
    return {jsonText(
        Json::array({toWire(CapacityResult{{option, {}}}), toWire(profile), toWire(check)}), -1)};
}

Seeds bufferTableSeeds() {
    return {"id,lower,upper,size\na,0,3,4\nb,3,9,4\nc,0,9,8\nd,2,5,16\n", "a,0,2,64\nb,1,4,32\n",
            "\xEF\xBB\xBFTitle\r\nsize;id;lower;upper\r\n\"1 024,0\";\"a\"\"b\";0;2\r\n8;c;1;3\r\n",
            "id\tlower\tupper\tsize\na\t0\t1\t1,024.00\n"};
}

Seeds graphSeeds() {
    Seeds seeds(100);
    for (std::size_t i = 0; i < seeds.size(); ++i)
        seeds[i] = seededChoices(i);
    return seeds;
}

} // namespace arenascope::fuzz
