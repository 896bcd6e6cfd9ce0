#include "tests/widgets/support/suites.h"

#include <QApplication>
#include <QLocale>
#include <QTest>

#include <map>

namespace arenascope::test {
namespace {

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const std::string& name, SuiteFactory factory) {
    return suites().emplace(name, factory).second;
}

} // namespace arenascope::test

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    QStringList arguments = QApplication::arguments();
    const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
    int ran = 0;
    int failures = 0;
    for (const auto& [name, factory] : arenascope::test::suites()) {
        if (wanted.empty() || wanted == name) {
            failures += QTest::qExec(factory().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("There is no suite named %s", wanted.c_str());
    return ran > 0 && failures == 0 ? 0 : 1;
}
