#include "app/gui/languages.h"

#include "widgets/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>

namespace arenascope {
namespace {

constexpr auto kCatalogues = ":/translations";

/// Says nothing under a NeutralLocale.
class ScreenTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        return NeutralLocale::holds()
                   ? QString()
                   : QTranslator::translate(context, source, disambiguation, count);
    }
};

void installCatalogue(QTranslator* translator, const QString& name, const QString& folder) {
    translator->setObjectName(kCatalogues);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages() {
    QStringList found;
    for (const QFileInfo& file : QDir(kCatalogues).entryInfoList({"*.qm"}))
        found << file.baseName().section('_', 1);
    return found;
}

QString languageName(const QString& language) {
    // Qt's own name for it is "American English".
    return language == "en" ? "English" : QLocale(language).nativeLanguageName();
}

QString bestLanguage(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const QString& language : languages()) {
            const QLocale offered(language);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
    }
    return "en";
}

void installLanguage(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(kCatalogues));

    const QLocale system = QLocale::system();
    const QString chosen = language.isEmpty() ? bestLanguage(system.uiLanguages()) : language;
    const bool keepsNumbers = language.isEmpty() || QLocale(chosen).language() == system.language();
    QLocale::setDefault(keepsNumbers ? system : QLocale(chosen));

    // English lies beneath every language, for its plurals.
    installCatalogue(new QTranslator(application), "arenascope_en", kCatalogues);
    if (chosen == "en")
        return;
    installCatalogue(new ScreenTranslator(application), "arenascope_" + chosen, kCatalogues);
    installCatalogue(new ScreenTranslator(application), "qtbase_" + chosen,
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void neutraliseCLocale() {
    // NOLINTBEGIN(concurrency-mt-unsafe): none of our threads has started.
    std::setlocale(LC_ALL, "C");
    std::setlocale(LC_CTYPE, "C.UTF-8"); // Input methods need UTF-8.
    // NOLINTEND(concurrency-mt-unsafe)
}

} // namespace arenascope
