#include "engine/formats/csv/buffer_table.h"
#include "engine/formats/csv/csv.h"
#include "engine/formats/csv/spreadsheet.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(BufferTable, ReadsWhatSpreadsheetsSave) {
    const std::vector<std::string> spellings{
        "id,lower,upper,size\né,0,3,1024\nb,2,5,8\n",
        "\uFEFFid,lower,upper,size\r\né,0,3,1024\r\nb,2,5,8",
        "id,lower,upper,size\ré,0,3,1024\rb,2,5,8\r",
        "id,lower,upper,size\n\xE9,0,3,1024\nb,2,5,8\n",
        "sep=;\nid;lower;upper;size\né;0;3;1.024\nb;2,0;5,0;8,00\n",
        "\"id\",\"lower\",\"upper\",\"size\"\n\"é\",\"0\",\"3\",\"1,024\"\nb,2.0,5.0,8.0\n",
        "Buffers,,,\n,,,\n ID , Lower , Upper , Size \n\né, 0, 3, 1024,\n,,,\nb, 2, 5, 8\n\n",
        "size,note,upper,id,lower\n1024,\"two\nlines\",3,é,0\n8,,5,b,2\n",
        "é,0,3,1024\nb,2,5,8\n",
        utf16(u"\uFEFFid\tlower\tupper\tsize\r\né\t0\t3\t1024\r\nb\t2\t5\t8\r\n", false),
        utf16(u"\uFEFFid,lower,upper,size\né,0,3,1024\nb,2,5,8\n", true),
        utf16(u"id,lower,upper,size\né,0,3,1024\nb,2,5,8\n", false),
    };
    for (const std::string& bytes : spellings) {
        SCOPED_TRACE(bytes);
        const BufferTable table = must(parseBufferTable(bytes));
        EXPECT_THAT(table.ids, ElementsAre("é", "b"));
        EXPECT_THAT(table.requests, ElementsAre(FieldsAre(1024, 0, 2), FieldsAre(8, 2, 4)));
    }
}

TEST(BufferTable, KeepsSeparatorsAndQuotesInsideAnId) {
    EXPECT_THAT(must(parseBufferTable("id,lower,upper,size\n\"a, \"\"b\"\"\",0,1,1")).ids,
                ElementsAre("a, \"b\""));
}

TEST(BufferTable, NamesTheRowAtFault) {
    const auto fault = [](const std::string& row) {
        return errorOf(parseBufferTable("id,lower,upper,size\n\na,0,1,1\n" + row));
    };
    EXPECT_THAT(fault("b,0,1,big"), HasSubstr("row 4: size is 'big'"));
    EXPECT_THAT(fault("b,0,1.5,1"), HasSubstr("row 4: upper is '1.5'"));
    EXPECT_THAT(fault("b,0,1,1.05E+06"), HasSubstr("row 4: size is '1.05E+06'"));
    EXPECT_THAT(fault("b,0,1,99999999999999999999"), HasSubstr("row 4: size is '9999"));
    EXPECT_THAT(fault("b,0,1,-1"), HasSubstr("row 4: size is -1"));
    EXPECT_THAT(fault("b,3,3,1"), HasSubstr("row 4: upper is 3"));
    EXPECT_THAT(fault("b,0,1,2\nTotal,0,2,3"), HasSubstr("row 5: this is the total"));
    EXPECT_THAT(fault("b,0,1"), HasSubstr("row 4: size is missing"));
    EXPECT_THAT(fault("b,0,1,1,024"), HasSubstr("row 4: there are 5 cells"));
    EXPECT_THAT(fault("\"b,0,1,1"), HasSubstr("row 4: a quote"));
}

TEST(BufferTable, RefusesOtherFilesByName) {
    const test::TemporaryFolder folder;
    const auto fault = [&](std::string_view bytes) {
        return errorOf(readBufferTable(folder.write("t.csv", bytes)));
    };
    EXPECT_THAT(fault(""), HasSubstr("t.csv: no row names the columns"));
    EXPECT_THAT(fault("id,lower,size\n"), HasSubstr("t.csv: row 1: the header has no column 'up"));
    EXPECT_THAT(fault("id,lower,upper,size,size\n"), HasSubstr("'size' more than once"));
    EXPECT_THAT(fault({"PK\3\4\0\0", 6}), HasSubstr("t.csv: this is not a text file"));
}

TEST(Csv, KeepsEveryCharacterOfACell) {
    std::string_view text = " a ,\"b\"\"\r\n,\",, \"c\"\r\nd\"e\n\"f";
    EXPECT_THAT(takeCsvRecord(text), testing::Optional(ElementsAre(" a ", "b\"\r\n,", "", "c")));
    EXPECT_THAT(takeCsvRecord(text), testing::Optional(ElementsAre("d\"e")));
    EXPECT_EQ(takeCsvRecord(text), std::nullopt);
}

TEST(Spreadsheet, NeverGuessesWhatANumberMeans) {
    EXPECT_EQ(wholeNumberIn("1,000", ','), 1000);
    EXPECT_EQ(wholeNumberIn("1.000.000", ';'), 1'000'000);
    EXPECT_EQ(wholeNumberIn("1\u00A0000,00", ';'), 1000);
    EXPECT_EQ(wholeNumberIn("-3", ','), -3);
    EXPECT_EQ(wholeNumberIn("9.95328E+05", ','), 995'328);
    EXPECT_EQ(wholeNumberIn("1,024000e+03", ';'), 1024);
    EXPECT_EQ(wholeNumberIn("0E+00", ','), 0);
    EXPECT_EQ(wholeNumberIn("3,000E+00", ','), 3);
    for (const char* inexact : {"1.0245E+03", "1E+03", "1.5E+00", "1.0E+", "E+00"})
        EXPECT_EQ(wholeNumberIn(inexact, ','), std::nullopt) << inexact;
    for (const char* unclear : {"1.000", "1,000", "1,5", "12,34,56", "0,512", "", "-", "--1"})
        EXPECT_EQ(wholeNumberIn(unclear, ';'), std::nullopt) << unclear;
}

} // namespace
} // namespace arenascope
