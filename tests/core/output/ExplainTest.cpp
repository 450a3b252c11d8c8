#include "core/output/explain/Explain.h"
#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace propscope::test {

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_project = projectOf("USTRUCT(noexport) struct FBeat { UPROPERTY(Transient) FFrameRate Rate; };\n"
                              "DECLARE_DYNAMIC_DELEGATE_OneParam(FOnBeat, FBeat, Beat);\n"
                              "UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n"
                              "UPROPERTY(EditAnywhere, Category=\"\x1b[2J\")\nfloat Glow;\n"
                              "UPROPERTY() FBeat Beat;\n"
                              "UFUNCTION(BlueprintCallable) void Pace(const FFrameRate& Rate); };\n");
    }

    void jsonOfProperty()
    {
        const QJsonObject glow = jsonOf("ALamp::Glow");
        QCOMPARE(glow["sequencer"]["verdict"], "no");
        QVERIFY(!glow["sequencer"]["steps"][0]["text"].toString().isEmpty());
        QVERIFY(glow["sequencer"]["fixes"][0]["diff"].toString().contains("Interp"));
        QCOMPARE(glow["events"]["fixes"], QJsonArray());
        QCOMPARE(glow["survival"].toObject().size(), 13);
        QCOMPARE(glow["survival"]["pie"]["verdict"], "yes");
        QVERIFY(glow["survival"]["pie"]["journey"].isObject());
        QCOMPARE(glow["flagReasons"][0]["flag"], "Edit");
        QVERIFY(!glow.contains("mirrors"));
    }

    void structPropertyListsItsMembers()
    {
        const QJsonValue rate = jsonOf("ALamp::Beat").value("members")[0];
        QCOMPARE(rate["subject"], "ALamp::Beat.Rate");
        QCOMPARE(rate["survival"]["save"], "no");
        QVERIFY(textOf("ALamp::Beat").contains("Members of FBeat"));
    }

    void mirrorsComeInTheOrderOfEmission()
    {
        for (const Text subject : {"FBeat", "FOnBeat", "ALamp::Beat"})
            QCOMPARE(jsonOf(subject).value("mirrors"), (QJsonArray{"FFrameRate", "FBeat"}));
        QCOMPARE(jsonOf("ALamp::Pace").value("mirrors"), QJsonArray{"FFrameRate"});
        QVERIFY(textOf("ALamp::Pace").startsWith("void Pace(const FFrameRate& Rate)\n"));
        QVERIFY(textOf("FBeat").contains("FFrameRate Rate;"));
    }

    void classListsOwnThenInheritedProperties()
    {
        const QJsonArray properties = jsonOf("ALamp").value("properties").toArray();
        QCOMPARE(properties.first()["name"], "Glow");
        QCOMPARE(properties.last()["declaredIn"], "AActor");
        const QString text = textOf("ALamp");
        QVERIFY(text.contains("Declared in ALamp"));
        QVERIFY(text.indexOf("Inherited from AActor") > text.indexOf("Glow"));
    }

    void textSaysNoSurvivalReasonTwice()
    {
        const QString survival = textOf("ALamp::Glow").section("\nSurvival\n", 1).section("\nFlags", 0, 0).simplified();
        const QJsonObject operations = jsonOf("ALamp::Glow").value("survival").toObject();
        for (const QJsonValue operation : operations) {
            for (const QJsonValue step : operation["steps"].toArray())
                QVERIFY2(survival.count(step["text"].toString()) == 1, qPrintable(step["text"].toString()));
        }
    }

    void colourAddsOnlyColour()
    {
        const QString plain = textOf("ALamp::Glow");
        QVERIFY(!plain.contains('\x1b'));
        QString coloured = textOf("ALamp::Glow", Colouring::Ansi);
        QVERIFY(coloured != plain);
        QCOMPARE(coloured.remove(QRegularExpression("\x1b\\[\\d+m")), plain);
    }

private:
    QJsonObject jsonOf(Text subject) const
    {
        const std::string json = explainAsJson(*m_project, findSubject(*m_project, subject).value());
        return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    }

    QString textOf(Text subject, Colouring colouring = Colouring::None) const
    {
        return toQString(explainAsText(*m_project, findSubject(*m_project, subject).value(), colouring));
    }

    ProjectPtr m_project;
};

PROPSCOPE_SUITE(ExplainTest)

} // namespace propscope::test

#include "ExplainTest.moc"
