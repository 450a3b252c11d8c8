#include "core/base/QtText.h"
#include "core/diff/Diff.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

namespace propscope::test {

class RenamesTest : public QObject {
    Q_OBJECT

    static constexpr char kHeader[] = R"(
USTRUCT() struct FWick { GENERATED_BODY() UPROPERTY() float Length; };
UCLASS() class ALamp : public AActor { GENERATED_BODY()
    UPROPERTY(EditAnywhere) float Glow;
    UPROPERTY() int32 Fuel;
    UPROPERTY() FWick Trimmed;
};
UCLASS() class ATorch : public ALamp { GENERATED_BODY() };
)";

    static QString toldOf(const std::vector<Change>& changes)
    {
        QStringList lines;
        for (const Change& change : changes) {
            lines << toQString(change.message.english());
            if (change.rename && !change.rename->isRedirected)
                lines << toQString(change.rename->line);
        }
        return lines.join('\n');
    }

private slots:
    void recognises_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("redirect");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* from, const char* to, const char* redirect,
                            const char* expected) { QTest::newRow(name) << from << to << redirect << expected; };
        row("a member", "Glow", "Shine", "",
            "ALamp::Glow seems to have been renamed to Shine\n"
            "+PropertyRedirects=(OldName=\"/Script/G.Lamp.Glow\",NewName=\"/Script/G.Lamp.Shine\")");
        row("a member with a redirect, however else it changed", "int32 Fuel", "int64 Oil",
            "+PropertyRedirects=(OldName=Lamp.Fuel,NewName=Oil)",
            "ALamp::Fuel was renamed to Oil\nALamp::Oil changed its type from int32 to int64");
        row("another type is no rename", "int32 Fuel", "FName Oil", "",
            "ALamp::Fuel was removed\nALamp::Oil was added");
        row("a class, and not its child too", "ALamp", "ALight", "",
            "ALamp seems to have been renamed to ALight\n"
            "+ClassRedirects=(OldName=\"/Script/G.Lamp\",NewName=\"/Script/G.Light\")");
        row("a struct, and not its holder too", "FWick", "FCord", "+StructRedirects=(OldName=Wick,NewName=Cord)",
            "FWick was renamed to FCord");
        row("a module", "Source/G", "Source/H", "",
            "The module G was renamed to H\n+PackageRedirects=(OldName=\"/Script/G\",NewName=\"/Script/H\")");
        row("a module with a redirect", "Source/G", "Source/H",
            "+PackageRedirects=(OldName=/Script/G,NewName=/Script/H)", "The module G was renamed to H");
    }

    void recognises()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, redirect);
        QFETCH(const QString, expected);
        const auto edited = [&](QString text) { return text.replace(from, to).toStdString(); };
        const ProjectPtr before = projectOf(std::vector<LiteralFile>{{"Source/G/Lamp.h", kHeader}});
        const ProjectPtr after = projectOf(
            std::vector<LiteralFile>{{edited("Source/G/Lamp.h"), edited(kHeader)},
                                     {"Config/DefaultEngine.ini", "[CoreRedirects]\n" + redirect.toStdString()}});
        QCOMPARE(toldOf(diffProjects(*before, *after)), expected);
    }

    void whatAnOlderReportLacksIsNoChange()
    {
        const ProjectPtr project = loadedProject(sourcePath("resources/example/Lantern"));
        QByteArray report = reportOf(*project);
        report.replace("\"iniFiles\"", "\"unread\"").replace("\"factKinds\"", "\"unlisted\"");
        const ProjectPtr older = reopened(report);
        QVERIFY(older->findType("BP_BoathouseDoor")->parentMissing);
        QCOMPARE(toldOf(diffProjects(*older, *project)), "");
    }

    void aTypeMayMoveToAnotherModule()
    {
        const std::string oil = "UCLASS() class UOil : public UObject { GENERATED_BODY() };";
        const ProjectPtr before =
            projectOf(std::vector<LiteralFile>{{"Source/G/Lamp.h", kHeader}, {"Source/G/Oil.h", oil}});
        const ProjectPtr after =
            projectOf(std::vector<LiteralFile>{{"Source/G/Lamp.h", kHeader}, {"Source/H/Oil.h", oil}});
        QCOMPARE(
            toldOf(diffProjects(*before, *after)),
            "UOil moved from the module G to H\n+ClassRedirects=(OldName=\"/Script/G.Oil\",NewName=\"/Script/H.Oil\")");
    }
};

PROPSCOPE_SUITE(RenamesTest)

} // namespace propscope::test

#include "RenamesTest.moc"
