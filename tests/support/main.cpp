#include "tests/support/leak_listener.h"

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new arenascope::test::LeakListener);
    return RUN_ALL_TESTS();
}
