#include "core/base/QtText.h"
#include "core/output/uses/ValueChainOutput.h"
#include "core/uses/values/ValueText.h"
#include "tests/core/uses/LampProject.h"
#include "tests/support/Suite.h"
#include "tests/support/TestReports.h"

namespace propscope::test {

class ValuesTest : public QObject {
    Q_OBJECT

    static std::string chainOf(const Project& project, Text subject)
    {
        const DefaultValue value = defaultValueOf(project, subjectOf(project, subject));
        std::vector<std::string> steps;
        steps.reserve(value.steps.size());
        for (const ValueStep& step : value.steps)
            steps.push_back(concat(step.place, " ", step.shownText().english()));
        return joined(steps, " > ") + (value.doubt.empty() ? "" : " ?");
    }

    static std::string overridesOf(Text subject, const UseIndex& index)
    {
        std::vector<std::string> parts;
        for (const auto& [step, depth] : valueChainOf(index, subjectOf(index.project(), subject)).overrides)
            parts.push_back(concat(std::string(depth, '>'), step.place, " ", step.text));
        return joined(parts, "; ");
    }

    UseIndexPtr m_index;

private slots:
    void initTestCase() { m_index = indexOf(lampProject()); }

    void findsTheDefault_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* subject, const char* expected) {
            QTest::newRow(subject) << QByteArray(expected);
        };
        row("ALamp::Glow", "Lamp.h 0.8 > ALamp() 1 > DefaultGame.ini 2");
        row("BP_Street::Glow", "Lamp.h 0.8 > ALamp() 1 > DefaultGame.ini 2 > BP_Lamp 3.5 > BP_Street 9");
        row("ALamp::Count", "Lamp.h 0");
        row("ATorch::Count", "ATorch() 2");
        row("AFlare::Count", "Lamp.h 0 ?");
        row("BP_Street::Count", "BP_Lamp 5");
        row("ALamp::bLit", "Lamp.h true");
        row("ALamp::Label", "Lamp.h \"Quay\"");
        row("ALamp::Reach", "ALamp() set by code");
        row("BP_Lamp::Fuel", "Lamp.h Oil > BP_Lamp Gas");
        row("BP_Lamp::Flicker", "BP_Lamp (Rate=2)");
        row("BP_Street::Flicker.Rate", "Lamp.h 6 > BP_Lamp 2");
        row("BP_Street::Flicker.Depth", "Lamp.h 0.5");
        row("BP_Street::Heat", "BP_Lamp 4 > BP_Street 8");
        row("BP_Street::Soot", "BP_Lamp 0");
        row("BP_Street::Wick.Length", "Lamp.h 1 > BP_Lamp 2 > BP_Street 3");
        row("ALamp::InitialLifeSpan", "AActor not known");
    }

    void findsTheDefault()
    {
        QFETCH(const QByteArray, expected);
        QCOMPARE(chainOf(m_index->project(), QTest::currentDataTag()), viewOf(expected));
    }

    void aReopenedReportHasTheSameDefault()
    {
        QCOMPARE(chainOf(*reopened(reportOf(m_index->project())), "BP_Street::Glow"),
                 chainOf(m_index->project(), "BP_Street::Glow"));
    }

    void listsWhatOverridesIt()
    {
        QCOMPARE(overridesOf("ALamp::Glow", *m_index), "BP_Lamp 3.5; >BP_Street 9");
        QCOMPARE(overridesOf("BP_Street::Glow", *m_index), "");
        QCOMPARE(overridesOf("ALamp::Count", *m_index), "BP_Lamp 5; ATorch() 2; ALamp::BeginPlay 7");
        QCOMPARE(overridesOf("FFlicker::Rate", *m_index), "BP_Lamp 2");
        QCOMPARE(overridesOf("BP_Lamp::Wick.Length", *m_index), "BP_Street 3");
        QCOMPARE(overridesOf("UWick::Length", *m_index), "BP_Lamp, Wick 2; >BP_Street, Wick 3");
    }

    void aPlacedActorOverridesItsClass()
    {
        const ActorSpec actor{{"BP_Street_2", "/Game/BP_Street.BP_Street_C", {floatValue("Glow", 1)}},
                              "Quay",
                              {{"Wick", "/Script/G.Wick", {intValue("Length", 4)}},
                               {"Spare", "/Script/G.Wick", {intValue("Length", 5)}}}};
        std::vector<LiteralFile> files = lampProject();
        files.push_back({"Content/Harbour.umap", packageOf(MapSpec{"/Game/Harbour", {actor}}).toStdString()});
        const UseIndexPtr index = indexOf(files);
        QCOMPARE(overridesOf("ALamp::Glow", *index), "BP_Lamp 3.5; >BP_Street 9; >>Harbour, Quay 1");
        QCOMPARE(overridesOf("BP_Lamp::Wick.Length", *index), "BP_Street 3; >Harbour, Quay.Wick 4");
        QCOMPARE(overridesOf("UWick::Length", *index),
                 "BP_Lamp, Wick 2; >BP_Street, Wick 3; >>Harbour, Quay.Wick 4; Harbour, Quay.Spare 5");
    }

    void aBlueprintEnumeratorShowsItsLabel()
    {
        const BlueprintSpec lamp{.name = "BP_Lamp",
                                 .variables = {{.name = "Mood", .type = {"byte", "/Game/E_Mood.E_Mood"}}},
                                 .defaults = {enumValue("Mood", "E_Mood", "E_Mood::NewEnumerator1")}};
        const ProjectPtr project =
            projectOf({{"E_Mood.uasset", packageOf(EnumSpec{"E_Mood", {"Calm", "Stormy"}}).toStdString()},
                       {"BP_Lamp.uasset", packageOf(lamp).toStdString()}});
        QCOMPARE(chainOf(*project, "BP_Lamp::Mood"), "BP_Lamp Stormy");
    }

    void anUnsetEnumShowsItsZero_data()
    {
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("Oil, Gas") << QByteArray("Oil");
        QTest::newRow("Oil = 0x00 UMETA(DisplayName = \"Whale\"), Gas = 4") << QByteArray("Oil");
        QTest::newRow("Oil UMETA(Hidden) = 1, Gas = 0") << QByteArray("Gas");
        QTest::newRow("Oil = 0x0B, Gas") << QByteArray("0");
        QTest::newRow("Oil = 0 + Base, Gas") << QByteArray("0");
    }

    void anUnsetEnumShowsItsZero()
    {
        QFETCH(const QByteArray, expected);
        const ProjectPtr project =
            projectOf({{"Lamp.h", concat("UENUM() enum class EFuel : uint8 { ", QTest::currentDataTag(), " };\n",
                                         "UCLASS() class ULamp : public UObject { GENERATED_BODY() "
                                         "UPROPERTY() EFuel Fuel; };")}});
        QCOMPARE(chainOf(*project, "ULamp::Fuel"), concat("Lamp.h ", viewOf(expected)));
        QCOMPARE(chainOf(*reopened(reportOf(*project)), "ULamp::Fuel"), concat("Lamp.h ", viewOf(expected)));
    }

    void theOutputLeadsWithTheWinner()
    {
        const ValueChain chain = valueChainOf(*m_index, subjectOf(m_index->project(), "BP_Lamp::Glow"));
        const std::string text = valueChainAsText(chain);
        QVERIFY(text.starts_with("Default: 3.5, from BP_Lamp\n  Lamp.h: 0.8  [Source/G/Lamp.h:6]\n"));
        QVERIFY(text.ends_with("Overridden in:\n  BP_Street: 9\n"));
        std::string json;
        JsonWriter writer(json);
        writeValueChain(writer, chain);
        QVERIFY(json.starts_with(R"({"origin":"blueprint","place":"BP_Lamp","text":"3.5",)"));
    }
};

PROPSCOPE_SUITE(ValuesTest)

} // namespace propscope::test

#include "ValuesTest.moc"
