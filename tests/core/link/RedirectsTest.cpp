#include "core/model/Redirects.h"

#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

namespace propscope::test {

class RedirectsTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(Text ini)
    {
        const std::string header =
            "UENUM() enum class EMode : uint8 { Calm };\n"
            "UCLASS() class ALamp : public AActor { GENERATED_BODY() UPROPERTY() float Shine; };\n"
            "UCLASS() class ATorch : public ALamp { GENERATED_BODY() };";
        const std::string blueprint = "Begin Object Class=/Script/Engine.Blueprint Name=\"BP_Lamp\"\n"
                                      "   ParentClass=\"/Script/CoreUObject.Class'/Script/G.Sconce'\"\n"
                                      "End Object\n";
        return projectOf(std::vector<LiteralFile>{
            {"Config/DefaultEngine.ini", std::string(ini)}, {"Source/G/Lamp.h", header}, {"BP_Lamp.T3D", blueprint}});
    }

    static std::string withHeading(const QByteArray& lines)
    {
        return concat(lines.startsWith('[') ? "" : "[CoreRedirects]\n", viewOf(lines));
    }

    static void addRow(const char* name, const char* lines, const char* expected)
    {
        QTest::newRow(name) << QByteArray(lines) << QByteArray(expected);
    }

private slots:
    void redirectsAClass_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("expected");
        addRow("whole names", "+ClassRedirects=(OldName=\"/Script/G.A\",NewName=\"/Script/H.B\")", "/Script/H.B");
        addRow("omitted parts stay", "+ClassRedirects=(OldName=A,NewName=B)", "/Script/G.B");
        addRow("any case", "[coreredirects]\n+classredirects = ( oldname=\"/script/g.a\", newname=B )", "/Script/G.B");
        addRow("another package", "+ClassRedirects=(OldName=/Script/X.A,NewName=B)", "/Script/G.A");
        addRow("another kind", "+StructRedirects=(OldName=A,NewName=B)", "/Script/G.A");
        addRow("one pass", "+ClassRedirects=(OldName=A,NewName=B)\n+ClassRedirects=(OldName=B,NewName=C)",
               "/Script/G.B");
        addRow("a cycle", "+ClassRedirects=(OldName=A,NewName=B)\n+ClassRedirects=(OldName=B,NewName=A)",
               "/Script/G.B");
        addRow("the first wins", "+ClassRedirects=(OldName=A,NewName=B)\n+ClassRedirects=(OldName=A,NewName=C)",
               "/Script/G.B");
        addRow("the most specific wins",
               "+ClassRedirects=(OldName=A,NewName=B)\n+ClassRedirects=(OldName=/Script/G.A,NewName=C)", "/Script/G.C");
        addRow("packages join in",
               "+PackageRedirects=(OldName=/Script/G,NewName=/Script/H)\n+ClassRedirects=(OldName=A,NewName=B)",
               "/Script/H.B");
        addRow("substring", "+PackageRedirects=(OldName=\"ipt/G\",NewName=\"ipt/Go\",MatchSubstring=true)",
               "/Script/Go.A");
        addRow("wildcard", "+PackageRedirects=(OldName=\"/Script/...\",NewName=\"/Code/\",MatchWildcard=true)",
               "/Code/G.A");
        addRow("instances only", "+ClassRedirects=(OldName=A,NewName=B,InstanceOnly=true)", "/Script/G.A");
        addRow("taken away", "+ClassRedirects=(OldName=A,NewName=B)\n-ClassRedirects=(OldName=A,NewName=B)",
               "/Script/G.A");
        addRow("replaced", "ClassRedirects=(OldName=A,NewName=B)\nClassRedirects=(OldName=X,NewName=Y)", "/Script/G.A");
        addRow("another section", "[/Script/Engine.CollisionProfile]\n+ClassRedirects=(OldName=A,NewName=B)",
               "/Script/G.A");
        addRow("older class form", "[/Script/Engine.Engine]\n+ActiveClassRedirects=(OldClassName=A,NewClassName=B)",
               "/Script/G.B");
        addRow("older game form",
               "[/Script/Engine.Engine]\n+ActiveGameNameRedirects=(OldGameName=/Script/G,NewGameName=/Script/H)",
               "/Script/H.A");
        addRow("older plugin form",
               "[/Script/Engine.Engine]\n+ActivePluginRedirects=(OldPluginName=Script,NewPluginName=P)", "/P/G.A");
    }

    void redirectsAClass()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QByteArray, expected);
        const ProjectPtr project = projectWith(withHeading(lines));
        QCOMPARE(project->redirects().path(RedirectKind::Class, "/Script/G.A"), viewOf(expected));
        QCOMPARE(reopened(reportOf(*project))->redirects().path(RedirectKind::Class, "/Script/G.A"), viewOf(expected));
    }

    void redirectsAProperty_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("expected");
        addRow("on a parent", "+PropertyRedirects=(OldName=/Script/G.Lamp.Glow,NewName=/Script/G.Lamp.Shine)", "Shine");
        addRow("with a colon", "+PropertyRedirects=(OldName=/Script/G.Lamp:Glow,NewName=Shine)", "Shine");
        addRow("the class first",
               "+PropertyRedirects=(OldName=Lamp.Glow,NewName=Shine)\n+PropertyRedirects=(OldName=Torch.Glow,NewName="
               "Fire)",
               "Fire");
        addRow("not under the class's old name",
               "+ClassRedirects=(OldName=Light,NewName=Lamp)\n+PropertyRedirects=(OldName=Light.Glow,NewName=Shine)",
               "Glow");
        addRow("older tagged form",
               "[/Script/"
               "Engine.Engine]\n+TaggedPropertyRedirects=(ClassName=Lamp,OldPropertyName=Glow,NewPropertyName=Shine)",
               "Shine");
        addRow("older field form",
               "[/Script/Engine.Engine]\n+K2FieldRedirects=(OldFieldName=Lamp.Glow,NewFieldName=Lamp.Shine)", "Shine");
    }

    void redirectsAProperty()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QByteArray, expected);
        const ProjectPtr project = projectWith(withHeading(lines));
        QCOMPARE(project->redirects().member(RedirectKind::Property, *project->findType("ATorch"), "Glow").name.name,
                 viewOf(expected));
    }

    void mergesValueChanges()
    {
        const ProjectPtr project = projectWith(
            "[CoreRedirects]\n+EnumRedirects=(OldName=EWay,NewName=EMode,ValueChanges=((\"Slow\",\"Calm\")))\n"
            "[/Script/Engine.Engine]\n+EnumRedirects=(EnumName=EMode,OldEnumEntry=Idle,NewEnumEntry=Calm)");
        const Type& mode = *project->findType("/Script/G.EWay");
        QCOMPARE(project->redirects().enumerator(mode, "EWay::slow"), "Calm");
        QCOMPARE(project->redirects().enumerator(mode, "Idle"), "Calm");
        QCOMPARE(project->redirects().enumerator(mode, "Fast"), "Fast");
    }

    void aBlueprintKeepsARedirectedParent()
    {
        QVERIFY(projectWith("")->findType("BP_Lamp")->parentMissing);
        const ProjectPtr project =
            projectWith("[CoreRedirects]\n+ClassRedirects=(OldName=sconce,NewName=/script/g.LAMP)");
        QCOMPARE(project->findType("BP_Lamp")->parent, project->findType("ALamp"));
    }

    void followsRedirectorsAndEndsTheirCycles()
    {
        static constexpr Redirector moved[] = {{"A_C", "/Game/B.B_C"}};
        static constexpr Redirector renamed[] = {{"B_C", "C_C"}, {"X", "Y"}, {"Y", "X"}};
        const auto package = [](const char* name, std::span<const Redirector> redirectors) {
            auto contents = std::make_shared<FileContents>();
            contents->asset.redirectors = redirectors;
            return SourceFile{.package = name, .contents = std::move(contents)};
        };
        const SourceFile files[] = {package("/Game/A", moved), package("/Game/B", renamed)};
        const Redirects redirects({}, files);
        QCOMPARE(redirects.path(RedirectKind::Class, "/game/a.A_C"), "/Game/B.C_C");
        QCOMPARE(redirects.path(RedirectKind::Class, "/Game/B.X"), "/Game/B.X");
    }
};

PROPSCOPE_SUITE(RedirectsTest)

} // namespace propscope::test

#include "RedirectsTest.moc"
