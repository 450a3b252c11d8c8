#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "core/rules/config/Secrets.h"
#include "core/rules/fixes/WhatIf.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

namespace propscope::test {

class ConfigTest : public QObject {
    Q_OBJECT

    static constexpr char kHeader[] = R"(
USTRUCT() struct FBand { GENERATED_BODY() UPROPERTY(Config) int32 Limit = 0; int32 Plain = 0; };
UCLASS(Config=Game) class UA : public UObject { GENERATED_BODY()
    UPROPERTY() int32 Unmarked;
    UPROPERTY(Config) int32 N = 5;
    UPROPERTY(Config) bool bOn;
    UPROPERTY(GlobalConfig) int32 Shared;
    UPROPERTY(Config) UTexture* Hard;
    UPROPERTY(Config) TSoftObjectPtr<UTexture> Soft;
    UPROPERTY(Config) TSubclassOf<AActor> Kind;
    UPROPERTY() FBand Band;
    UPROPERTY(Config) FBand Loaded;
    UPROPERTY(Config) TArray<int32> V;
    UPROPERTY(Config) TArray<FBand> Bands;
    UPROPERTY(Config) int32 S[2];
    UPROPERTY(Config, meta=(ConsoleVariable="g.Rate")) float Rate;
};
UCLASS() class UB : public UA { GENERATED_BODY() };
UCLASS() class ADock : public AActor { GENERATED_BODY() UPROPERTY(Config) int32 N; };
UCLASS() class UNameless : public UObject { GENERATED_BODY() UPROPERTY(Config) int32 N; UPROPERTY() int32 M; };
UCLASS(Config=Game) class UEmpty : public UObject { GENERATED_BODY() };
UCLASS() class UBetween : public UEmpty { GENERATED_BODY() };
UCLASS() class UBelow : public UBetween { GENERATED_BODY() UPROPERTY(Config) int32 N; };
UCLASS() class UOrphan : public UMissing { GENERATED_BODY() UPROPERTY(Config) int32 N; };
UCLASS(PerObjectConfig) class UEach : public UA { GENERATED_BODY() };
UCLASS(Config=GameUserSettings) class UPrefs : public UObject { GENERATED_BODY() UPROPERTY(Config) int32 N; };
UCLASS() class UPicks : public UA { GENERATED_BODY() virtual void OverrideConfigSection(FString& Name) override; };
)";

    static ProjectPtr projectWith(Text ini, EngineVersion version = {5, 6})
    {
        return projectOf({{"Source/G/A.h", kHeader},
                          {"Config/DefaultGame.ini", std::string(ini)},
                          {"Config/IOS/IOSGame.ini", "[/Script/G.A]\nbOn=True"},
                          {"Config/DefaultInput.ini", "[/Script/G.A]\nbOn=True"}},
                         version);
    }

    static Explanation answerOf(const Project& project, Text subject)
    {
        return explain(Overlay(project), subjectOf(project, subject), Question::Config);
    }

    static std::string detailsOf(const Explanation& answer)
    {
        std::vector<std::string> parts{std::string(verdictId(answer.verdict))};
        for (const Detail& detail : answer.details)
            parts.push_back(detail.isList ? concat("[", joined(detail.values, " "), "]") : detail.values.front());
        return joined(parts, " ");
    }

    static const Section& sectionOf(const Explanation& answer, Text id)
    {
        return *std::ranges::find(answer.sections, id, [](const Section& each) { return Text(each.title.id()); });
    }

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("subject");
        QTest::addColumn<QByteArray>("ini");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* subject, const char* lines, QByteArray expected) {
            QTest::newRow(name) << QByteArray(subject) << "[/Script/G.A]\n" + QByteArray(lines)
                                << expected.replace("@", "yes Config/DefaultGame.ini /Script/G.");
        };
        row("unmarked", "UA::Unmarked", "Unmarked=1", "no");
        row("unset", "UA::N", "", "@A N");
        row("the last line wins", "UA::N", "N=1\nn=2", "@A N 2");
        row("a bool keeps its b", "UA::bOn", "On=True", "@A bOn");
        row("the subclass wins", "UB::N", "[/Script/G.B]\nN=2\n[/Script/G.A]\nN=1", "@B N 2");
        row("the parent's section counts", "UB::N", "N=1", "@B N 1");
        row("the subclass's section does not", "UA::N", "[/Script/G.B]\nN=2", "@A N");
        row("GlobalConfig", "UB::Shared", "[/Script/G.B]\nShared=2", "@A Shared");
        row("a prefix letter", "UA::N", "[/Script/G.UA]\nN=2", "@A N");
        row("another module", "UA::N", "[/Script/H.A]\nN=2", "@A N");
        row("an actor", "ADock::N", "", "yes Config/DefaultEngine.ini /Script/G.Dock N");
        row("no name", "UNameless::N", "", "no");
        row("a name that is not passed on", "UBelow::N", "", "no");
        row("a missing parent", "UOrphan::N", "", "unknown");
        row("an object pointer", "UA::Hard", "", "no");
        row("a soft pointer", "UA::Soft", "", "@A Soft");
        row("a class pointer", "UA::Kind", "", "@A Kind");
        row("a struct's own member", "FBand::Limit", "", "no");
        row("the outer property decides", "UA::Band.Limit", "", "no");
        row("a member of a loaded struct", "UA::Loaded.Limit", "Loaded=(limit=3)", "@A Loaded 3");
        row("one object", "UEach::N", "[Foo Each]\nN=2", "@Each N");
        row("plus adds once", "UA::V", "+V=1\n+V=1", "@A V [1]");
        row("a dot always adds", "UA::V", "+V=1\n.V=1", "@A V [1 1]");
        row("minus removes", "UA::V", "+V=1\n+V=2\n-V=1", "@A V [2]");
        row("no sign replaces", "UA::V", "V=1\nV=2", "@A V [2]");
        row("forgetting keeps the constructor's", "UA::V", "+V=1\n!V=ClearArray", "@A V");
        row("emptying", "UA::V", "+V=1\n^V=", "@A V []");
        row("an identifying member", "UA::Bands", "@Bands=Id\n+Bands=(Id=1,Limit=1)\n+Bands=(Id=1,Limit=2)",
            "@A Bands [(Id=1,Limit=2)]");
        row("a static array", "UA::S", "S[1]=8\nS[0]=7\nS=9", "@A S [7 8]");
        row("a console variable", "UA::Rate", "g.Rate=2\nRate=3", "@A g.Rate 2");
        row("a section chosen in code", "UPicks::N", "N=1", "unknown");
    }

    void answers()
    {
        QFETCH(const QByteArray, subject);
        QFETCH(const QByteArray, ini);
        QFETCH(const QByteArray, expected);
        const ProjectPtr project = projectWith(viewOf(ini));
        QCOMPARE(detailsOf(answerOf(*project, viewOf(subject))), viewOf(expected));
        QCOMPARE(detailsOf(answerOf(*reopened(reportOf(*project)), viewOf(subject))), viewOf(expected));
    }

    void tellsOfLinesThatDoNotCountEverywhere()
    {
        const Explanation answer = answerOf(*projectWith(""), "UA::bOn");
        for (const Text id : {"ini-line-conditional", "ini-line-wrong-file", "ini-unset"})
            QVERIFY(std::ranges::any_of(answer.steps, [id](const Step& step) { return step.message.id() == id; }));
    }

    void thePastedLinesGiveTheValue()
    {
        const auto pasted = [](Text subject) { return sectionOf(answerOf(*projectWith(""), subject), "lines").steps; };
        QCOMPARE(pasted("UB::N").front().code, "[/Script/G.B]\nN=5");
        QCOMPARE(pasted("UEach::N").back().code, "[ObjectName Each]\nN=5");
        for (const Text subject : {"UB::Shared", "UA::V", "UA::S", "UA::Rate", "UA::Soft"})
            QCOMPARE(Text(answerOf(*projectWith(pasted(subject).front().code), subject).details.back().title.id()),
                     "value");
    }

    void saveConfigNeedsAnAllowedSectionFrom54()
    {
        const auto keeps = [](Text subject, Text ini, EngineVersion version) {
            return verdictId(sectionOf(answerOf(*projectWith(ini, version), subject), "saveConfig").verdict.value());
        };
        QCOMPARE(keeps("UA::N", "", {5, 3}), "yes");
        QCOMPARE(keeps("UA::N", "", {5, 4}), "no");
        QCOMPARE(keeps("UA::N", "[SectionsToSave]\n+Section=/Script/G.A", {5, 4}), "yes");
        QCOMPARE(keeps("UA::N", "[SectionsToSave]\nbCanSaveAllSections=true", {5, 4}), "yes");
        QCOMPARE(keeps("UPrefs::N", "", {5, 4}), "yes");
    }

    void aFixAddsWhatIsMissing()
    {
        const ProjectPtr project = projectWith("");
        QVERIFY(answerOf(*project, "UA::Band.Limit").fixes.at(0).code.contains("UPROPERTY(Config) FBand Band"));
        QCOMPARE(std::ssize(answerOf(*project, "UNameless::M").fixes.at(0).edits), 2);
        QVERIFY(answerOf(*project, "UBelow::N").fixes.at(0).code.contains("Game"));
        QVERIFY(answerOf(*project, "UA::Hard").fixes.empty());
        QVERIFY(answerOf(*project, "FBand::Limit").fixes.empty());
    }

    void aWhatIfShowsTheValueThatWouldLoad()
    {
        const ProjectPtr project = projectWith("[/Script/G.A]\nUnmarked=4");
        const Subject subject = subjectOf(*project, "UA::Unmarked");
        WhatIf whatIf(*project, subject);
        QCOMPARE(std::ranges::count(whatIf.switches(), "Config", &WhatIfSwitch::specifier), 1);
        whatIf.setSpecifier("Config", true);
        QCOMPARE(explain(whatIf.overlay(), subject, Question::Config).details.back().values.front(), "4");
    }

    void aReportWithholdsSecrets()
    {
        const ProjectPtr project =
            projectOf({{"Source/G/A.h", R"(
USTRUCT() struct FLogin { GENERATED_BODY() UPROPERTY() FString Password; };
UCLASS(Config=Game) class UA : public UObject { GENERATED_BODY()
    UPROPERTY(Config) FString API_Key;
    UPROPERTY(Config, meta=(PasswordField=true)) FString Pin;
    UPROPERTY(Config) TArray<FLogin> Logins;
    UPROPERTY(Config) int32 MaxTokens;
};)"},
                       {"Config/DefaultGame.ini",
                        "[/Script/G.A]\nAPI_Key=hush\nPin=hush\n+Logins=(Password=hush)\nMaxTokens=4321"}});
        const QByteArray report = reportOf(*project);
        QVERIFY(!report.contains("hush"));
        QVERIFY(report.contains("4321"));
        QVERIFY(!reportOf(*project, {.format = ReportFormat::Html}).contains("hush"));
        QCOMPARE(answerOf(*project, "UA::Pin").details.back().values.front(), "hush");
        const Type* type = project->findType("UA");
        const Subject pin{type, {type->findProperty("Pin")}};
        QVERIFY(isSetToSecret(*project, pin));
        QCOMPARE(explainSecretConfig(Overlay(*project), pin).details.back().values.front(), "<withheld>");
    }

    void aReportOfTheFirstReleaseDoesNotKnow()
    {
        QByteArray report = reportOf(*projectWith(""));
        const ProjectPtr project = reopened(report.replace("\"iniFiles\"", "\"unread\""));
        QCOMPARE(detailsOf(answerOf(*project, "UA::N")), "unknown");
        QCOMPARE(detailsOf(answerOf(*project, "UA::Unmarked")), "no");
    }
};

PROPSCOPE_SUITE(ConfigTest)

} // namespace propscope::test

#include "ConfigTest.moc"
