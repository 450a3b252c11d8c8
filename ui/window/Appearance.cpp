#include "ui/window/Appearance.h"

#include "ui/widgets/FlatStyle.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace propscope::ui {
namespace {

/// lupdate 6.4 does not always follow a nested namespace: it files some strings under the class's bare name, and some
/// under the namespace alone.
class CatalogueTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override
    {
        constexpr std::string_view scope = "propscope::ui::";
        QString text = QTranslator::translate(context, source, disambiguation, count);
        if (!context || !std::string_view(context).starts_with(scope))
            return text;
        for (const char* other : {context + scope.size(), "propscope::ui"}) {
            if (text.isEmpty())
                text = QTranslator::translate(other, source, disambiguation, count);
        }
        return text;
    }
};

bool installCatalogue(const QString& name, const QString& folder)
{
    auto translator = std::make_unique<CatalogueTranslator>(QCoreApplication::instance());
    if (!translator->load(name, folder))
        return false;
    return QCoreApplication::installTranslator(translator.release());
}

QString translationFor(const QLocale& locale)
{
    if (locale.language() == QLocale::Japanese)
        return QStringLiteral("ja");
    const bool simplified = locale.language() == QLocale::Chinese && locale.script() != QLocale::TraditionalHanScript;
    return simplified ? QStringLiteral("zh_CN") : QString();
}

} // namespace

void applyAppearance(Theme theme)
{
    applyTheme(theme);
    QApplication::setStyle(new FlatStyle);
}

void installTranslations(const QString& language)
{
    const QString name =
        translationFor(QLocale(language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language));
    // Qt's own dialogs follow only if ours do, so that the window is never in two languages.
    if (!name.isEmpty() && installCatalogue("propscope_" + name, ":/i18n"))
        installCatalogue("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace propscope::ui
