#include "tests/app/gui/random_user/random_user.h"
#include "tests/widgets/support/suites.h"

#include <QTest>

namespace arenascope::test {

class UserTest : public QObject {
    Q_OBJECT

    static int numberIn(const char* variable, int usual) {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

private slots:
    void nothingThatAUserDoesBreaksTheWindow() {
        const int seed = numberIn("ARENASCOPE_USER_SEED", 1);
        const int actions = numberIn("ARENASCOPE_USER_ACTIONS", 600);
        qInfo("ARENASCOPE_USER_SEED=%d ARENASCOPE_USER_ACTIONS=%d", seed, actions);
        RandomUser user(seed);
        QCOMPARE(user.tourThePages(), QString());
        for (int action = 1; action <= actions; ++action) {
            const QString fault = user.act();
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("seed %1, action %2: ").arg(seed).arg(action) + fault));
        }
        QCOMPARE(user.checkThatItStillWorks(), QString());
    }
};

const bool kUserSuite = addSuite<UserTest>("user");

} // namespace arenascope::test

#include "user_test.moc"
