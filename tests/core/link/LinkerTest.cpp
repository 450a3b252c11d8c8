#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class LinkerTest : public QObject {
    Q_OBJECT

    static std::string problemIds(const Project& project)
    {
        std::vector<std::string> ids;
        for (const Problem& problem : project.problems())
            ids.push_back(problem.id);
        return joined(ids, " ");
    }

private slots:
    void cutsAndReportsAnInheritanceCycle()
    {
        const ProjectPtr project = projectOf("UCLASS() class UA : public UB { GENERATED_BODY() };\n"
                                             "UCLASS() class UB : public UA { GENERATED_BODY() };\n"
                                             "UCLASS() class USelf : public USelf { GENERATED_BODY() };");
        QCOMPARE(problemIds(*project), "inheritance-cycle inheritance-cycle");
        QVERIFY(project->findType("UA")->brokenAncestor());
        QVERIFY(!project->findType("USelf")->parent);
    }

    void cutsAnAncestryOfMoreThan256()
    {
        std::string header = "UCLASS() class U0 : public UObject { GENERATED_BODY() };\n";
        for (int level = 1; level < 300; ++level)
            header += concat("UCLASS() class U", std::to_string(level), " : public U", std::to_string(level - 1),
                             " { GENERATED_BODY() };\n");
        QCOMPARE(problemIds(*projectOf(header)), "inheritance-too-deep");
    }

    void keepsNamesakesAndResolvesToTheNearest()
    {
        const std::string slot = "USTRUCT() struct FSlot { GENERATED_BODY() };\n";
        const ProjectPtr project = projectOf(std::vector<LiteralFile>{
            {"A.h", slot},
            {"B.h", slot + "UCLASS() class UBag : public UObject { GENERATED_BODY() UPROPERTY() FSlot Slot; };"}});
        QCOMPARE(project->typesNamed("FSlot").size(), 2U);
        QCOMPARE(subjectOf(*project, "UBag::Slot").leaf().type.value.target->file->path, "B.h");
        QCOMPARE(problemIds(*project), "duplicate-type");
        QCOMPARE(findSubject(*project, "FSlot")->warning.english(), "2 types are named FSlot; this is the one in A.h.");
    }

    void resolvesToTheNamesakeInTheNearestFolder()
    {
        const std::string slot = "USTRUCT() struct FSlot { GENERATED_BODY() };";
        const auto nearestTo = [&](const char* path) {
            const ProjectPtr project = projectOf(std::vector<LiteralFile>{
                {"A/In/Slot.h", slot},
                {"A/Slot.h", slot},
                {"C/In/Slot.h", slot},
                {"C/Out/Slot.h", slot},
                {"E/Slot.h", slot},
                {path, "UCLASS() class UBag : public UObject { GENERATED_BODY() UPROPERTY() FSlot Slot; };"}});
            return subjectOf(*project, "UBag::Slot").leaf().type.value.target->file->path;
        };
        QCOMPARE(nearestTo("C/Out/Bag.h"), "C/Out/Slot.h");
        QCOMPARE(nearestTo("E/Use/Bag.h"), "E/Slot.h");
        // Of those that are equally near, the first counts.
        QCOMPARE(nearestTo("C/Use/Bag.h"), "C/In/Slot.h");
        QCOMPARE(nearestTo("D/Bag.h"), "A/In/Slot.h");
    }

    void resolvesObjectPathsAndScopedNames()
    {
        const ProjectPtr project = projectOf("UENUM() namespace EShape { enum Type { Round }; }");
        QCOMPARE(project->findType("/Script/Engine.Actor")->name(), "AActor");
        QCOMPARE(project->findType("/Script/CoreUObject.Vector")->name(), "FVector");
        QCOMPARE(project->resolve("TEnumAsByte<EShape::Type>", nullptr).value.target->name(), "EShape");
        QVERIFY(!project->findType("/Game/Gone.Gone_C"));
    }

    void suggestsNearMisses()
    {
        const ProjectPtr project =
            projectOf("UCLASS() class ALantern : public AActor { GENERATED_BODY() UPROPERTY() FVector Glow; };");
        QVERIFY(findSubject(*project, "ALantren").error().english().contains("Did you mean ALantern"));
        QVERIFY(findSubject(*project, "ALantern::Glwo").error().english().contains("Did you mean Glow"));
        QCOMPARE(subjectOf(*project, "ALantern::Glow.X").name(), "ALantern::Glow.X");
        QCOMPARE(subjectOf(*project, "ALantern::bHidden").leaf().owner->name(), "AActor");
        QVERIFY(!findSubject(*project, "ALantern::Glow.X.Y"));
    }

    void findsMembersAlikeInSmallAndLargeTypes()
    {
        for (const int fillers : {0, 500}) {
            std::string header = "UCLASS() class ALamp : public AActor { GENERATED_BODY()\n";
            for (int number = 0; number < fillers; ++number)
                header += "UPROPERTY() float Filler" + std::to_string(number) + ";\n";
            const ProjectPtr project = projectOf(header + "UPROPERTY() float Old_DEPRECATED; UPROPERTY() float Glow;\n"
                                                          "float glow; UFUNCTION() void SetGlow(float To); };");
            const Type& lamp = *project->findType("ALamp");
            QCOMPARE(lamp.table != nullptr, fillers > 0);
            QCOMPARE(lamp.findProperty("glow")->name(), "glow");
            QCOMPARE(lamp.findProperty("GLOW")->name(), "Glow");
            QCOMPARE(lamp.findProperty("old")->name(), "Old_DEPRECATED");
            QCOMPARE(lamp.findProperty("bHidden")->owner->name(), "AActor");
            QCOMPARE(lamp.ownFunction("setglow")->name, "SetGlow");
            QVERIFY(memberSpelled(&lamp, "Old_DEPRECATED") && !memberSpelled(&lamp, "Old"));
            QVERIFY(!lamp.findProperty("Glow_DEPRECATED") && !lamp.ownFunction("Glow"));
        }
    }

    void aStructThatHoldsItselfOpensOnlyOnce()
    {
        const ProjectPtr project =
            projectOf("USTRUCT() struct FNode { GENERATED_BODY() UPROPERTY() TArray<FNode> Next; };\n"
                      "UCLASS() class UTree : public UObject { GENERATED_BODY() UPROPERTY() FNode Root; };");
        QCOMPARE(subjectOf(*project, "UTree::Root").members().size(), 1U);
        QCOMPARE(subjectOf(*project, "UTree::Root.Next").members().size(), 0U);
    }
};

PROPSCOPE_SUITE(LinkerTest)

} // namespace propscope::test

#include "LinkerTest.moc"
