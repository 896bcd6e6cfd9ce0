#include "engine/formats/tflite/metadata.h"

#include "engine/core/text_file.h"
#include "engine/formats/npy/zip_archive.h"
#include "engine/graph/metadata_keys.h"

namespace arenascope::tflite {
namespace {

constexpr std::uint64_t kLargestMetadata = 16 << 20;

Failure oversizedMetadata() {
    return overLimit("it takes more than {}", bytesToText(kLargestMetadata));
}

/// Such files are in a ZIP archive at the model's end.
Result<std::string> packedText(const FlatFile& file, const std::string& name) {
    const auto archive = TRY(ZipArchive::open(file.source()));
    const std::vector<ZipEntry> entries = TRY(archive->entries());
    const auto entry = std::ranges::find(entries, name, &ZipEntry::name);
    if (entry == entries.end())
        return invalid("the file {} is missing from it", name);
    if (entry->bytes > kLargestMetadata)
        return oversizedMetadata();
    std::string bytes(entry->bytes, '\0');
    TRY(archive->read(*entry, 0, std::as_writable_bytes(std::span(bytes))));
    return decodeText(bytes, OtherEncodings::Windows1252);
}

Status addNormalisation(FlatFile& file, const schema::TensorMetadata& input, Model& model) {
    for (const schema::ProcessUnit* unit : listed(input.process_units())) {
        if (const schema::Normalization* numbers = unit->process_as_Normalization()) {
            model.metadata[kInputMeanKey] = numbersText(TRY(file.numbers<float>(numbers->mean())));
            model.metadata[kInputDeviationKey] =
                numbersText(TRY(file.numbers<float>(numbers->std())));
        }
    }
    return {};
}

/// The first file of labels; any others are its translations.
Status addLabels(FlatFile& file, const schema::SubgraphMetadata& subgraph, Model& model) {
    for (const schema::TensorMetadata* output : listed(subgraph.outputs())) {
        for (const schema::AssociatedFile* packed : listed(output->files())) {
            if (packed->role() == schema::FileRole::AXIS_LABELS ||
                packed->role() == schema::FileRole::VALUE_LABELS) {
                model.metadata[kLabelFileKey] =
                    TRY(packedText(file, TRY(file.text(packed->name()))));
                return {};
            }
        }
    }
    return {};
}

Status addDescription(FlatFile& file, const FileRange& range, Model& model) {
    if (range.size > kLargestMetadata)
        return oversizedMetadata();
    const Buffer bytes = TRY(Buffer::allocate(range.size));
    TRY(file.source()->read(range.offset, {bytes.data(), range.size}));
    if (!flatbuffers::Verifier(bytes.as<std::uint8_t>(), range.size)
             .VerifyBuffer<schema::ModelMetadata>(nullptr))
        return invalid("it is damaged");
    const auto& about = *flatbuffers::GetRoot<schema::ModelMetadata>(bytes.data());
    for (const auto& [key, text] : {std::pair{"name", about.name()},
                                    {"description", about.description()},
                                    {"version", about.version()},
                                    {"author", about.author()},
                                    {"license", about.license()}})
        if (text != nullptr)
            model.metadata[key] = text->str();
    const auto subgraphs = listed(about.subgraphs());
    if (subgraphs.empty())
        return {};
    if (const auto inputs = listed(subgraphs.front()->inputs()); !inputs.empty())
        TRY(addNormalisation(file, *inputs.front(), model));
    return addLabels(file, *subgraphs.front(), model);
}

} // namespace

void addMetadata(FlatFile& file, Model& model) {
    for (const auto* ports : {&model.graph.inputs, &model.graph.outputs})
        for (const DeclaredTensor& port : *ports)
            if (const auto found = model.graph.quantization.find(port.name);
                found != model.graph.quantization.end() && found->second.scales.size() == 1)
                model.metadata[codingKey(port.name)] = numbersText(std::array{
                    found->second.scales[0], static_cast<float>(found->second.zeroPoints[0])});

    const auto entries = listed(file.model().metadata());
    const auto entry = std::ranges::find_if(entries, [](const schema::NamedBuffer* named) {
        return flatbuffers::GetStringView(named->name()) == "TFLITE_METADATA";
    });
    if (entry == entries.end())
        return;
    const Result<FileRange> range = file.buffer((*entry)->buffer());
    if (const Status added = range ? addDescription(file, *range, model) : Failure(range.error());
        !added)
        model.notices.push_back(
            Message("some of its metadata is left out: {}", added.error().message));
}

} // namespace arenascope::tflite
