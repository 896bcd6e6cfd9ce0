#include "engine/requests/batch_list.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(BatchList, ReadsListsAsPeopleTypeThem) {
    for (const char* text : {"1,2,4", "1, 2, 4", "1;2;4", " 1 2  4 ", "1,2,4,", "1-2,4"})
        EXPECT_THAT(must(parseBatchList(text)), ElementsAre(1, 2, 4)) << text;
    for (const char* text : {"2-4", "2 - 4", "2–4", "2..4"})
        EXPECT_THAT(must(parseBatchList(text)), ElementsAre(2, 3, 4)) << text;
}

TEST(BatchList, KeepsOrderAndRepeats) {
    EXPECT_THAT(must(parseBatchList("3,1,3,5-4")), ElementsAre(3, 1, 3, 5, 4));
}

TEST(BatchList, NamesTheItemAtFault) {
    for (const std::string item :
         {"0", "-1", "2.5", "8k", "x", "4-", "1-2-3", "9223372036854775808"})
        EXPECT_THAT(errorOf(parseBatchList("1," + item + ",2")),
                    HasSubstr("'" + item + "' is not"));
    EXPECT_THAT(errorOf(parseBatchList(" , ")), HasSubstr("empty"));
    EXPECT_THAT(errorOf(parseBatchList("1-9223372036854775807")), HasSubstr("at most"));
}

} // namespace
} // namespace arenascope
