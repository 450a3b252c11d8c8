#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/ui/why/Reading.h"
#include "ui/why/WhyPanel.h"
#include "ui/window/Appearance.h"

#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace propscope::test {

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> placesIn(const QString& text)
    {
        static const QRegularExpression place("%L?[1-9n]");
        QSet<QString> places;
        for (const QRegularExpressionMatch& match : place.globalMatch(text))
            places.insert(match.captured());
        return places;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("catalogue");
        QTest::newRow("ja") << "propscope_ja";
        QTest::newRow("zh_CN") << "propscope_zh_CN";
    }

    void everyEntryIsTranslatedWithItsArguments()
    {
        QFETCH_GLOBAL(const QString, catalogue);
        QXmlStreamReader xml(readBytes(sourcePath("resources/i18n/" + catalogue + ".ts")));
        QString source;
        int entries = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                QVERIFY2(!translation.isEmpty() && placesIn(translation) == placesIn(source), qPrintable(source));
                ++entries;
            }
        }
        QVERIFY(!xml.hasError() && entries > 1000);
    }

    void translatesTheWindowAndExplanationsButNotReports()
    {
        QFETCH_GLOBAL(const QString, catalogue);
        ui::installTranslations(catalogue.section('_', 1));
        const auto removal =
            qScopeGuard([] { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); });

        const ProjectPtr project =
            projectOf("UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY() float Glow; };");
        const Message headline =
            explain(Overlay(*project), subjectOf(*project, "ALamp::Glow"), Question::Sequencer).headline;
        QCOMPARE(headline.english(), "Glow is not animatable");
        QVERIFY(headline.translated().contains("Glow") && !headline.translated().contains("animatable"));
        const ui::WhyPanel panel;
        QVERIFY(!wordsIn(panel).contains("Nothing is selected"));
    }
};

PROPSCOPE_SUITE(TranslationTest)

} // namespace propscope::test

#include "TranslationTest.moc"
