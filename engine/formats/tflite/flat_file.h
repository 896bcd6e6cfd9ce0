#pragma once

#include "engine/core/buffer.h"
#include "engine/core/shape.h"
#include "engine/core/source_file.h"

#include <tflite_schema.h>

#include <cstring>

namespace arenascope::tflite {

/// Where some bytes are in the file.
struct FileRange {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// A file whose FlatBuffer has passed the verifier. Its tables may share one list any number of
/// times, so what is copied out of it is counted, and limited.
class FlatFile {
public:
    static Result<FlatFile> open(std::shared_ptr<const SourceFile> source);

    const std::shared_ptr<const SourceFile>& source() const { return source_; }
    const schema::Model& model() const { return *schema::GetModel(bytes_.data()); }

    Result<FileRange> buffer(std::uint32_t index) const;
    Status count(std::size_t bytes);
    Result<std::string> text(const flatbuffers::String* string);

    template <class To, class From>
    Result<std::vector<To>> numbers(const flatbuffers::Vector<From>* list) {
        std::vector<To> all;
        TRY(count(sizeOf(list) * sizeof(To)));
        for (std::size_t i = 0; i < sizeOf(list); ++i) {
            From number{}; // The verifier lets eight-byte numbers be misaligned.
            std::memcpy(&number, list->Data() + i * sizeof(From), sizeof(From));
            all.push_back(static_cast<To>(number));
        }
        return all;
    }

    template <class T>
    static std::size_t sizeOf(const flatbuffers::Vector<T>* list) {
        return list != nullptr ? list->size() : 0;
    }

private:
    std::shared_ptr<const SourceFile> source_;
    Buffer bytes_;
    std::size_t copied_ = 0;
};

template <class T>
using Tables = flatbuffers::Vector<flatbuffers::Offset<T>>;

/// A list that is left out is empty.
template <class T>
std::vector<const T*> listed(const Tables<T>* tables) {
    return tables != nullptr ? std::vector<const T*>(tables->begin(), tables->end())
                             : std::vector<const T*>();
}

/// `what` names the list's elements, for the error.
template <class T>
Result<const T*> tableAt(const Tables<T>* tables, Index index, const Message& what) {
    if (index < 0 || std::cmp_greater_equal(index, FlatFile::sizeOf(tables)))
        return invalid("the file is damaged: there is no {} {}", what, index);
    return tables->Get(static_cast<flatbuffers::uoffset_t>(index));
}

} // namespace arenascope::tflite
